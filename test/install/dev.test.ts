import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolders } from '../integration/hosts/scratch.ts';
import { canLaunch, ROOT } from '../window/harness/index.ts';
import { openDisplay, whenReady } from '../window/harness/processes.ts';
import { findChromium, findElectron, IS_ROOT_USER } from '../window/harness/runtime.ts';
import { DEBUGGING, USER_ENV } from './programs.ts';

const SOURCES = ['shared', 'importers', 'electron', 'renderer', 'assets'];
const SETTINGS = ['package.json', 'tsconfig.json', 'vite.config.ts'];
/** The first load transforms every module. */
const LOADING_MS = 180_000;
const newFolder = scratchFolders();

/** Runs on a copy of the sources, since the tests edit them. */
function startDev(env) {
  const copy = newFolder();
  for (const name of [...SOURCES, ...SETTINGS])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  const usersHome = join(copy, 'the-users-home');
  const child = spawn(
    process.execPath,
    ['electron/dev/main.ts', join(ROOT, 'test/cases/injury-claim.jsonl')],
    { cwd: copy, env: { ...USER_ENV, ...env, INQUEST_HOME: usersHome } },
  );
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  function edit(file, change) {
    writeFileSync(join(copy, file), change(readFileSync(join(copy, file), 'utf8')));
  }
  const remembered = () => readFileSync(join(copy, 'dist-dev/home/state.json'), 'utf8');
  return { child, exited, usersHome, edit, remembered, said: () => said };
}

const graphDrawn = (page) =>
  page.locator('[aria-label="Reasoning graph"][aria-busy=false]').waitFor({ timeout: LOADING_MS });

async function expectHotReload(page, { edit }) {
  await graphDrawn(page);
  await page.getByRole('button', { name: 'Search or run a command' }).click();
  await page.keyboard.type('half typed');
  edit('renderer/app/header.tsx', (text) => text.replace('<header ', '<header data-edited '));
  await page.locator('header[data-edited]').waitFor();
  edit('renderer/task/graph/graph-view.tsx', (text) =>
    text.replace('<section ', '<section data-redrawn '),
  );
  await page.locator('[data-redrawn][aria-busy=false]').waitFor();
  edit('renderer/app/app.css', (text) => `${text}[data-edited] { order: 7; }`);
  const order = () => page.locator('[data-edited]').evaluate((it) => getComputedStyle(it).order);
  await expect.poll(order).toBe('7');
  expect(await page.getByRole('dialog').getByRole('combobox').inputValue()).toBe('half typed');
}

async function expectRestart({ edit, said }) {
  edit('electron/engine/index.ts', (text) => `${text}console.error('An edited engine.');`);
  await expect.poll(said).toMatch(/Starting again[^]*An edited engine\./);
}

describe('npm run dev', { timeout: 400_000 }, () => {
  test.skipIf(!canLaunch('desktop'))('follows edits in a window, and ends with it', async () => {
    const display = await openDisplay();
    onTestFinished(display.stop);
    const runtime = newFolder();
    const script = `#!/bin/sh\nexec "${findElectron()}" ${DEBUGGING} "$@"\n`;
    writeFileSync(join(runtime, 'electron'), script, { mode: 0o755 });
    const dev = startDev({ ...display.env, ELECTRON_OVERRIDE_DIST_PATH: runtime });
    const debugged = () => [...dev.said().matchAll(/DevTools listening on (\S+)\s/g)].at(-1)[1];
    const ask = (path) => fetch(`http://${new URL(debugged()).host}/json/${path}`);

    // Attached while the page loads, Playwright slows it and can lose it.
    await expect.poll(dev.remembered, { timeout: LOADING_MS }).toContain('injury-claim');
    const [context] = (await chromium.connectOverCDP(debugged())).contexts();
    await expectHotReload(context.pages()[0], dev);

    await expectRestart(dev);
    const windows = async () => (await ask('list')).json();
    await expect
      .poll(windows)
      .toContainEqual(expect.objectContaining({ title: expect.stringContaining('Inquest') }));
    await ask(`close/${(await windows()).find(({ type }) => type === 'page').id}`);
    expect(await dev.exited).toEqual([0, null]);
    expect(existsSync(dev.usersHome)).toBe(false);
  });

  test.skipIf(!canLaunch('browser'))(
    'serves a browser behind a secret, over a restart',
    async () => {
      const dev = startDev({ DISPLAY: '', WAYLAND_DISPLAY: '' });
      const { line: url } = await whenReady(dev.child, dev.child.stdout);
      const upload = (base) =>
        fetch(new URL('uploads?name=a', base), { method: 'POST', body: '{}' });
      expect([(await upload(url)).ok, (await upload(new URL('/a/', url))).ok]).toEqual([
        true,
        false,
      ]);

      const browser = await chromium.launch({
        executablePath: findChromium(),
        chromiumSandbox: !IS_ROOT_USER,
        args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
      });
      onTestFinished(() => browser.close());
      const page = await browser.newPage({ locale: 'en-GB' });
      await page.goto(url, { waitUntil: 'commit' });
      await graphDrawn(page);
      const reconnected = page.waitForResponse(
        (response) => response.url().includes('/replies') && response.ok(),
        { timeout: LOADING_MS },
      );
      await Promise.all([reconnected, expectRestart(dev)]);
    },
  );

  test('leaves nothing of itself in the shipped build', () => {
    const bundles = readdirSync(join(ROOT, 'dist')).filter((name) => /\.c?js$/.test(name));
    expect(bundles).toContain('main.js');
    const mentionsDev = (name) =>
      readFileSync(join(ROOT, 'dist', name), 'utf8').includes('INQUEST_DEV');
    expect(bundles.filter(mentionsDev)).toEqual([]);
  });
});
