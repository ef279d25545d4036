import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npm } from '../../electron/launcher/checkout.js';

const ENGINE = join(import.meta.dirname, 'engine');

/** Installs `chdb` if need be, and starts an empty ClickHouse on loopback. */
export async function startClickHouse() {
  // With no lock file, which would name only one platform's build.
  await npm(ENGINE, [
    'install',
    '--prefix',
    '.',
    '--no-package-lock',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--silent',
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'inquest-clickhouse-'));
  const child = spawn(process.execPath, [join(ENGINE, 'http-server.ts'), folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
    // Each session's query takes a thread.
    env: { ...process.env, UV_THREADPOOL_SIZE: '8' },
  });
  const ended = once(child, 'exit');
  const [port] = await Promise.race([once(child.stdout, 'data'), ended.then(() => [])]);
  if (!port) throw new Error('ClickHouse did not start.');
  return {
    url: `http://127.0.0.1:${Number(port)}`,
    async stop() {
      child.stdin.end();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** For Vitest: one server for all the files. */
export async function setup({ provide }) {
  const { url, stop } = await startClickHouse();
  provide('clickhouse', url);
  return stop;
}
