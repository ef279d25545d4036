import { once } from 'node:events';
import { cpSync, realpathSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newUser, ROOT } from '../cli/run-cli.ts';

const linuxTest = test.runIf(process.platform === 'linux');
const NOT_INHERITED = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /proxy|electron/i.test(name))
    .map((name) => [name, undefined]),
);

/** Stands for a mirror or a proxy, and refuses whatever it is asked. */
async function refusingServer() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  server.on('connect', (request, socket) => {
    asked.push(`CONNECT ${request.url}`);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { server, asked, host: `127.0.0.1:${server.address().port}` };
}

/** What an installed `inquest` says when Electron's own installer is sent to `mirror`. */
async function firstRun(mirror, env = {}, preload = '') {
  const user = newUser();
  const modules = realpathSync(join(ROOT, 'node_modules'));
  const at = (name) => join(user.folder, name);
  cpSync(join(ROOT, 'dist'), at('dist'), { recursive: true });
  cpSync(join(ROOT, 'assets'), at('assets'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), at('package.json'));
  for (const name of ['install.js', 'package.json', 'checksums.json'])
    cpSync(join(modules, 'electron', name), at(`node_modules/electron/${name}`));
  for (const name of ['@electron', 'better-sqlite3'])
    symlinkSync(join(modules, name), at(`node_modules/${name}`));
  const args = ['-r', at(user.write('preload.cjs', preload)), at('dist/cli.js')];
  const { seen } = user.startProgram(process.execPath, args, {
    ...NOT_INHERITED,
    DISPLAY: 'unused',
    ELECTRON_MIRROR: `http://${mirror.host}/`,
    electron_config_cache: at('cache'),
    ...env,
  });
  await expect.poll(() => seen.stderr, { timeout: 60_000 }).toContain('browser version');
  expect(seen.stderr).not.toMatch(/^\s+at /m);
  return seen.stderr;
}

linuxTest('a failed download names its cause, and what to set behind a proxy', async () => {
  const mirror = await refusingServer();
  expect(await firstRun(mirror)).toMatch(/Response code 404[^]*HTTPS_PROXY/);
  // Node's own message for this is “fetch failed”.
  mirror.server.removeAllListeners('request').on('request', ({ socket }) => socket.destroy());
  expect(await firstRun(mirror)).toContain('other side closed');
});

linuxTest('the download goes through the proxy that the environment names', async () => {
  const [mirror, proxy] = [await refusingServer(), await refusingServer()];
  const said = await firstRun(mirror, { http_proxy: `http://user:secret@${proxy.host}` });
  expect([mirror.asked, proxy.asked]).toEqual([[], [`CONNECT ${mirror.host}`]]);
  expect(said).toMatch(/407[^]*http_proxy/);
  expect(said).not.toContain('secret');
});

linuxTest('in a folder that belongs to root, it gives the command to run', async () => {
  const mirror = await refusingServer();
  // Root may write anywhere, and the tests may run as root.
  const readOnly = `const fs = require('node:fs'), { accessSync } = fs;
    fs.accessSync = (path, mode) => {
      if (mode === fs.constants.W_OK && path.endsWith('electron')) throw new Error('EACCES');
      accessSync(path, mode);
    };
    require('node:module').syncBuiltinESMExports();`;
  expect(await firstRun(mirror, {}, readOnly)).toMatch(/sudo .*electron\/install\.js/);
  expect(mirror.asked).toEqual([]);
});
