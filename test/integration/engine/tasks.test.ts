import { expect, it, vi } from 'vitest';
import { manyPairs, pair, scratch, taskRef } from './scratch.ts';

const verdictsOf = async (engine) => (await engine.call('tasks.facets', {})).verdicts;

it('sorts, pages and filters the list', async () => {
  const temp = scratch();
  const engine = await temp.open({ path: null });
  await engine.add(
    temp.log('a.jsonl', [
      ...pair('mild-b', 0.7, 0.9),
      ...pair('mild-a', 0.7, 0.9),
      ...pair('Émile_100%', 0.3, 0.95),
      { task_id: 'early', event_id: 'e', parent_id: 'lost', timestamp: '2024-01-01T00:00:00Z' },
      { task_id: 'late', agent: '__proto__', confidence: 0.2, timestamp: '2025-01-01T00:00:00Z' },
    ]),
  );
  expect(await engine.ids()).toEqual(['Émile_100%', 'mild-a', 'mild-b', 'late', 'early']);
  expect(await engine.ids({ sort: 'newest', limit: 3 })).toEqual(['late', 'early', 'mild-a']);
  expect(await engine.ids({ sort: 'oldest', limit: 2 })).toEqual(['early', 'late']);
  expect(await engine.ids({ sort: 'largest', limit: 1 })).toEqual(['mild-a']);
  expect(await engine.call('tasks.list', { sort: 'id', offset: 1, limit: 1 })).toMatchObject({
    total: 5,
    rows: [{ task: taskRef('late'), start: Date.UTC(2025, 0, 1), agents: ['__proto__'] }],
  });
  for (const [filter, ids] of [
    [{ text: 'éMILE' }, ['Émile_100%']],
    [{ text: '%' }, ['Émile_100%']],
    [{ verdicts: ['not-assessable', 'none-found'] }, ['late', 'early']],
    [{ rules: ['inflated'], text: 'mild' }, ['mild-a', 'mild-b']],
    [{ rules: ['stripped'] }, []],
    [{ agent: '__proto__' }, ['late']],
    [{ lowConfidence: true }, ['Émile_100%', 'late']],
    [{ warned: true }, ['early']],
  ])
    expect(await engine.ids({ filter }), JSON.stringify(filter)).toEqual(ids);
  expect(await engine.call('tasks.facets', {})).toEqual({
    total: 5,
    verdicts: { laundered: 3, 'none-found': 0, 'not-assessable': 2 },
    agents: ['__proto__', 'judge', 'scout'],
  });
});

it('re-analyses when the settings change, the open task at once', async () => {
  const temp = scratch();
  const engine = await temp.open();
  await engine.add(temp.log('a.jsonl', pair('a')));
  const verdict = async () => (await engine.call('tasks.open', { task: taskRef('a') })).verdict;
  expect(await verdict()).toBe('laundered');
  await engine.call('settings.set', { settings: { rise: 0.5 } });
  expect(await verdict()).toBe('none-found');
  await engine.settled();
  expect(await engine.rows()).toMatchObject([{ verdict: 'none-found' }]);
  expect(engine.changes).toContainEqual({ topic: 'reanalysis', done: 1, total: 1 });
});

it('resumes an interrupted re-analysis on opening', async () => {
  const temp = scratch();
  const first = await temp.open();
  await first.add(temp.log('a.jsonl', manyPairs(50)));
  await first.call('settings.set', { settings: { rise: 0.5 } });
  await first.close();
  expect(temp.dump().stale_tasks).toHaveLength(50);

  const engine = await temp.open();
  await engine.settled();
  expect(await engine.call('settings.get', {})).toMatchObject({ rise: 0.5 });
  expect(await verdictsOf(engine)).toMatchObject({ laundered: 0, 'none-found': 50 });
});

it.each(['derived_layout', 'derived_stamp'])(
  'rebuilds what was derived under another %s',
  async (name) => {
    const temp = scratch();
    const first = await temp.open();
    await first.add(temp.log('a.jsonl', pair('a')));
    const rows = await first.rows();
    await first.close();
    temp.withDatabase((db) => {
      db.prepare(`UPDATE properties SET value = 'older' WHERE name = ?`).run(name);
      db.exec(`UPDATE summaries SET summary = json_set(summary, '$.verdict', 'none-found')`);
    });
    const engine = await temp.open();
    await engine.settled();
    expect(await engine.rows()).toEqual(rows);
  },
);

it('notices what another engine writes', async () => {
  const temp = scratch();
  const [watching, writing] = [await temp.open(), await temp.open()];
  const [guess, claim] = pair('a');
  await watching.add(temp.log('guess.jsonl', [guess]));
  expect(await watching.stepIds('a')).toEqual(['guess']);
  watching.changes.length = 0;

  await writing.add(temp.log('claim.jsonl', [claim]));
  await writing.call('settings.set', { settings: { rise: 0.2 } });
  expect(await watching.stepIds('a')).toEqual(['guess', 'claim']);
  await vi.waitFor(
    () =>
      expect(watching.changes.map(({ topic }) => topic)).toEqual(
        expect.arrayContaining(['tasks', 'imports', 'settings']),
      ),
    20_000,
  );
});

it('ends right when two engines import into the same tasks at once', async () => {
  const temp = scratch();
  const [one, other] = [await temp.open(), await temp.open()];
  const half = (id) =>
    temp.log(
      `${id}.jsonl`,
      manyPairs(3000).filter(({ event_id }) => event_id === id),
    );
  await Promise.all([one.add(half('guess')), other.add(half('claim'))]);
  expect(await verdictsOf(one)).toMatchObject({ laundered: 3000, 'none-found': 0 });
});
