import { describe, expect, test } from 'vitest';
import { settingsSchema } from '../../shared/model/settings/settings.ts';
import { userError } from '../integration/engine/scratch.ts';
import { startProxy } from './proxy.ts';
import { claims, traceIdOf } from './spans.ts';
import { newTeam, ref } from './team.ts';

const task = ref(traceIdOf('claim-1'));
const note = (text) => ({ kind: 'note', note: { id: 'n', eventId: null, text, writtenAt: 5 } });
const edit = ({ call }, one) => call('conclusions.edit', { task, edit: one });
const concluded = ({ call }) => call('conclusions.get', { task });
const flagged = async ({ call }) => (await call('hotspots.get')).overall.flagged.count;

async function scannedTeam(count = 8) {
  const team = await newTeam();
  await team.source.add(claims(count));
  await team.scan();
  return team;
}

async function dismissal({ call }) {
  const { findings, steps } = await call('tasks.open', { task });
  const finding = { eventId: steps[findings[0].step].id, rule: findings[0].rule, field: '' };
  return { kind: 'ruling', finding, ruling: { verdict: 'dismissed', reason: 'Checked by phone' } };
}

describe('a team', () => {
  test('shares notes and rulings with their authors, and a later scan keeps them', async () => {
    const team = await scannedTeam();
    const [ada, ben] = [await team.open('ada'), await team.open('ben', { indexing: true })];
    expect(await flagged(ben)).toBe(6);
    await edit(ada, note('Ask the surgeon'));
    const undo = await edit(ada, await dismissal(ada));
    expect(await concluded(ben)).toMatchObject({
      notes: [{ text: 'Ask the surgeon' }],
      rulings: [{ verdict: 'dismissed', found: true }],
      authorship: [
        { author: 'ada', replaced: [] },
        { author: 'ada', replaced: [] },
      ],
    });
    await expect.poll(() => ben.changes).toContainEqual({ topic: 'conclusions', task });
    expect((await ben.call('tasks.list', { filter: { text: 'surgeon' } })).rows).toMatchObject([
      { task },
    ]);

    await team.source.add(claims(2));
    await team.scan();
    expect(await flagged(ben)).toBe(5);
    await edit(ada, undo);
    expect(await flagged(ben)).toBe(6);
  });

  test('sees whose words an edit has replaced or removed, and can put them back', async () => {
    const team = await scannedTeam();
    const [ada, ben] = [await team.open('ada'), await team.open('ben')];
    await edit(ada, note('Mi'));
    await edit(ada, note('Mine'));
    await edit(ben, note('Theirs'));
    await team.source.run(`OPTIMIZE TABLE ${team.into}.annotations FINAL`);
    for (const person of [ada, ben])
      expect(await concluded(person)).toMatchObject({
        notes: [{ text: 'Theirs' }],
        authorship: [
          { author: 'ben', removed: false, replaced: [{ author: 'ada', edit: note('Mine') }] },
        ],
      });

    await edit(ben, note(''));
    const { notes, authorship } = await concluded(ada);
    expect([notes, authorship]).toMatchObject([[], [{ author: 'ben', removed: true }]]);
    await edit(ada, authorship[0].replaced[0].edit);
    expect(await concluded(ben)).toMatchObject({
      notes: [{ text: 'Mine' }],
      authorship: [{ author: 'ada', replaced: [] }],
    });
  });

  test('loses neither of two edits that are made at the same moment', async () => {
    const team = await scannedTeam();
    const [ada, ben] = [await team.open('ada'), await team.open('ben')];
    const cause = (explanation) => ({
      kind: 'root-cause',
      rootCause: { eventId: 'e', explanation },
    });
    await Promise.all([edit(ada, cause('Ada’s')), edit(ben, cause('Ben’s'))]);
    const { rootCause, authorship } = await concluded(ada);
    const kept = [rootCause, authorship[0].replaced[0].edit.rootCause];
    expect(kept.map(({ explanation }) => explanation).sort()).toEqual(['Ada’s', 'Ben’s']);
    expect(await concluded(ben)).toEqual(await concluded(ada));
  });

  test('keeps both people’s settings, or refuses the second who changes the same one', async () => {
    const team = await scannedTeam();
    const [ada, ben] = [await team.open('ada'), await team.open('ben')];
    const base = await ben.call('settings.get');
    const save = ({ call }, change) =>
      call('settings.set', { settings: { ...base, ...change }, base });
    await save(ada, { rise: 0.45 });
    await save(ben, { low: 0.4 });
    expect(await ada.call('settings.get')).toMatchObject({ rise: 0.45, low: 0.4 });
    await expect(save(ada, { low: 0.3 })).rejects.toMatchObject(
      userError('database.settings-changed', { author: 'ben' }),
    );
    expect(await ada.call('database.status')).toMatchObject({ settingsChanged: { author: 'ben' } });
    expect(await flagged(ben)).toBe(0);

    const results = await Promise.allSettled([save(ada, { high: 0.7 }), save(ben, { high: 0.8 })]);
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await ada.call('settings.get')).high).toBe(
      results[0].status === 'fulfilled' ? 0.7 : 0.8,
    );
  });
});

