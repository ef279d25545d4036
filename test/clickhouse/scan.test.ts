import { describe, expect, test } from 'vitest';
import { userError } from '../integration/engine/scratch.ts';
import { expectSameFigures, figuresOf, importedInto } from './answers.ts';
import { LAYOUTS } from './layouts.ts';
import { isInsertInto, startProxy } from './proxy.ts';
import {
  claims,
  claimSpans,
  DAY,
  FIRST_START,
  HOUR,
  MINUTE,
  spanOfEvent,
  traceIdOf,
} from './spans.ts';
import { newTeam, ref } from './team.ts';

const SPANS = claims(40);
const without = (spans, ...traces) => spans.filter(({ trace }) => !traces.includes(trace));
const claim = (number) => traceIdOf(`claim-${number}`);
const inOrder = (spans) => spans.toSorted((a, b) => a.start - b.start);
const NOTHING = { added: 0, updated: 0, removed: 0 };

async function expectToHold(team, spans, scores?) {
  await expectSameFigures(
    await team.open(),
    await importedInto(team.source.layout, inOrder(spans), scores),
  );
}

describe.each(Object.keys(LAYOUTS))('the tables of %s', (name) => {
  test('repeated, late and deleted rows', async () => {
    const team = await newTeam(LAYOUTS[name]);
    const { source } = team;
    const late = SPANS.filter((span) => span.name === 'Settled' && span.trace < '8');
    const onTime = SPANS.filter((span) => !late.includes(span));
    await source.add(onTime);
    await source.add(onTime.slice(10, 50));
    expect(await team.scan()).toMatchObject({ added: 40, removed: 0, unfinished: false });
    await expectToHold(team, onTime);

    await source.add(late);
    expect(await team.scan()).toMatchObject({ added: 0, removed: 0 });
    await expectToHold(team, SPANS);

    const [first, ...rest] = claimSpans(8);
    await source.remove(source.layout.traceColumn, [claim(0), claim(21)]);
    await source.remove(source.layout.idColumn, [first.id]);
    expect(await team.scan()).toMatchObject({ added: 0, removed: 2 });
    await expectToHold(team, [...without(SPANS, claim(0), claim(21), claim(8)), ...rest]);
  });
});

describe.each(['Langfuse 3', 'Langfuse 4'])('%s', (name) => {
  const layout = LAYOUTS[name];

  test('only a row’s newest version counts, also where its time has changed or it is deleted', async () => {
    const team = await newTeam(layout);
    await team.source.add(SPANS);
    await team.scan();
    const [lookup, guess, decide, end] = claimSpans(5);
    const moved = {
      ...decide,
      version: 1,
      start: decide.start + 2 * DAY,
      end: decide.end + 2 * DAY,
      output: 'deny',
    };
    const deleted = [end, ...claimSpans(6)].map((span) => ({
      ...span,
      version: 1,
      deleted: true,
      start: span.start + DAY,
    }));
    await team.source.add([moved, ...deleted]);
    expect(await team.scan()).toMatchObject({ added: 0, removed: 1 });
    await expectToHold(team, [...without(SPANS, claim(5), claim(6)), lookup, guess, moved]);
    expect(await team.scan()).toMatchObject({ ...NOTHING, rows: 0 });
  });

  test('a score joins its trace, whether it comes weeks later or before the spans', async () => {
    const team = await newTeam(layout);
    const scores = [
      { id: 'late', trace: claim(1), name: 'fairness', value: 2, time: FIRST_START + 20 * DAY },
      { id: 'early', trace: claim(39), name: 'fairness', value: 5, time: FIRST_START },
    ];
    const ofNoTrace = [
      { id: 'lost', trace: 'gone', name: 'fairness', value: 1, time: FIRST_START },
      { id: 'session', name: 'fairness', value: 1, time: FIRST_START },
    ];
    await team.source.add(SPANS);
    await team.source.insert('scores', [...scores, ...ofNoTrace].map(layout.scoreRowOf));
    expect(await team.scan()).toMatchObject({ added: 40, notices: [] });
    await expectToHold(team, SPANS, scores);
    expect(await (await team.open()).call('scores.list')).toMatchObject([
      { tasks: 2, range: [2, 5] },
    ]);
  });

  test('another project’s rows are left out, and a choice of project is asked for', async () => {
    const team = await newTeam(layout);
    await team.source.add([
      ...claimSpans(1),
      ...claims(3).map((span) => ({ ...span, project: 'other', output: 'theirs' })),
    ]);
    await expect(team.scan()).rejects.toMatchObject(
      userError('scan.which-project', { names: 'claims, other' }),
    );
    await expect(team.scan({ project: 'nope' })).rejects.toMatchObject(
      userError('scan.no-project'),
    );
    await team.scan({ project: 'claims' });
    await expectToHold(team, claimSpans(1));
    await expect(team.scan({ project: 'other' })).rejects.toMatchObject(
      userError('scan.other-source'),
    );
  });
});

