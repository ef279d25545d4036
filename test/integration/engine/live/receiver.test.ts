import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { manyPairs, userError, scratch, WRITER_SCRIPT } from '../scratch.ts';
import { requestOf, send, span, spanId, traceId } from './spans.ts';

const PROTOBUF = { 'content-type': 'application/x-protobuf' };
const GZIP = { 'content-encoding': 'gzip' };

async function receiving(options = {}, input = {}) {
  const temp = scratch(options);
  const engine = await temp.open();
  const { id, name: address } = await engine.call('live.receive', { port: 0, ...input });
  /** Unlike fetch, this sends any header. */
  const post = (body, headers = {}, more = {}) =>
    new Promise((resolve, reject) => {
      const all = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
      request(address, { ...all, ...more }, async (reply) =>
        resolve({ status: reply.statusCode, headers: reply.headers, body: await buffer(reply) }),
      )
        .on('error', reject)
        .end(body);
    });
  return { ...temp, engine, id, address, post };
}

test('spans can be queried as soon as they are acknowledged, and a retry adds nothing', async () => {
  const { engine, address, post } = await receiving({ writerScript: WRITER_SCRIPT });
  const reply = await send(address, [span(1)]);
  expect([reply.status, await reply.text()]).toEqual([200, '{}']);
  expect(await engine.stepIds(traceId(1))).toEqual([spanId(1)]);
  expect((await post(gzipSync(requestOf([span(1), span(2)])), GZIP)).status).toBe(200);
  expect(await engine.stepIds(traceId(1))).toEqual([spanId(1), spanId(2)]);
  expect(await engine.call('imports.list', {})).toMatchObject([
    { name: address, events: 2, files: [{ format: 'otlp', records: 3, repeated: 1 }] },
  ]);
});

test('an empty request succeeds in its own type, and leaves no import', async () => {
  const { engine, post } = await receiving();
  expect(await post('', PROTOBUF)).toMatchObject({
    status: 200,
    headers: PROTOBUF,
    body: Buffer.alloc(0),
  });
  expect(String((await post('{}')).body)).toBe('{}');
  expect(await engine.call('imports.list', {})).toEqual([]);
});

test('a bad span is counted in a partial success, and the others are kept', async () => {
  const { engine, address } = await receiving();
  const reply = await send(address, [span(1), { name: 'No ids' }]);
  expect(reply.status).toBe(200);
  expect(await reply.json()).toEqual({
    partialSuccess: { rejectedSpans: '1', errorMessage: expect.stringMatching(/id/) },
  });
  expect(await engine.call('live.list', {})).toMatchObject([{ records: 1, rejected: 1 }]);
});

test('a refused host is named with its remedy, counted, and let in once it is allowed', async () => {
  const { engine, post } = await receiving({}, { allowHosts: ['Tunnel.test'] });
  const good = requestOf([span(1)]);
  const status = async (headers, more) => (await post(good, headers, more)).status;
  const stream = async () => (await engine.call('live.list', {}))[0];
  const docker = { host: 'host.docker.internal:4318' };

  expect(JSON.parse((await post(good, docker)).body).message).toMatch(
    /“host\.docker\.internal:4318”.*--allow-host host\.docker\.internal/,
  );
  expect(await status(docker)).toBe(403);
  expect([await status({ host: 'tunnel.test:9' }), await status({})]).toEqual([200, 200]);
  // No web page gets in, or has its name offered, whatever is allowed.
  for (const sent of [
    [{ host: 'tunnel.test', origin: 'http://tunnel.test' }],
    [{ host: 'page.test', origin: 'http://page.test' }],
    [{ host: 'page.test' }, { method: 'PUT' }],
    [{ host: 'tunnel.test; echo' }],
  ])
    expect(await status(...sent)).toBe(403);
  expect((await stream()).refused).toEqual([{ host: 'host.docker.internal', count: 2 }]);

  await engine.call('live.allowHost', { host: 'host.docker.internal' });
  expect(await status(docker)).toBe(200);
  expect(await stream()).toMatchObject({
    name: expect.stringContaining('127.0.0.1'),
    allowedHosts: ['tunnel.test', 'host.docker.internal'],
    refused: [],
  });
  expect(await status({ host: 'sub.tunnel.test' })).toBe(403);
  await expect(engine.call('live.allowHost', { host: '*' })).rejects.toMatchObject(
    userError('live.not-a-host', { host: '*' }),
  );
});

