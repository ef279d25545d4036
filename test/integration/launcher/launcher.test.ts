import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newUser, ROOT } from '../cli/run-cli.ts';

const lockOf = (version) => JSON.stringify({ packages: { 'node_modules/vite': { version } } });

/** A checkout with the real launcher, and stand-ins for npm and the app that note their calls. */
function newCheckout() {
  const user = newUser();
  const at = (name) => join(user.folder, name);
  cpSync(join(ROOT, 'electron', 'launcher'), at('electron/launcher'), { recursive: true });
  const script = (name, text) =>
    user.write(`bin/${name}`, `#!/bin/sh\nPATH=/usr/bin:/bin\n${text}\n`, 0o755);
  user.write('package.json', '{"type": "module"}');
  user.write('package-lock.json', lockOf('1.0.0'));
  user.write('shared/source.ts', '');
  user.write(
    'app.js',
    'console.log(process.argv.slice(2), process.env.PATH); process.exitCode = 7',
  );
  user.write(
    'old.cjs',
    `Object.defineProperty(process, 'version', { value: 'v22.13.1' });
     Object.defineProperty(process, 'versions', { value: { ...process.versions, napi: '9' } });`,
  );
  script(
    'npm',
    `echo $1 | tee -a calls
     if [ $1 = ci ]; then mkdir -p node_modules/vite; cp package-lock.json node_modules/.package-lock.json
     else mkdir -p dist; cp app.js dist/cli.js; fi`,
  );

  async function launch({ oldNode = false, entry = 'inquest.js', env = {} } = {}) {
    rmSync(at('calls'), { force: true });
    const args = [...(oldNode ? ['-r', './old.cjs'] : []), at(`electron/launcher/${entry}`), 'a b'];
    const result = await user.startProgram(process.execPath, args, {
      PATH: at('bin'),
      XDG_CACHE_HOME: at('cache'),
      npm_execpath: undefined,
      ...env,
    }).ended;
    const calls = existsSync(at('calls')) ? readFileSync(at('calls'), 'utf8') : '';
    return { ...result, calls: calls.split('\n').filter(Boolean) };
  }
  return { ...user, at, script, launch };
}

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('installs and builds only what is stale, and keeps stdout for the app', async () => {
    const { launch, write, at } = newCheckout();
    const first = await launch();
    expect(first).toMatchObject({ code: 7, calls: ['ci', 'run'] });
    expect(first.stdout).toMatch(/^\[ 'a b' \]/);
    expect((await launch()).calls).toEqual([]);
    write('shared/source.ts', 'changed');
    expect((await launch()).calls).toEqual(['run']);
    rmSync(at('shared/source.ts'));
    expect((await launch()).calls).toEqual(['run']);
    write('package-lock.json', lockOf('2.0.0'));
    expect((await launch()).calls).toEqual(['ci', 'run']);
  });

  test('runs an installed package as it is', async () => {
    const { launch, at } = newCheckout();
    rmSync(at('shared'), { recursive: true });
    cpSync(at('app.js'), at('dist/cli.js'));
    expect(await launch()).toMatchObject({ code: 7, calls: [] });
  });

  test('stops when the install fails', async () => {
    const { launch, script } = newCheckout();
    script('npm', 'exit 1');
    expect(await launch()).toMatchObject({ code: 2, stderr: expect.stringContaining('failed') });
  });

  test('says what to install on a Node without Node-API 10, with no conda', async () => {
    const result = await newCheckout().launch({ oldNode: true });
    expect(result).toMatchObject({ code: 2, stdout: '', calls: [] });
    expect(result.stderr).toMatch(/22\.14.*this is v22\.13\.1.*Install Node 24/);
  });

  test('fetches Node once, and runs under it with it first on the PATH', async () => {
    const { launch, script, at } = newCheckout();
    const node = at('cache/inquest/node-24/bin/node');
    script(
      'mamba',
      `echo "$*" >> calls; mkdir -p '${dirname(node)}'; ln -s '${process.execPath}' '${node}'`,
    );
    const first = await launch({ oldNode: true });
    expect(first.code).toBe(7);
    expect(first.calls[0]).toMatch(/^create .* -c conda-forge nodejs=24$/);
    expect(first.stdout).toContain(`[ 'a b' ] ${dirname(node)}:`);
    expect(await launch({ oldNode: true })).toMatchObject({ code: 7, calls: [] });
  });

  test('gives up on a download of Electron that hangs, and still runs the tests', async () => {
    const { launch, write } = newCheckout();
    write('node_modules/electron/package.json', '{}');
    write('node_modules/electron/install.js', 'setInterval(() => {}, 1000)');
    write('node_modules/vitest/vitest.mjs', 'console.log(process.argv.slice(2))');
    const env = { ELECTRON_OVERRIDE_DIST_PATH: undefined, INQUEST_DOWNLOAD_SECONDS: '0.2' };
    const result = await launch({ entry: 'test.js', env });
    expect(result).toMatchObject({ code: 0, stdout: "[ 'run', 'a b' ]\n" });
    expect(result.stderr).toMatch(/Downloading Electron[^]*took too long[^]*look for Chromium/);
  });
});