test('Langfuse 3’s trace gives the request, and its deletion removes the task', async () => {
  const layout = LAYOUTS['Langfuse 3'];
  const team = await newTeam(layout);
  const trace = {
    id: claim(1),
    name: 'Claim',
    start: claimSpans(1)[0].start - 100,
    input: 'Is my fall covered?',
  };
  await team.source.add(claimSpans(1));
  await team.source.insert('traces', [layout.traceRowOf(trace)]);
  await team.scan();
  const { call } = await team.open();
  expect((await call('tasks.list')).rows).toMatchObject([{ request: 'Is my fall covered?' }]);
  await team.source.insert('traces', [layout.traceRowOf({ ...trace, version: 1, deleted: true })]);
  expect(await team.scan()).toMatchObject({ removed: 1 });
  expect((await call('tasks.list')).total).toBe(0);
});

test('a repeated scan reads no trace again, and the views then read no task’s facts', async () => {
  const team = await newTeam();
  await team.source.add(SPANS);
  await team.scan();
  const proxy = await startProxy(team.url);
  expect(await team.scan({ url: proxy.url })).toMatchObject({ ...NOTHING, rows: 0 });
  const { call } = await team.open('ada', { path: `${proxy.url}/${team.into}` });
  for (const filter of [{}, { version: 'v1' }, { agent: 'judge' }])
    for (const view of ['hotspots', 'calibration', 'oversight', 'repeats'])
      await call(`${view}.get`, { filter });
  expect(proxy.requests.filter(({ query }) => /SpanAttributes|\bfacts\b/.test(query))).toEqual([]);
  expect(proxy.requests.filter(isInsertInto('(tasks|roll_ups)'))).toEqual([]);
});

test('three shards together give what one scan does, and until then say that they do not', async () => {
  const team = await newTeam();
  await team.source.add(SPANS);
  const shard = (index) => team.scan({ shard: { index, count: 3 } });
  const first = await shard(0);
  const workspace = await team.open();
  expect(await workspace.call('database.status')).toMatchObject({ unfinished: true, scanned: [] });
  const added = [first, ...(await Promise.all([shard(1), shard(2)]))].map((pass) => pass.added);
  expect([added.reduce((a, b) => a + b), Math.min(...added) > 0]).toEqual([40, true]);
  expect(await workspace.call('database.status')).toMatchObject({
    unfinished: false,
    scanned: [{ since: 0 }],
  });

  const whole = `${team.into}_whole`;
  await team.scan({ into: whole });
  expect(await figuresOf(workspace)).toEqual(
    await figuresOf(await team.open('ada', { path: `${team.url}/${whole}` })),
  );
  await expectToHold(team, SPANS);
  expect(await team.scan()).toMatchObject({ ...NOTHING, rows: 0 });
});

test.each(['item_cells', 'task_cells', 'tasks', 'scans', 'roll_ups'])(
  'a scan that dies just after writing %s resumes, and counts nothing twice',
  async (table) => {
    const team = await newTeam();
    const proxy = await startProxy(team.url);
    // The first span of each is late, so that its task moves to another time.
    const early = SPANS.filter(({ name }) => name !== 'Look up the policy');
    const late = SPANS.filter((span) => !early.includes(span)).map((span) => ({
      ...span,
      start: span.start - 10 * HOUR,
    }));
    await team.source.add(early.slice(0, 60));
    await team.scan();
    await team.source.add([...early.slice(60), ...late]);

    const dying = new AbortController();
    let writes = 0;
    proxy.fault = (request) => {
      if (dying.signal.aborted) return 'drop';
      if (!isInsertInto(table)(request) || ++writes < 2) return undefined;
      dying.abort();
      return 'unheard';
    };
    await expect(team.scan({ url: proxy.url, signal: dying.signal })).rejects.toMatchObject({
      name: 'Cancelled',
    });
    const { rows, total } = await (await team.open()).call('tasks.list');
    expect(new Set(rows.map(({ task }) => task.id)).size).toBe(total);

    await team.scan();
    await expectToHold(team, [...early, ...late]);
  },
);

