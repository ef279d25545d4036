import { describe, expect, test } from 'vitest';
import { REPLY_MEGABYTES } from '../../../shared/base/limits.ts';
import { userError } from '../engine/scratch.ts';
import { LANGFUSE_KEY, startLangfuse } from './langfuse-stand-in.ts';
import { startPhoenix } from './phoenix-stand-in.ts';
import { MINUTE, puller, Refusal, serve, traceAt } from './stand-in.ts';

const TRACES = 30;
const someSpans = () =>
  Array.from({ length: TRACES }, (_, at) => traceAt(`t${at}`, Date.now() - MINUTE)).flat();

const SERVERS = {
  async Langfuse() {
    const server = await startLangfuse({ spans: someSpans(), served: 40 });
    return [server, { address: server.url, kind: 'langfuse', key: LANGFUSE_KEY }];
  },
  async Phoenix() {
    const server = await startPhoenix({ spans: someSpans(), key: 'invented-token' });
    return [server, { address: server.address, key: { user: '', secret: 'invented-token' } }];
  },
};

const refuse =
  (...refusal) =>
  () => {
    throw new Refusal(...refusal);
  };
const send = (body) => (response) => response.end(body);
const breakOff = (response) => response.write('{"data": [', () => response.destroy());

describe.each(Object.keys(SERVERS))('%s', (name) => {
  /** The fault meets the second page of spans, this many times. */
  async function failing(fault, times = Infinity) {
    const [server, request] = await SERVERS[name]();
    const met = [];
    server.before = (url, response) => {
      if (
        !url.searchParams.has('cursor') ||
        url.pathname.endsWith('projects') ||
        met.length >= times
      )
        return false;
      met.push(Date.now());
      fault(response, url);
      return true;
    };
    const { pull, engine, dump } = await puller(request);
    const isEmpty = () => Object.values(dump()).every((rows) => rows.length === 0);
    return { server, met, pull, engine, isEmpty, key: request.key };
  }

  test('a 429 is waited out for as long as it asks, and the wait is shown', async () => {
    const { met, pull } = await failing(
      refuse(429, { message: 'Slow down' }, { 'retry-after': '1' }),
      2,
    );
    const shown = [];
    const { imported } = await pull({}, { onProgress: (progress) => shown.push(progress) });
    expect(imported.report.tasks).toBe(TRACES);
    expect(met[1] - met[0]).toBeGreaterThanOrEqual(990);
    expect(shown).toContainEqual({ phase: 'waiting', done: 1, total: null });
    expect(shown).toContainEqual({ phase: 'fetching', done: TRACES, total: null });
  });

  test.each([
    ['a gateway’s error', refuse(503, 'Unavailable')],
    ['a broken connection', breakOff],
  ])('%s that passes costs nothing', async (_fault, fault) => {
    const { pull } = await failing(fault, 1);
    expect((await pull()).imported.report.tasks).toBe(TRACES);
  });

  test.each([
    [
      'a long pause',
      refuse(429, {}, { 'retry-after': '3600' }),
      'pull.rate-limited',
      { seconds: 3600 },
    ],
    ['endless 429s', refuse(429, {}, { 'retry-after': '0' }), 'pull.rate-limited', {}],
    [
      'an error',
      refuse(500, { message: 'Out of memory' }),
      'pull.failed',
      { status: '500', detail: 'Out of memory' },
    ],
    ['a key that is revoked meanwhile', refuse(401, 'Expired'), 'pull.failed', { status: '401' }],
    ['a login page', send('<html>Sign in</html>'), 'pull.not-json', {}],
    ['half an answer', send('{"data": [{"id": '), 'pull.not-json', {}],
    ['an answer with text after it', send('{"data": []} Bad gateway'), 'pull.not-json', {}],
    ['another shape', send('{"data": {}}'), 'pull.unexpected', { place: 'data' }],
    ['broken connections', breakOff, 'pull.unreachable', {}],
    ['an answer that stalls', (response) => response.write('{'), 'pull.timeout', { seconds: 1 }],
  ])('after %s, it names the cause and leaves nothing', async (_fault, fault, key, values) => {
    const { pull, isEmpty } = await failing(fault);
    await expect(pull(key === 'pull.timeout' ? { timeoutSeconds: 1 } : {})).rejects.toMatchObject(
      userError(key, values),
    );
    expect(isEmpty()).toBe(true);
  });

  test('a list that goes round is refused', async () => {
    const { pull } = await failing((response, { searchParams }) => {
      const cursor = searchParams.get('cursor');
      response.end(JSON.stringify({ data: [], meta: { cursor }, next_cursor: cursor }));
    });
    await expect(pull()).rejects.toMatchObject({ reason: { key: 'pull.endless' } });
  });

  test.each([
    ['waiting', refuse(429, {}, { 'retry-after': '200' })],
    ['reading', () => {}],
  ])('cancelling while %s leaves nothing', async (phase, fault) => {
    const { pull, isEmpty } = await failing(fault, phase === 'waiting' ? 1 : 0);
    const controller = new AbortController();
    const onProgress = (progress) => progress.phase === phase && controller.abort();
    await expect(pull({}, { signal: controller.signal, onProgress })).rejects.toMatchObject({
      name: 'Cancelled',
    });
    expect(isEmpty()).toBe(true);
  });

  test('a redirect is followed on the same server, and never to another', async () => {
    const elsewhere = await serve(() => ({}));
    const away = await failing((response) =>
      response.writeHead(307, { location: `${elsewhere.url}/?code=1` }).end(),
    );
    await expect(away.pull()).rejects.toMatchObject(
      userError('pull.redirected', { target: elsewhere.url }),
    );
    expect(elsewhere.requests).toEqual([]);

    const home = await failing(
      (response, url) => response.writeHead(308, { location: url.search }).end(),
      1,
    );
    expect((await home.pull()).imported.report.tasks).toBe(TRACES);
  });

  test('a server that repeats the key in its error is not quoted with it', async () => {
    const { pull, key } = await failing(({ req: { headers } }) => {
      throw new Refusal(400, { message: `Bad ${headers.authorization} (${key.secret})` });
    });
    await expect(pull()).rejects.toMatchObject(
      userError('pull.failed', { detail: expect.stringMatching(/^Bad \w+ … \(…\)$/) }),
    );
  });
});

