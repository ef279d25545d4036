import { expect, test } from 'vitest';
import { userError } from '../engine/scratch.ts';
import { startPhoenix } from './phoenix-stand-in.ts';
import {
  CLAIM_ID,
  findingsOf,
  HOUR,
  injuryClaim,
  MINUTE,
  nativeFindings,
  puller,
  traceAt,
} from './stand-in.ts';

async function withPhoenix(data) {
  const server = await startPhoenix(data);
  return { server, ...(await puller({ address: server.address })) };
}

test.each([
  ['in its project', ({ address }) => `${address}/spans/${CLAIM_ID}?selectedSpanNodeId=x`],
  ['that names no project', ({ url }) => `${url}/redirects/traces/${CLAIM_ID}`],
])('a trace’s address %s gives the native findings', async (_which, addressAt) => {
  const spans = [...injuryClaim(Date.UTC(2025, 2, 1)), ...traceAt('other', Date.now())];
  const { server, engine, pull } = await withPhoenix({ spans, key: 'invented-token' });
  const address = addressAt(server);
  await expect(pull({ address })).rejects.toMatchObject(userError('pull.key-needed'));
  await expect(pull({ address, key: { user: '', secret: 'wrong' } })).rejects.toMatchObject(
    userError('pull.key-refused'),
  );
  await pull({ address, key: { user: '', secret: ' invented-token\n' } });
  expect(await engine.ids()).toEqual([CLAIM_ID]);
  expect(await findingsOf(engine, CLAIM_ID)).toEqual(await nativeFindings());
});

test('a period gives whole traces from every page, with all their annotations', async () => {
  const since = Date.UTC(2025, 2, 1);
  const ids = Array.from({ length: 120 }, (_, at) => `t${at}`);
  const spans = [
    ...ids.flatMap((id, at) => traceAt(id, since + (at - 1) * MINUTE, since + (at + 1) * MINUTE)),
    ...traceAt('before', since - MINUTE),
  ];
  const annotations = ids.flatMap((id) => [
    { span_id: `${id}-0`, name: 'relevance', score: 0.5 },
    { trace_id: id, name: 'verdict', label: 'wrong' },
  ]);
  const { engine, pull, scoresOf } = await withPhoenix({ spans, annotations });
  const { name } = await pull({ since, until: since + 119 * MINUTE });
  expect(name).toBe('Phoenix · claims eu');
  const rows = await engine.rows({ limit: 200 });
  expect(rows.map(({ task, events }) => [task.id, events]).sort()).toEqual(
    ids.map((id) => [id, 3]).sort(),
  );
  for (const id of ids)
    expect(await scoresOf(id)).toEqual([`${id}-0 relevance=0.5`, `${id}-root verdict=wrong`]);
});

test('a late root and a new annotation join their trace at the next pull', async () => {
  const now = Date.now();
  const [root, first, late] = traceAt('slow', now - 5 * HOUR, now - MINUTE);
  const annotations = [{ trace_id: 'slow', name: 'verdict', label: 'wrong' }];
  const { server, pull, eventsOf, scoresOf } = await withPhoenix({ spans: [first], annotations });
  await pull();
  expect(await scoresOf('slow')).toEqual(['slow-0 verdict=wrong']);
  server.spans.push(late, root);
  annotations.push({ span_id: first.id, name: 'relevance', score: 1 });
  await pull();
  expect(await eventsOf('slow')).toBe(3);
  expect(await scoresOf('slow')).toEqual(['slow-0 relevance=1', 'slow-root verdict=wrong']);
  expect((await pull()).imported).toBeNull();
});

test('a run that was silent for hours gets its root when that comes', async () => {
  const now = Date.now();
  const [root, ...steps] = traceAt('long', now - 4 * HOUR, now - 3 * HOUR);
  const { server, pull, eventsOf } = await withPhoenix({ spans: steps });
  await pull();
  expect((await pull()).imported).toBeNull();
  server.spans.push({ ...root, end: now });
  const { pulled } = await pull();
  expect(await eventsOf('long')).toBe(3);
  expect((await pull()).pulled.period.since).toBe(pulled.period.until - HOUR);
});

test('a first pull that finds nothing still says where the next begins', async () => {
  const now = Date.now();
  const { engine, pull } = await withPhoenix({ spans: traceAt('t', now - 50 * HOUR) });
  expect((await pull({ since: now - 120 * HOUR, until: now - 96 * HOUR })).imported).toBeNull();
  await pull();
  expect(await engine.ids()).toEqual(['t']);
});

test('a bare address is known by its answers, and the project must be chosen', async () => {
  const { server, pull } = await withPhoenix({ spans: traceAt('t', Date.now() - MINUTE) });
  const address = server.url;
  const names = 'default, claims/eu';
  await expect(pull({ address })).rejects.toMatchObject(userError('pull.which-project', { names }));
  await expect(pull({ address, project: 'claims' })).rejects.toMatchObject(
    userError('pull.no-project', { names }),
  );
  await expect(pull({ address, kind: 'jaeger' })).rejects.toMatchObject(
    userError('pull.other-kind'),
  );
  expect((await pull({ address, project: 'default' })).imported).toBeNull();
  expect((await pull({ address, project: 'claims/eu' })).imported.report.tasks).toBe(1);
});

test('a server that ignores the filter by trace is refused, and not read whole', async () => {
  const spans = ['a', 'b'].flatMap((id) => traceAt(id, Date.now() - MINUTE));
  const { server, engine, pull } = await withPhoenix({ spans, filtersByTrace: false });
  await expect(pull({ address: `${server.address}/traces/a` })).rejects.toMatchObject({
    reason: { key: 'pull.phoenix-too-old' },
  });
  expect(await engine.ids()).toEqual([]);
});