test('a trace that crosses an end of the period is read whole, and one outside it not at all', async () => {
  const team = await newTeam();
  const since = FIRST_START + DAY;
  const long = (number, start) =>
    claimSpans(number, start).map((span, step) => ({
      ...span,
      start: start + step * HOUR,
      end: start + step * HOUR,
    }));
  const inside = [
    ...long(1, since - 2 * HOUR),
    ...claimSpans(2, since + 5 * HOUR),
    ...long(3, since + DAY - HOUR),
  ];
  await team.source.add([
    ...inside,
    ...claimSpans(4, since - HOUR),
    ...claimSpans(5, since + DAY + MINUTE),
  ]);
  expect(await team.scan({ since, until: since + DAY })).toMatchObject({ added: 3 });
  await expectToHold(team, inside);
  expect(await (await team.open()).call('database.status')).toMatchObject({
    scanned: [{ since, until: since + DAY }],
    unfinished: false,
  });
});

test('so is one whose first span comes late, from before the period', async () => {
  const team = await newTeam();
  const [first, ...rest] = claimSpans(1);
  const late = { ...first, start: FIRST_START - HOUR };
  await team.source.add(rest);
  await team.scan({ since: FIRST_START });
  await team.source.add([late]);
  expect(await team.scan({ since: FIRST_START })).toMatchObject({ updated: 1 });
  await expectToHold(team, [late, ...rest]);
});

test('a batch that is too much for the server is fetched in smaller ones', async () => {
  const team = await newTeam(undefined, {});
  await team.source.add(
    Array.from({ length: 1300 }, (_, number) => claimSpans(number, FIRST_START)).flat(),
  );
  const proxy = await startProxy(team.url);
  const text = 'Code: 241. DB::Exception: Query memory limit exceeded. (MEMORY_LIMIT_EXCEEDED)';
  const isHeavy = ({ query }) =>
    query.includes('SpanAttributes') && query.match(/[\da-f]{32}/g)?.length > 1250;
  proxy.fault = (request) => (isHeavy(request) ? { status: 500, text } : undefined);
  expect(await team.scan({ url: proxy.url, options: { scale: 'unit' } })).toMatchObject({
    added: 1300,
    notices: [{ key: 'scan.trying-again' }],
  });
});

test('a minute with more rows than a slice is taken in parts', async () => {
  const team = await newTeam();
  await team.source.add(
    Array.from({ length: 60 }, (_, number) => claimSpans(number, FIRST_START)).flat(),
  );
  const proxy = await startProxy(team.url);
  expect(await team.scan({ url: proxy.url, options: { scale: 'unit' } })).toMatchObject({
    added: 60,
    updated: 0,
    rows: 240,
  });
  expect(proxy.requests.filter(({ query }) => query.includes('SpanAttributes'))).toHaveLength(5);
});

test('following picks up new traces, late spans and new settings, and outlasts a server that is down', async () => {
  const team = await newTeam();
  const proxy = await startProxy(team.url);
  const [old, recent] = [claimSpans(1, Date.now() - 50 * MINUTE), claimSpans(2, Date.now())];
  await team.source.add(old.slice(0, 2));
  const [stopping, opened] = [new AbortController(), Promise.withResolvers()];
  const following = team.scan({
    url: proxy.url,
    follow: true,
    sizes: { followEveryMs: 20 },
    signal: stopping.signal,
    onPass: () => opened.resolve(),
  });
  await opened.promise;
  const { call } = await team.open('ada', { limits: { mostReanalysed: 0 } });
  const verdicts = async () =>
    (await call('tasks.list', { sort: 'oldest' })).rows.map(({ verdict }) => verdict);
  expect(await verdicts()).not.toContain('laundered');

  let dropped = 0;
  proxy.fault = () => (dropped++ < 1 ? 'drop' : undefined);
  await team.source.add([...old.slice(2), ...recent]);
  await expect.poll(verdicts).toEqual(['laundered', 'laundered']);
  await call('settings.set', { settings: { rise: 0.5 } });
  await expect.poll(verdicts).toEqual(['none-found', 'none-found']);
  stopping.abort();
  await expect(following).rejects.toMatchObject({ name: 'Cancelled' });
});

