import { join } from 'node:path';
import { _electron, chromium, type ElectronApplication, type Page } from 'playwright-core';
import { openDisplay, serve } from './processes.ts';
import { findChromium, findElectron, IS_ROOT_USER, ROOT } from './runtime.ts';

const HOLD_START = join(import.meta.dirname, 'hold-start.cjs');

export interface Start {
  home: string;
  args: string[];
  size?: { width: number; height: number };
  theme?: 'light' | 'dark';
}

export interface Running {
  page: Page;
  /** On the desktop. */
  electron?: ElectronApplication;
  /** Runs the app again with these arguments, as from a second terminal. */
  secondLaunch?: { command: string; args: string[]; env: Record<string, string> };
  /** In a browser. */
  stopServer?: () => Promise<void>;
  importFiles(paths: string[]): Promise<void>;
  stop(): Promise<void>;
}

export function clickMenu(electron: ElectronApplication, id: string) {
  return electron.evaluate(
    ({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click({}),
    id,
  );
}

/** A native dialog cannot be driven, so it is told its answer. */
export function answerDialogs(electron: ElectronApplication, paths: string[]) {
  return electron.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] });
  }, paths);
}

export async function startDesktop({ home, args, size, theme }: Start): Promise<Running> {
  const display = await openDisplay();
  const command = findElectron()!;
  const ownArgs = [...(IS_ROOT_USER ? ['--no-sandbox'] : []), ROOT];
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env;
  const env = { ...inherited, ...display.env, LC_ALL: 'C.UTF-8', INQUEST_HOME: home } as Record<
    string,
    string
  >;
  let electron: ElectronApplication | undefined;
  const stop = () => Promise.resolve(electron?.close()).finally(display.stop);
  try {
    const app = (electron = await _electron.launch({
      executablePath: command,
      args: [...display.args, '-r', HOLD_START, ...ownArgs, ...args],
      env,
      chromiumSandbox: !IS_ROOT_USER,
      colorScheme: theme ?? null,
      // Before the test's own limit, so that the failure says how far the launch came.
      timeout: 90_000,
    }));
    await app.evaluate(() => globalThis.releaseStart());
    const page = await app.firstWindow();
    if (size) {
      await app.evaluate(
        ({ BrowserWindow }, { width, height }) =>
          BrowserWindow.getAllWindows()[0].setContentSize(width, height),
        size,
      );
    }
    const importFiles = async (paths: string[]) => {
      await answerDialogs(app, paths);
      await clickMenu(app, 'import');
    };
    return { page, electron, secondLaunch: { command, args: ownArgs, env }, importFiles, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** As a person does it. Closing the browser alone would skip the page's unload handlers. */
async function closeTab(page: Page) {
  if (page.isClosed()) return;
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
}

export async function startBrowser({ home, args, size, theme }: Start): Promise<Running> {
  const server = await serve(home, args);
  const launching = chromium.launch({
    executablePath: findChromium(),
    chromiumSandbox: !IS_ROOT_USER,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
  const stop = () => launching.then((browser) => browser.close()).finally(server.stop);
  try {
    // A page that owns its context is closed with it, and runs no unload handlers.
    const context = await (
      await launching
    ).newContext({
      viewport: size ?? { width: 1440, height: 900 },
      colorScheme: theme,
      locale: 'en-GB',
    });
    const page = await context.newPage();
    // Interception starts some time after the first listener, too late for a key pressed at once.
    page.on('filechooser', () => {});
    await page.goto(server.url);
    const importFiles = async (paths: string[]) => {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.keyboard.press('ControlOrMeta+o'),
      ]);
      await chooser.setFiles(paths);
    };
    return { page, stopServer: server.stop, importFiles, stop: () => closeTab(page).finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
