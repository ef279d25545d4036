import { spawn, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isRecentNode } from '../../electron/launcher/recent-node.js';
import { scratchFolders } from '../integration/hosts/scratch.ts';
import { canLaunch, ROOT } from '../window/harness/index.ts';
import { whenReady } from '../window/harness/processes.ts';
import { findElectron } from '../window/harness/runtime.ts';
import { attachToWindow, DEBUGGING, expectTheInjuryClaim, outputOf, USER_ENV } from './programs.ts';

const CLAIM = join(ROOT, 'test/cases/injury-claim.jsonl');
const newFolder = scratchFolders();

function nodeVersionIn(folder) {
  return spawnSync(join(folder, 'node'), ['--version'], { encoding: 'utf8' }).stdout?.trim();
}

/** Without the checkout's programs, which a user does not have. */
const folders = process.env.PATH.split(delimiter).filter((each) => !each.includes('node_modules'));
const PATH = folders.join(delimiter);
/** The launcher puts its Node first, so a machine's own old one is still further along. */
const oldNode = folders.find((each) => !isRecentNode(nodeVersionIn(each) ?? process.version));
const OLD_PATH = oldNode && oldNode + delimiter + PATH;
if (!oldNode) process.stderr.write('\n*** SKIPPED. No old Node is on the PATH to test on. ***\n\n');

async function packed() {
  const folder = newFolder();
  await outputOf('npm', ['pack', '--pack-destination', folder], { cwd: ROOT });
  return { folder, source: [join(folder, readdirSync(folder)[0])], path: PATH };
}

/** The files as they are now, committed or not. */
async function committed() {
  const folder = newFolder();
  const listed = await outputOf('git', ['ls-files', '-zco', '--exclude-standard'], { cwd: ROOT });
  for (const file of listed.split('\0').filter((each) => each && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']]) {
    await outputOf('git', args, { cwd: folder });
  }
  // This install builds, so it is the one that an old Node could break.
  const source = ['--install-links', `git+${pathToFileURL(folder)}`];
  return { folder, source, path: OLD_PATH ?? PATH };
}

/** An Electron folder whose program is the real one with the debugging switch. */
function debuggableElectron() {
  const folder = newFolder();
  const script = `#!/bin/sh\nexec "${findElectron()}" ${DEBUGGING} "$@"\n`;
  writeFileSync(join(folder, 'electron'), script, { mode: 0o755 });
  return folder;
}

describe.skipIf(process.platform !== 'linux').each([
  ['npm pack', packed],
  ['a git URL', committed],
])('installed from %s', (_name, prepare) => {
  const prefix = newFolder();
  const inquest = join(prefix, 'bin/inquest');
  const installed = join(prefix, 'lib/node_modules/inquest');

  beforeAll(async () => {
    const { folder, source, path } = await prepare();
    const quietly = ['--prefer-offline', '--no-audit', '--no-fund'];
    await outputOf('npm', ['install', '-g', '--prefix', prefix, ...quietly, ...source], {
      cwd: prefix,
      env: { ...USER_ENV, PATH: path },
    });
    rmSync(folder, { recursive: true });
  });

  test('stands alone, with its licence and notices', () => {
    expect(realpathSync(inquest).startsWith(realpathSync(prefix))).toBe(true);
    expect(readdirSync(installed).sort().join(' ')).toBe(
      'LICENSE README.md assets dist docs electron node_modules package.json',
    );
    const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    const names = [...notices.matchAll(/^={80}\n(\S+) \d/gm)].map(([, name]) => name);
    expect(names).toEqual(
      expect.arrayContaining(['better-sqlite3', 'commander', 'cytoscape', 'elkjs', 'scheduler']),
    );
    expect(names).not.toContain('vitest');
    expect(notices).toMatch(/Eclipse Public License - v 2\.0/);
    expect(notices).toMatch(/SIL OPEN FONT LICENSE Version 1\.1/);
  });

  describe.each([
    ['this Node', PATH],
    ...(oldNode ? [[`Node ${nodeVersionIn(oldNode)}`, OLD_PATH]] : []),
  ])('under %s', (_node, path) => {
    const asUser = (env = {}) => ({
      cwd: newFolder(),
      env: { ...USER_ENV, PATH: path, INQUEST_HOME: newFolder(), ...env },
    });

    test('audits a file', async () => {
      const { tasks } = JSON.parse(await outputOf(inquest, ['audit', '--json', CLAIM], asUser()));
      expect(tasks).toMatchObject([{ task_id: 'injury-claim', verdict: 'laundered' }]);
    });

    test('serves the page and its scripts', async () => {
      const child = spawn(inquest, ['serve', '--port', '0', CLAIM], asUser());
      const { line: address, stop } = await whenReady(child, child.stdout);
      onTestFinished(stop);
      const get = (path) => fetch(new URL(path, address));
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await get('./')).text());
      expect((await get(script)).headers.get('content-type')).toContain('text/javascript');
    });

    test.skipIf(!canLaunch('desktop'))('opens its window on a file', async () => {
      const user = asUser({ ELECTRON_OVERRIDE_DIST_PATH: debuggableElectron() });
      const { page, close } = await attachToWindow(inquest, [CLAIM], user);
      await expectTheInjuryClaim(page);
      expect(await close()).toBe(0);
    });
  });
});
