import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casePath, newUser } from './run-cli.ts';

const linuxTest = test.runIf(process.platform === 'linux');

async function addressOf({ seen }) {
  await expect.poll(() => seen.stdout, { timeout: 60_000 }).toMatch(/\n/);
  const address = new URL(seen.stdout.split('\n')[0]);
  expect(address.hostname).toBe('127.0.0.1');
  return address;
}

async function stop({ child, ended }) {
  child.kill('SIGINT');
  const result = await ended;
  expect(result.code).toBe(0);
  return result.stderr;
}

test('serve prints its address first, holds its port, and stops on Ctrl-C', async () => {
  const user = newUser();
  const server = user.start(['serve', '--db', 'own.db']);
  const address = await addressOf(server);
  expect((await fetch(address, { redirect: 'manual' })).status).toBeLessThan(400);
  const second = await user.run(['serve', '--port', address.port]);
  expect(second.code).toBe(2);
  expect(second.stderr).toContain(address.port);
  await stop(server);
});

test('serve stores files under --namespace', async () => {
  const user = newUser();
  const server = user.start(['serve', casePath('injury-claim.jsonl'), '--namespace', 'claims']);
  await addressOf(server);
  expect((await user.json(['audit'])).tasks).toMatchObject([{ namespace: 'claims' }]);
  await stop(server);
});

/** A stand-in for Electron, which never touches the display that it is given. */
function withElectron(user, script) {
  if (script) user.write('runtime/electron', `#!/bin/sh\n${script}\n`, 0o755);
  return { DISPLAY: 'unused', ELECTRON_OVERRIDE_DIST_PATH: join(user.folder, 'runtime') };
}

linuxTest.each([
  ['no display', () => ({})],
  ['binary is missing', (user) => withElectron(user, null)],
  ['stopped at once, with code 127', (user) => withElectron(user, 'exit 127')],
])('the browser version is served, saying why: %s', async (why, environment) => {
  const user = newUser();
  const server = user.start([], environment(user));
  await addressOf(server);
  expect(await stop(server)).toContain(why);
});

linuxTest('the window is given the workspace, the options and the files', async () => {
  const user = newUser();
  const env = withElectron(user, 'printf "%s\\n" "$@"');
  const file = user.write('my log.jsonl', '{}');
  const { code, stdout } = await user.run([file, '--db', 'own.db', '--scale', 'unit'], { env });
  expect(code).toBe(0);
  expect(stdout.trimEnd().split('\n').slice(-5)).toEqual([
    '--db',
    join(user.folder, 'own.db'),
    '--options',
    '{"scale":"unit"}',
    join(user.folder, file),
  ]);
  expect(stdout.includes('--no-sandbox')).toBe(process.getuid() === 0);
});
