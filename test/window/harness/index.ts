import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { ConsoleMessage, Page } from 'playwright-core';
import { type Start, startBrowser, startDesktop } from './hosts.ts';
import { canLaunch, defaultHost, type HostKind, ROOT } from './runtime.ts';

export { answerDialogs, clickMenu } from './hosts.ts';
export { canLaunch, ROOT };

export interface LaunchOptions extends Partial<Start> {
  files?: string[];
  host?: HostKind;
}

/** Chromium logs each violation of the content security policy as a console error. */
async function watchForProblems(page: Page, problems: Set<string>) {
  const onError = (error: Error) => problems.add(error.stack ?? error.message);
  const onConsole = (entry: ConsoleMessage) =>
    entry.type() === 'error' && problems.add(entry.text());
  page.on('pageerror', onError).on('console', onConsole);
  page.on('crash', () => problems.add('The page crashed.'));
  (await page.pageErrors()).forEach(onError);
  (await page.consoleMessages()).forEach(onConsole);
}

/**
 * Opens the built app, in Electron if it is there and else in Chromium. `close` throws if the page
 * logged an error. Nothing here needs Vitest, so a script can use it for screenshots.
 */
export async function launchApp({ files = [], args = [], host, ...options }: LaunchOptions = {}) {
  if (!canLaunch(host)) throw new Error('There is nothing to open the window in.');
  if (!existsSync(join(ROOT, 'dist', 'renderer'))) throw new Error('Run `npm run build` first.');
  const kind = host ?? defaultHost();
  const home = options.home ?? mkdtempSync(join(tmpdir(), 'inquest-home-'));
  const problems = new Set<string>();
  const takeProblems = () => {
    const taken = [...problems];
    problems.clear();
    return taken;
  };

  async function start(args: string[]) {
    const started = await (kind === 'desktop' ? startDesktop : startBrowser)({
      ...options,
      home,
      args,
    });
    try {
      await watchForProblems(started.page, problems);
      await started.page.locator('#root > *').first().waitFor({ state: 'attached' });
    } catch (cause) {
      await started.stop();
      throw new Error(['The page drew nothing.', ...problems].join('\n'), { cause });
    }
    return started;
  }

  let running = await start([...args, ...files.map((file) => resolve(file))]);

  async function stop() {
    const found = takeProblems();
    await running.stop();
    problems.clear();
    if (found.length > 0) throw new Error(['The page reported errors:', ...found].join('\n'));
  }

  return {
    kind,
    home,
    /** Another page after each restart. */
    get page() {
      return running.page;
    },
    /** What only one host has. */
    get running() {
      return running;
    },
    /** What the host keeps for the next launch. */
    remembered: () => JSON.parse(readFileSync(join(home, 'state.json'), 'utf8')),
    /** For a test that provokes errors on purpose. */
    takeProblems,
    /** Picks the files through Import. It returns before the import has ended. */
    importFiles: (paths: string[]) => running.importFiles(paths.map((path) => resolve(path))),
    /** Quits, and opens the same home with no arguments. */
    async restart() {
      await stop();
      running = await start([]);
      return running.page;
    },
    async close() {
      try {
        await stop();
      } finally {
        if (!options.home) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      }
    },
  };
}

export type App = Awaited<ReturnType<typeof launchApp>>;