test('two people’s terms both enter the glossary, and a scan’s settings leave theirs alone', async () => {
  const team = await scannedTeam();
  await team.scan({ settings: settingsSchema.parse({ low: 0.5 }) });
  const [ada, ben] = [await team.open('ada'), await team.open('ben')];
  const base = await ben.call('settings.get');
  const name = ({ call }, steps, more?) =>
    call('settings.set', { settings: { ...base, glossary: { steps }, ...more }, base });
  await name(ada, { Classify: 'Sort the claim' });
  await name(ben, { Decide: 'Pay or deny' }, { low: 0.4 });
  const { notices } = await team.scan({ settings: settingsSchema.parse({ low: 0.5 }) });
  expect(notices).toEqual([{ key: 'database.settings-changed', values: { author: 'ben' } }]);
  await team.scan({ settings: settingsSchema.parse({ high: 0.9 }) });
  expect(await ada.call('settings.get')).toMatchObject({
    low: 0.4,
    high: 0.9,
    glossary: { steps: { Classify: 'Sort the claim', Decide: 'Pay or deny' } },
  });
});

test('with many tasks, figures wait for a scan after the settings change, and tasks still open', async () => {
  const team = await scannedTeam();
  const ada = await team.open('ada', { limits: { mostReanalysed: 7 } });
  await ada.call('settings.set', { settings: { rise: 0.5 } });
  await expect(flagged(ada)).rejects.toMatchObject(userError('database.stale', { count: 8 }));
  expect((await ada.call('tasks.open', { task })).findings).toEqual([]);
  expect(await team.scan({ since: Date.now() - 60_000 })).toMatchObject({ updated: 8 });
  expect(await flagged(ada)).toBe(0);
});

test('a read-only user can look at everything, and is told why an edit is refused', async () => {
  const team = await scannedTeam();
  await edit(await team.open('ada'), note('Ask the surgeon'));
  const viewer = await team.open('viewer', { indexing: true });
  expect(await viewer.call('database.status')).toMatchObject({ user: 'viewer', readOnly: true });
  expect(await flagged(viewer)).toBe(6);
  expect((await viewer.call('hotspots.behind', { figure: 'flagged' })).tasks).toHaveLength(6);
  expect((await viewer.call('search.workspace', { text: 'P-1' })).hits).toMatchObject([{ task }]);
  expect(JSON.stringify(await viewer.call('report.task', { task }))).toContain('Ask the surgeon');
  await expect(edit(viewer, note('Mine'))).rejects.toMatchObject(
    userError('database.read-only', { user: 'viewer' }),
  );
});

test('a step shows its row, and a report names the table', async () => {
  const team = await scannedTeam();
  const { call } = await team.open();
  const { steps } = await call('tasks.open', { task });
  const { records } = await call('tasks.step', { task, stepId: steps[1].id });
  expect(records.map(({ text }) => JSON.parse(text).span.name)).toEqual(['Classify']);
  for (const report of [await call('report.task', { task }), await call('report.hotspots')])
    expect(JSON.stringify(report)).toContain(
      `in the ClickHouse table ${team.source.database}.otel_traces`,
    );
});

test('a trace that the source has lost says so, and only a scan removes its task', async () => {
  const team = await scannedTeam();
  const ada = await team.open();
  await edit(ada, note('Kept'));
  await team.source.remove('TraceId', [task.id]);
  await expect(ada.call('tasks.open', { task })).rejects.toMatchObject(
    userError('database.trace-gone'),
  );
  await ada.call('settings.set', { settings: { rise: 0.2 } });
  await expect(flagged(ada)).rejects.toMatchObject(userError('database.stale', { count: 1 }));
  await team.scan();
  expect([await flagged(ada), (await concluded(ada)).notes.length]).toEqual([5, 1]);
});