test('every query of the source has a period and a time limit, and no value stands in its text', async () => {
  const team = await newTeam();
  const awkward = `o'hara\\ {x:String} ") OR 1 --\t\n追踪`;
  await team.source.add([
    ...SPANS,
    ...claimSpans(99).map((span) => ({ ...span, trace: awkward, output: `${awkward} \u0000` })),
  ]);
  const proxy = await startProxy(team.url);
  await team.scan({ url: proxy.url });
  const { call } = await team.open('ada', { path: `${proxy.url}/${team.into}` });
  expect((await call('tasks.open', { task: ref(awkward) })).steps).toHaveLength(4);
  expect(
    (await call('tasks.list', { filter: { text: awkward, agent: 'judge' } })).rows,
  ).toMatchObject([{ task: ref(awkward) }]);

  const selects = proxy.requests.filter(({ query }) => /^\s*SELECT (?!version\(\))/.test(query));
  const ofSource = selects.filter(
    ({ query }) => query.includes('Timestamp,') || query.includes('(Timestamp)'),
  );
  expect(ofSource.length).toBeGreaterThan(5);
  for (const { query } of ofSource)
    expect(query).toMatch(/Timestamp >= fromUnix.* AND Timestamp < fromUnix/);
  for (const { query, parameters } of selects) {
    expect(query).not.toContain('hara');
    expect(Number(parameters.get('max_execution_time'))).toBeGreaterThan(0);
  }
});

test('bare percentages are settled as an import settles them, and a stated scale analyses all again', async () => {
  const team = await newTeam();
  const spans = [55, 95].map((confidence, step) =>
    spanOfEvent(
      { task_id: 't', event_id: `e${step}`, parent_id: step ? 'e0' : null, confidence },
      FIRST_START + step * 1000,
    ),
  );
  await team.source.add(spans);
  await team.scan();
  await expectToHold(team, spans);
  const { call } = await team.open();
  expect((await call('tasks.list')).rows).toMatchObject([
    { verdict: 'laundered', lowestConfidence: 0.55 },
  ]);
  expect(await team.scan({ options: { scale: 'unit' } })).toMatchObject({ updated: 1 });
  expect((await call('tasks.list')).rows).toMatchObject([{ lowestConfidence: null, warnings: 1 }]);
});

test('odd rows cost no other trace its place', async () => {
  const team = await newTeam();
  const { source } = team;
  const [span] = claimSpans(50);
  await source.add([
    ...claimSpans(1),
    { ...span, trace: '' },
    { ...span, name: 'Cut', output: '{"text": "half \\ud83d"}' },
  ]);
  await source.run(`INSERT INTO ${source.database}.otel_traces (Timestamp, TraceId, SpanId)
    SELECT toDateTime64('2025-03-05 00:00:00', 9) + number / 1000, 'endless', hex(number + 1) FROM numbers(250001)`);
  const { added, notices } = await team.scan({ sizes: {} });
  expect([added, notices]).toEqual([3, [{ key: 'scan.strays', values: { count: 1 } }]]);
  const { call } = await team.open();
  expect((await call('tasks.open', { task: ref('endless') })).warnings).toMatchObject([
    { key: 'database.trace-too-large' },
  ]);
  expect(await team.scan({ sizes: {} })).toMatchObject(NOTHING);
});

test('it writes only to a database of its own, from tables that it knows', async () => {
  const team = await newTeam();
  const { database, run } = team.source;
  await team.source.add(claimSpans(1));
  await run(`CREATE DATABASE ${team.into}`);
  await run(`CREATE TABLE ${team.into}.theirs (a UInt8) ENGINE = Memory`);
  await expect(team.scan()).rejects.toMatchObject(userError('scan.not-empty'));
  await run(`DROP TABLE ${team.into}.theirs`);
  await expect(team.scan({ into: database })).rejects.toMatchObject(userError('scan.not-empty'));
  await expect(team.scan({ table: 'logs' })).rejects.toMatchObject(userError('scan.no-source'));
  await expect(team.scan({ cluster: 'a`b' })).rejects.toMatchObject(userError('scan.odd-name'));

  await run(`CREATE TABLE ${database}.copy AS ${database}.otel_traces`);
  await team.source.insert('copy', claims(2).map(team.source.layout.rowOf));
  await expect(team.scan()).rejects.toMatchObject(
    userError('scan.which-table', { names: 'copy, otel_traces' }),
  );
  expect(await team.scan({ table: 'copy' })).toMatchObject({ added: 2 });
  expect(await team.scan()).toMatchObject({ ...NOTHING, source: `${database}.copy` });
});