test.each([
  [refuse(404, '404 page not found'), userError('pull.failed', { status: '404' })],
  [
    () => ({ error: { message: 'Too many buckets' } }),
    userError('pull.broke-off', { detail: 'Too many buckets' }),
  ],
])('a Jaeger whose search fails is not taken for an empty one (%#)', async (search, error) => {
  const { url } = await serve(({ pathname }) =>
    pathname.endsWith('services') ? { services: ['claims'] } : search(),
  );
  await expect((await puller({ address: url, kind: 'jaeger' })).pull()).rejects.toMatchObject(
    error,
  );
});

test('a server that is down is named', async () => {
  const [server, request] = await SERVERS.Langfuse();
  server.stop();
  await expect((await puller(request)).pull()).rejects.toMatchObject(
    userError('pull.unreachable', {
      host: new URL(server.url).host,
      detail: expect.stringContaining('ECONNREFUSED'),
    }),
  );
});

test('an answer that never ends is given up at the limit', async () => {
  const [server, request] = await SERVERS.Langfuse();
  const megabyte = Buffer.alloc(2 ** 20, ' ');
  server.before = (_url, response) =>
    response.on('drain', () => response.write(megabyte)).write(megabyte) || true;
  await expect((await puller(request)).pull()).rejects.toMatchObject(
    userError('pull.too-large', { megabytes: REPLY_MEGABYTES }),
  );
});