test('words are sought in the period, or else in the latest days, which the answer names', async () => {
  const { call } = await (await scannedTeam(70)).open('ada', { limits: { mostSearched: 25 } });
  const found = (filter) => call('tasks.list', { filter: { text: 'covers', ...filter } });
  expect(await found()).toMatchObject({ total: 20, searchedSince: Date.UTC(2025, 2, 3) });
  expect(await found({ until: Date.UTC(2025, 2, 3) })).toMatchObject({
    total: 30,
    searchedSince: Date.UTC(2025, 2, 2),
  });
  const whole = await found({ since: 0 });
  expect([whole.total, whole.searchedSince]).toEqual([70, undefined]);
  expect((await found({ text: task.id })).total).toBe(1);
});

test('the tasks behind a figure are sought among the latest where there are many, and listed however many', async () => {
  const { call } = await (await scannedTeam()).open('ada', { limits: { mostTasksRead: 4 } });
  const { tasks: some, amongLatest } = await call('hotspots.behind', { figure: 'steps' });
  expect([some.length, amongLatest >= 4, amongLatest < 8]).toEqual([amongLatest, true, true]);
  expect(some).toContainEqual(ref(traceIdOf('claim-7')));
  const narrowed = await call('hotspots.behind', { figure: 'flagged', filter: { version: 'v1' } });
  expect([narrowed.tasks.length, narrowed.amongLatest]).toEqual([4, undefined]);
  await expect(
    call('gates.tally', { gate: { type: 'step', step: 'Decide' } }),
  ).rejects.toMatchObject(userError('database.too-many-for-gate'));
  const tasks = Array.from({ length: 50_000 }, (_, number) =>
    ref(traceIdOf(`claim-${number + 5}`)),
  );
  expect((await call('tasks.list', { filter: { among: { label: '', tasks } } })).total).toBe(3);
});

test.each([
  ['deletion.run', { tasks: [task] }],
  ['deletion.preview', { task }],
  ['imports.add', { files: ['a'] }],
  ['live.receive', { port: 0 }],
])('%s is not offered', async (name, input) => {
  const { call } = await (await scannedTeam(1)).open();
  await expect(call(name, input)).rejects.toMatchObject({
    reason: { key: 'database.not-offered' },
  });
});

describe('a server that fails', () => {
  const DENIED =
    'Code: 497. DB::Exception: ada: Not enough privileges. To execute this query, it is necessary to have the grant SELECT. (ACCESS_DENIED)';

  test.each([
    ['drop', 'database.unreachable'],
    ['cut', 'database.unreachable'],
    ['hang', 'database.timeout'],
    [{ status: 500, text: DENIED }, 'database.denied'],
    [{ status: 502, text: '<html><h1>Bad Gateway</h1></html>' }, 'database.other-answer'],
    [{ status: 200, text: '<html>Please log in</html>\n' }, 'database.other-answer'],
  ])('%j gives %s and never half an answer, and the next query is answered', async (fault, key) => {
    const team = await scannedTeam();
    const proxy = await startProxy(team.url);
    const { call } = await team.open('ada', {
      path: `${proxy.url}/${team.into}`,
      seconds: fault === 'hang' ? 5 : 60,
    });
    for (const [part, name, input] of [
      ['SpanAttributes', 'tasks.open', { task }],
      ['SELECT id, summary', 'tasks.list'],
    ]) {
      proxy.fault = ({ query }) => (query.includes(part) ? fault : undefined);
      await expect(call(name, input)).rejects.toMatchObject(userError(key));
    }
    proxy.fault = () => undefined;
    expect((await call('tasks.open', { task })).steps).toHaveLength(4);
  });

  test('a query that is cancelled does not wait for it', async () => {
    const team = await scannedTeam();
    const proxy = await startProxy(team.url);
    const { call } = await team.open('ada', { path: `${proxy.url}/${team.into}`, seconds: 3600 });
    const cancelling = new AbortController();
    proxy.fault = () => cancelling.abort() ?? 'hang';
    await expect(call('tasks.list', {}, { signal: cancelling.signal })).rejects.toMatchObject({
      name: 'Cancelled',
    });
  });
});
