import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratchFolders } from '../integration/hosts/scratch.ts';
import { canLaunch, ROOT } from '../window/harness/index.ts';
import { IS_ROOT_USER } from '../window/harness/runtime.ts';
import { attachToWindow, DEBUGGING, expectTheInjuryClaim, outputOf, USER_ENV } from './programs.ts';

const CLAIM = join(ROOT, 'test/cases/injury-claim.jsonl');
const newFolder = scratchFolders();

const packageInto = (output, target) =>
  outputOf('npm', ['run', 'package', '--', '--linux', target, `-c.directories.output=${output}`], {
    cwd: ROOT,
  });

describe.skipIf(process.platform !== 'linux' || !canLaunch('desktop'))('the packaged app', () => {
  const folder = join(newFolder(), 'Inquest 应用');
  const program = join(folder, 'inquest');

  beforeAll(async () => {
    const output = newFolder();
    await packageInto(output, 'dir');
    const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
    renameSync(join(output, `linux${arch}-unpacked`), folder);
  });

  const open = (args, env = {}) =>
    attachToWindow(program, [...(IS_ROOT_USER ? ['--no-sandbox'] : []), DEBUGGING, ...args], {
      cwd: newFolder(),
      env: { ...USER_ENV, INQUEST_HOME: newFolder(), ...env },
    });

  test('imports and replays the injury claim, and opens that workspace by its file name', async () => {
    const home = newFolder();
    const { page, close } = await open([CLAIM], { INQUEST_HOME: home });
    await expectTheInjuryClaim(page);
    await page.getByRole('complementary').getByText('Page 2 of the hospital record').waitFor();
    await page.getByRole('button', { name: 'Go to the first step' }).click();
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('16');
    const position = page.getByRole('slider', { name: 'Replay position' });
    // A replay pauses at each finding: first the changed field, then the laundering.
    for (const stop of ['Step 4 of 12', 'Step 5 of 12 · 09:00:14 · Summarise case']) {
      await page.getByRole('button', { name: 'Play' }).click();
      await expect.poll(() => position.getAttribute('aria-valuetext')).toContain(stop);
    }
    expect(await close()).toBe(0);

    // This is how a file manager opens an associated file.
    await expectTheInjuryClaim((await open([join(home, 'My workspace.inquest')])).page);
  });

  test('opens on its samples, whatever Node’s variables and switches ask for', async () => {
    const script = join(newFolder(), 'preloaded.cjs');
    writeFileSync(script, 'process.exit(9);');
    const { page, said } = await open(['--inspect=127.0.0.1:0'], {
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: `--require ${script}`,
    });
    await expect.poll(() => page.getByTestId('headline').textContent()).toContain('55%');
    expect(said.join('\n')).not.toContain('Debugger listening');
  });

  test('has its fuses set', async () => {
    const { DISABLE, ENABLE } = FuseState;
    expect(await getCurrentFuseWire(program)).toMatchObject({
      [FuseV1Options.RunAsNode]: DISABLE,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: DISABLE,
      [FuseV1Options.EnableNodeCliInspectArguments]: DISABLE,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: DISABLE,
      [FuseV1Options.OnlyLoadAppFromAsar]: ENABLE,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ENABLE,
    });
  });

  test('holds the bundles, the icon, the notices and this machine’s binaries, and no source', () => {
    const files = listPackage(join(folder, 'resources/app.asar'), { isPack: false });
    const matching = (pattern) => files.filter((file) => pattern.test(file)).sort();
    expect(matching(/^\/[^/]+$/)).toEqual(['/assets', '/dist', '/node_modules', '/package.json']);
    expect(matching(/^\/node_modules\/[^/]+$/)).toEqual([
      '/node_modules/@napi-rs',
      '/node_modules/better-sqlite3',
    ]);
    expect(matching(/\.(node|c|cpp|ts)$/)).toEqual([
      `/node_modules/@napi-rs/keyring-linux-${process.arch}-gnu/keyring.linux-${process.arch}-gnu.node`,
      `/node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
    ]);
    expect(files).toContain('/assets/icon.png');
    const notices = (path) => readFileSync(join(path, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    expect(notices(join(folder, 'resources'))).toBe(notices(join(ROOT, 'dist')));
  });

  test.runIf(process.env.ELECTRON_OVERRIDE_DIST_PATH)(
    'makes no installer from a test runtime',
    () => expect(packageInto(newFolder(), 'AppImage')).rejects.toThrow('names a runtime for tests'),
  );
});
