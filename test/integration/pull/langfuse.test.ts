import { describe, expect, test } from 'vitest';
import { taskRef, userError } from '../engine/scratch.ts';
import { LANGFUSE_KEY, startLangfuse } from './langfuse-stand-in.ts';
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

async function withLangfuse(data) {
  const server = await startLangfuse(data);
  return {
    server,
    ...(await puller({ address: server.url, kind: 'langfuse', key: LANGFUSE_KEY })),
  };
}

describe.each([4, 3])('Langfuse %i', (version) => {
  test('a trace’s address gives that trace alone, with the native findings', async () => {
    const spans = [...injuryClaim(Date.UTC(2025, 2, 1)), ...traceAt('other', Date.now())];
    const { server, engine, pull } = await withLangfuse({ spans, version });
    const trace = { address: server.traceAddress(CLAIM_ID), kind: undefined };
    expect(await pull(trace)).toMatchObject({ taskId: CLAIM_ID, name: 'Langfuse · Claims' });
    expect(await engine.ids()).toEqual([CLAIM_ID]);
    expect(await findingsOf(engine, CLAIM_ID)).toEqual(await nativeFindings());

    expect(await pull(trace)).toMatchObject({ taskId: CLAIM_ID, imported: null });
    expect(await engine.call('imports.list', {})).toHaveLength(1);
    await expect(pull({ address: server.traceAddress('absent') })).rejects.toMatchObject(
      userError('pull.no-trace', { id: 'absent' }),
    );
    expect(new Set(server.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  });

  test('a run that was silent for hours is pulled again once it has ended', async () => {
    const now = Date.now();
    const [root, ...steps] = traceAt('long', now - 4 * HOUR, now - 3 * HOUR);
    const { server, pull, eventsOf } = await withLangfuse({ spans: steps, version });
    await pull();
    server.spans.push({ ...root, end: now });
    await pull();
    expect(await eventsOf('long')).toBe(3);
  });

  test('a period gives every page of its traces and their scores, and no others', async () => {
    const now = Date.now();
    const ids = Array.from({ length: 60 }, (_, at) => `t${at}`);
    const spans = [
      ...ids.flatMap((id, at) => traceAt(id, now - (at + 1) * MINUTE)),
      ...traceAt('old', now - 25 * HOUR),
    ];
    const scores = [...ids, 'old'].flatMap((traceId) => [
      { id: `${traceId}a`, traceId, name: 'helpful', value: 0.25, time: now - 1000 },
      {
        id: `${traceId}b`,
        traceId,
        spanId: `${traceId}-0`,
        name: 'tone',
        value: 'curt',
        time: now - 1000,
      },
    ]);
    const { engine, pull, scoresOf } = await withLangfuse({ spans, scores, version });
    await pull();
    expect((await engine.ids()).sort()).toEqual(ids.toSorted());
    for (const id of ids)
      expect(await scoresOf(id)).toEqual([`${id}-0 tone=curt`, `${id}-root helpful=0.25`]);
  });
});

test('traces that the period cuts come whole, and only those are asked for singly', async () => {
  const since = Date.UTC(2025, 2, 1);
  const until = since + 10 * HOUR;
  const outliving = traceAt('outliving', until - MINUTE, until + MINUTE);
  outliving[0].end = until - 1000;
  const spans = [
    ...traceAt('begun-long-before', since - 5 * HOUR, since + MINUTE),
    ...traceAt('ends-long-after', until - MINUTE, until + 5 * HOUR),
    ...outliving,
    ...traceAt('inside', since, since + MINUTE),
    ...traceAt('before', since - 2 * MINUTE, since - MINUTE),
    ...traceAt('after', until, until + MINUTE),
  ];
  const { server, engine, pull, eventsOf } = await withLangfuse({ spans });
  await pull({ since, until });

  const cut = ['begun-long-before', 'ends-long-after', 'outliving'];
  expect((await engine.ids()).sort()).toEqual([...cut, 'inside'].sort());
  for (const id of await engine.ids()) expect(await eventsOf(id), id).toBe(3);
  const singly = server.requests.filter(({ url }) => url.pathname.endsWith('observations'));
  expect(singly.flatMap(({ url }) => url.searchParams.get('traceId') ?? []).sort()).toEqual(cut);
});

test('pulling again brings new traces, late spans and late scores, and counts nothing twice', async () => {
  const now = Date.now();
  const [root, first, late] = traceAt('slow', now - 20 * MINUTE, now - 10 * MINUTE);
  const spans = [
    first,
    ...traceAt('morning', now - 9 * HOUR),
    ...traceAt('unpulled', now - 30 * HOUR),
  ];
  const scores = [{ id: 's1', traceId: 'slow', name: 'helpful', value: 0, time: now - MINUTE }];
  const { engine, pull, eventsOf, scoresOf } = await withLangfuse({ spans, scores });
  const earlier = await pull();
  expect((await pull()).imported).toBeNull();

  spans.push(root, late, ...traceAt('fresh', now - 1000));
  scores[0].value = 1;
  for (const traceId of ['morning', 'unpulled'])
    scores.push({ id: traceId, traceId, name: 'right', value: false, time: now });
  const again = await pull();
  expect(again.pulled.period.since).toBe(earlier.pulled.period.until - HOUR);
  expect((await engine.ids()).sort()).toEqual(['fresh', 'morning', 'slow']);
  expect(await eventsOf('slow')).toBe(3);
  expect(await scoresOf('slow')).toEqual(['slow-root helpful=1']);
  expect(await scoresOf('morning')).toEqual(['morning-root right=false']);

  expect(await engine.call('servers.pulled', {})).toEqual(
    [again, earlier].map(({ pulled }) => ({ ...pulled, namespace: '' })),
  );
  for (const { imported } of [again, earlier])
    await engine.call('imports.remove', { importId: imported.report.id });
  expect(await engine.call('servers.pulled', {})).toEqual([]);
  expect((await pull()).imported.report.tasks).toBe(3);
});

test('a workspace that has pulled asks no server until it is told to', async () => {
  const { server, engine, open, pull } = await withLangfuse({
    spans: traceAt('t', Date.now() - MINUTE),
  });
  await pull();
  await engine.close();
  server.requests.length = 0;
  const reopened = await open({ indexing: true });
  await reopened.settled();
  await reopened.call('servers.identify', { address: server.traceAddress('t') });
  expect(await reopened.call('servers.pulled', {})).toHaveLength(1);
  expect(server.requests).toEqual([]);
});

test('what is new never reaches back before the first pull', async () => {
  const now = Date.now();
  const spans = [...traceAt('recent', now - MINUTE), ...traceAt('unwanted', now - 30 * MINUTE)];
  const { engine, pull } = await withLangfuse({ spans });
  await pull({ since: now - 5 * MINUTE });
  expect((await pull()).imported).toBeNull();
  expect(await engine.ids()).toEqual(['recent']);
});

test('long metadata comes whole, and where it cannot, the import says so', async () => {
  const spans = traceAt('wordy', Date.now() - MINUTE);
  const long = 'A long finding. '.repeat(40).trim();
  const crowd = Array.from({ length: 400 }, (_, at) => [`other.attribute.${at}`, long]);
  spans[1].attributes = {
    ...Object.fromEntries(crowd),
    'inquest.evidence': JSON.stringify([long]),
  };
  const { engine, pull } = await withLangfuse({ spans });
  const { imported } = await pull();
  const { event } = await engine.call('tasks.step', { task: taskRef('wordy'), stepId: 'wordy-0' });
  expect(event.evidence).toMatchObject([{ text: long }]);
  expect(imported.report.files[0].warnings).toContainEqual({ key: 'pull.metadata-cut' });
});

test('a key of another project is told from a trace that is missing', async () => {
  const { server, pull } = await withLangfuse();
  await expect(pull({ address: `${server.url}/project/p2/traces/t` })).rejects.toMatchObject(
    userError('pull.key-of-other-project', { names: 'Claims', project: 'p2' }),
  );
});