test('each kind of bad request has its status, says why, and stores nothing', async () => {
  const { engine, post } = await receiving();
  const good = requestOf([span(1)]);
  const huge = Buffer.alloc(64 * 2 ** 20 + 1, ' ');
  for (const [status, ...sent] of [
    [400, '{"resourceSpans": ['],
    [400, good, GZIP],
    [403, good, { origin: 'https://example.test' }],
    [403, good, { host: 'example.test' }],
    [404, good, {}, { path: '/v1/metrics' }],
    [405, good, {}, { method: 'PUT' }],
    [413, gzipSync(huge), GZIP],
    [413, huge],
    [413, huge, { 'transfer-encoding': 'chunked' }],
    [415, good, { 'content-type': 'text/plain' }],
    [415, good, { 'content-encoding': 'br' }],
  ]) {
    const reply = await post(...sent);
    expect([reply.status, JSON.parse(reply.body)]).toEqual([
      status,
      { code: expect.any(Number), message: expect.stringMatching(/\w \w/) },
    ]);
  }
  expect(await post(Buffer.from([0x0a, 0x7f]), PROTOBUF)).toMatchObject({
    status: 400,
    headers: PROTOBUF,
  });
  expect(await engine.ids()).toEqual([]);
});

test('a locked or failing store answers 503, and the retry succeeds', async () => {
  const { engine, address, path } = await receiving({ lockWaitMs: 50 });
  const other = new Database(path);
  for (const [spoil, mend] of [
    ['BEGIN IMMEDIATE', 'ROLLBACK'],
    [
      `CREATE TRIGGER fail BEFORE INSERT ON summaries BEGIN SELECT raise(ABORT, 'no'); END`,
      'DROP TRIGGER fail',
    ],
  ]) {
    other.exec(spoil);
    const reply = await send(address, [span(1)]);
    expect([reply.status, reply.headers.get('retry-after')]).toEqual([503, '1']);
    other.exec(mend);
    expect(await engine.call('imports.list', {})).toEqual([]);
  }
  other.close();
  expect((await engine.call('live.list', {}))[0].trouble).toBeDefined();
  expect((await send(address, [span(1)])).status).toBe(200);
  expect(await engine.stepIds(traceId(1))).toEqual([spanId(1)]);
  expect((await engine.call('live.list', {}))[0].trouble).toBeUndefined();
});

test('requests that come together share commits', async () => {
  const { engine, address, withDatabase } = await receiving();
  const burst = (from) =>
    Promise.all(Array.from({ length: 40 }, (_, n) => send(address, [span(from + n)])));
  const commits = () =>
    withDatabase((db) => Number(db.prepare('SELECT growth FROM tasks').pluck().get()));
  await burst(1);
  const before = commits();
  await burst(41);
  expect(commits() - before).toBeLessThan(20);
  expect(await engine.stepIds(traceId(1))).toHaveLength(80);
});

test('spans go ahead of an import that is under way', async () => {
  const { engine, address, log } = await receiving();
  const begun = Promise.withResolvers();
  const onProgress = ({ done }) => done > 0 && begun.resolve();
  const importing = engine.add(log('bulk.jsonl', manyPairs(20_000)), {}, { onProgress });
  await begun.promise;
  await send(address, [span(1)]);
  expect(await engine.ids()).toEqual([traceId(1)]);
  expect((await importing).report.tasks).toBe(20_000);
});

test('its import can be removed while it runs, and later spans open another', async () => {
  const { engine, address, id } = await receiving();
  await send(address, [span(1)]);
  const [first] = await engine.call('imports.list', {});
  await engine.call('imports.remove', { importId: first.id });
  expect(await engine.ids()).toEqual([]);
  await send(address, [span(2)]);
  await engine.call('live.stop', { id });
  expect(await engine.call('live.list', {})).toEqual([]);
  expect(await engine.stepIds(traceId(1))).toEqual([spanId(2)]);
});

test('a second receiver is refused, and so is a port in use', async () => {
  const { engine, address } = await receiving();
  await expect(engine.call('live.receive', { port: 0 })).rejects.toMatchObject(
    userError('live.already-receiving'),
  );
  const { port } = new URL(address);
  const other = await scratch().open();
  await expect(other.call('live.receive', { port: Number(port) })).rejects.toMatchObject(
    userError('live.port-taken', { port }),
  );
});
