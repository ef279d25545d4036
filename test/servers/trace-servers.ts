// Real trace servers, from the PATH. Each starts empty, stores on disk and listens on loopback alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';

const LOOPBACK = '127.0.0.1';
const START_MS = 120_000;

export const isOnPath = (program) =>
  process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));

async function freeAddresses(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const addresses = servers.map((server) => `${LOOPBACK}:${server.address().port}`);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return addresses;
}

/** Resolves, once `healthUrl` answers, to a function that stops the program and its children. */
async function launch(program, flags, { cwd, env, healthUrl }) {
  const options = { cwd, env: { ...process.env, ...env }, stdio: 'ignore', detached: true };
  const child = spawn(program, flags, options);
  const exited = once(child, 'exit');
  async function stop() {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  }
  for (const end = Date.now() + START_MS; child.exitCode === null && Date.now() < end;) {
    if ((await fetch(healthUrl).catch(() => undefined))?.ok) return stop;
    await sleep(200);
  }
  await stop();
  throw new Error(`${program} did not start`);
}

// Each resolves to `{ url, headers, stored, stop }`, where `stored` counts the spans that a query sees.
// `address` is where a trace server's pages and API are.

const JAEGER_PORTS = [
  'admin.http.host-port',
  'collector.zipkin.host-port',
  'collector.grpc-server.host-port',
  'collector.http-server.host-port',
  'http-server.host-port',
  'processor.jaeger-binary.server-host-port',
  'processor.jaeger-compact.server-host-port',
  'processor.zipkin-compact.server-host-port',
  'query.grpc-server.host-port',
  'query.http-server.host-port',
];

export async function startJaeger(folder) {
  const addresses = await freeAddresses(JAEGER_PORTS.length);
  const [admin, zipkin, collector] = addresses;
  const address = `http://${addresses.at(-1)}`;
  const flags = [
    ...JAEGER_PORTS.map((flag, at) => `--${flag}=${addresses[at]}`),
    `--reporter.grpc.host-port=${collector}`,
    '--badger.ephemeral=false',
    `--badger.directory-key=${join(folder, 'keys')}`,
    `--badger.directory-value=${join(folder, 'values')}`,
    // It drops the spans that find its queue full.
    '--collector.queue-size=1000000',
  ];
  const env = { SPAN_STORAGE_TYPE: 'badger', JAEGER_DISABLED: 'true' };
  const stop = await launch('jaeger-all-in-one', flags, { env, healthUrl: `http://${admin}/` });
  async function stored() {
    const metrics = await (await fetch(`http://${admin}/metrics`)).text();
    const saved = metrics.matchAll(/^jaeger_\w*spans_saved_by_svc_total\{.*"ok".*\} (\S+)$/gm);
    return saved.reduce((sum, [, count]) => sum + Number(count), 0);
  }
  return { url: `http://${zipkin}/api/v2/spans`, address, stored, stop };
}

export async function startMlflow(folder) {
  const [address] = await freeAddresses(1);
  const path = join(folder, 'mlflow.db');
  const flags = ['server', '--host', LOOPBACK, '--port', address.split(':')[1], '--workers', '1'];
  const stop = await launch('mlflow', [...flags, '--backend-store-uri', `sqlite:///${path}`], {
    cwd: folder,
    env: { MLFLOW_DISABLE_TELEMETRY: 'true', MLFLOW_SERVER_ENABLE_JOB_EXECUTION: 'false' },
    healthUrl: `http://${address}/health`,
  });
  function stored() {
    const db = new Database(path, { readonly: true });
    const count = db.prepare('SELECT count(*) FROM spans').pluck().get();
    db.close();
    return count;
  }
  const headers = { 'x-mlflow-experiment-id': '0' };
  return {
    url: `http://${address}/v1/traces`,
    address: `http://${address}`,
    headers,
    stored,
    stop,
  };
}
