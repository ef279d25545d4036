import { describe, expect, test } from 'vitest';
import { claim, claimsWorkspace, day, EVERY_CLAIM, idsOf, ref } from './claims.ts';
import { CHECKED, covered, narrowedTo } from './questions.ts';
import { emptyWorkspace, HAS_IMPORTS } from './workspace.ts';

async function listed({ call }, filter) {
  const { total, rows } = await call('tasks.list', { filter, sort: 'id' });
  expect(total).toBe(rows.length);
  return rows.map(({ task }) => task.id);
}

async function audited({ call }, filter) {
  return idsOf((await call('hotspots.behind', { filter, figure: 'steps' })).tasks).sort();
}

const TIMED = EVERY_CLAIM.filter((id) => id !== 'c1');

describe('the fleet commands and the list agree', () => {
  test.each([
    ['no condition keeps all', {}, EVERY_CLAIM],
    ['an undefined condition is none', { since: undefined, agent: undefined }, EVERY_CLAIM],
    ['a period holds its start', { since: day(5) }, ['b2', 'c2', 'd2']],
    ['a period holds nothing earlier', { since: day(5) + 1 }, ['c2', 'd2']],
    ['a period leaves out its end', { until: day(3) }, ['a1', 'b1']],
    ['a period holds the moment before its end', { until: day(3) + 1 }, ['a1', 'a2', 'b1']],
    ['a period has both ends', { since: day(2), until: day(5) }, ['a2', 'b1', 'd1']],
    ['a period of no length is empty', { since: day(2), until: day(2) }, []],
    ['a period that runs backwards is empty', { since: day(5), until: day(2) }, []],
    ['a task with no time is after no time, not even 0', { since: 0 }, TIMED],
    ['a task with no time is before no time', { until: day(31) }, TIMED],
    ['an end at 0 is a condition', { until: 0 }, []],
    ['a version', { version: 'old' }, ['a1', 'b1', 'c1', 'd1']],
    ['a version in other letters is another', { version: 'OLD' }, []],
    ['an empty version is a condition', { version: '' }, []],
    ['an agent', { agent: 'deputy' }, ['b2', 'c1', 'c2']],
    ['part of an agent’s name is another', { agent: 'dep' }, []],
    ['an empty agent is a condition', { agent: '' }, []],
    ['a task', { taskId: 'c1' }, ['c1']],
    ['part of a task’s id is another', { taskId: 'c' }, []],
    ['an empty id is a condition', { taskId: '' }, []],
    ['an import that does not exist is empty', { importId: 0 }, []],
    ['all conditions must hold', { version: 'new', agent: 'judge', since: day(4) }, ['d2']],
  ])('%s', async (_, filter, ids) => {
    const workspace = await claimsWorkspace(CHECKED);
    expect(await covered(workspace, filter)).toEqual(narrowedTo(ids));
    expect(await listed(workspace, filter)).toEqual(ids);
  });

  test.runIf(HAS_IMPORTS)('an import keeps the tasks that it has any record of', async () => {
    const workspace = await claimsWorkspace(CHECKED);
    const { first, second, add } = workspace;
    const late = await add('late.jsonl', [
      { task_id: 'd2', event_id: 'late', kind: 'outcome', correct: true },
    ]);
    for (const [filter, ids] of [
      [{ importId: first }, ['a1', 'b1', 'c1', 'd1']],
      [{ importId: second }, ['a2', 'b2', 'c2', 'd2']],
      [{ importId: late }, ['d2']],
      [{ importId: second, agent: 'deputy' }, ['b2', 'c2']],
    ]) {
      expect(await covered(workspace, filter)).toEqual(narrowedTo(ids));
      expect(await listed(workspace, filter)).toEqual(ids);
    }
  });

  test.runIf(HAS_IMPORTS)('an id keeps that task of every namespace', async () => {
    const workspace = await claimsWorkspace(CHECKED);
    const again = claim('a1', 'old', 9, 'judge', 0.9, true, 'approve');
    await workspace.add('again.jsonl', again, { namespace: 'again' });
    expect(await covered(workspace, { taskId: 'a1' })).toEqual(narrowedTo(['a1', 'a1']));
    expect(await listed(workspace, { taskId: 'a1' })).toEqual(['a1', 'a1']);
    expect(await listed(workspace, { inNamespace: 'again' })).toEqual(['a1']);
    expect(await listed(workspace, { inNamespace: '' })).toEqual(EVERY_CLAIM);
  });

  test('a task’s time is that of its earliest step, even an internal span', async () => {
    const workspace = await emptyWorkspace();
    await workspace.add('long.jsonl', [
      { task_id: 't', event_id: 'answer', timestamp: day(3) },
      { task_id: 't', event_id: 'connect', timestamp: day(1), plumbing: true },
    ]);
    for (const [filter, ids] of [
      [{ until: day(2) }, ['t']],
      [{ since: day(2) }, []],
    ]) {
      expect(await audited(workspace, filter)).toEqual(ids);
      expect(await listed(workspace, filter)).toEqual(ids);
    }
  });
});

describe('versions and agents', () => {
  async function workspaceOf(...steps) {
    const workspace = await emptyWorkspace();
    await workspace.add(
      'task.jsonl',
      steps.map((step) => ({ task_id: 't', ...step })),
    );
    return async (filter) => ({
      fleet: await audited(workspace, filter),
      list: await listed(workspace, filter),
    });
  }
  const [BOTH, NEITHER] = [
    { fleet: ['t'], list: ['t'] },
    { fleet: [], list: [] },
  ];

  test('a run that two versions served is the first’s', async () => {
    const matches = await workspaceOf(
      { event_id: 'ask', version: 'old' },
      { event_id: 'answer', parent_id: 'ask', version: 'new' },
    );
    expect(await matches({ version: 'old' })).toEqual(BOTH);
    expect(await matches({ version: 'new' })).toEqual(NEITHER);
  });

  test('two versions’ runs under one id are neither’s', async () => {
    const matches = await workspaceOf(
      { event_id: 'first', name: 'answer', item_id: 'i', version: 'old' },
      { event_id: 'second', name: 'answer', item_id: 'i', version: 'new' },
    );
    expect(await matches({ version: 'old' })).toEqual(NEITHER);
    expect(await matches({ version: 'new' })).toEqual(NEITHER);
  });

  test('the agent of an internal span does not count', async () => {
    const matches = await workspaceOf(
      { event_id: 'connect', agent: 'proxy', plumbing: true },
      { event_id: 'answer', agent: 'judge' },
    );
    expect(await matches({ agent: 'judge' })).toEqual(BOTH);
    expect(await matches({ agent: 'proxy' })).toEqual(NEITHER);
  });

  test('a task’s agents count past the hundredth', async () => {
    const matches = await workspaceOf(
      ...Array.from({ length: 101 }, (_, n) => ({ event_id: `e${n}`, agent: `agent ${n + 1}` })),
    );
    expect(await matches({ agent: 'agent 100' })).toEqual(BOTH);
    expect(await matches({ agent: 'agent 101' })).toEqual(BOTH);
    expect(await matches({ agent: 'agent 102' })).toEqual(NEITHER);
  });

  test('in the fleet, an agent also narrows the steps that count', async () => {
    const { call } = await claimsWorkspace();
    const filter = { agent: 'scout' };
    expect(await call('hotspots.get', { filter })).toMatchObject({
      facets: { tasks: 8 },
      overall: { steps: 8, flagged: { count: 0 } },
      tools: [],
    });
    expect((await call('oversight.get', { filter })).overall.reviews).toBe(0);
    expect(await call('calibration.get', { filter })).toMatchObject({
      stated: 8,
      overall: { accuracy: { of: 0 } },
    });
    expect(await listed({ call }, { ...filter, verdicts: ['laundered'] })).toHaveLength(4);
  });

  test.each([
    ['hotspots.get', { before: 0 }],
    ['hotspots.get', { onlyId: 'a1' }],
    ['hotspots.get', { outcomes: ['wrong'] }],
  ])('%s does not take %j', async (name, filter) => {
    const { call } = await emptyWorkspace();
    await expect(call(name, { filter })).rejects.toMatchObject({
      reason: { key: 'engine.badInput' },
    });
  });
});

describe('the list’s own conditions', () => {
  const among = (...tasks) => ({ among: { label: 'Chosen', tasks } });

  test.each([
    [{ verdicts: ['laundered'] }, ['a1', 'a2', 'c1', 'c2']],
    [{ verdicts: ['none-found', 'not-assessable'] }, ['b1', 'b2', 'd1', 'd2']],
    [{ verdicts: [] }, []],
    [{ before: day(3) }, ['a1', 'b1']],
    [{ onlyId: 'c1' }, ['c1']],
    [{ outcomes: ['wrong'] }, ['a1', 'a2', 'c2']],
    [{ outcomes: ['right', 'unknown'] }, ['b1', 'b2', 'c1', 'd1', 'd2']],
    [{ outcomes: [] }, []],
    [{ confidence: { from: 0.8, to: 0.9 } }, ['a2', 'c1']],
    [{ confidence: { from: 0.56, to: 0.69 } }, []],
    [{ text: '' }, EVERY_CLAIM],
    [{ text: 'not found' }, ['a1', 'a2']],
    [{ text: 'not found', version: 'new' }, ['a2']],
    [among(ref('d2'), ref('a1'), ref('b1', 'elsewhere')), ['a1', 'd2']],
    [among(), []],
    [{ rules: [] }, []],
  ])('%j', async (filter, ids) => {
    const workspace = await claimsWorkspace();
    await workspace.call('search.index');
    expect(await listed(workspace, filter)).toEqual(ids);
  });

  test('rules, fields, low confidence, warnings and dismissals', async () => {
    const workspace = await emptyWorkspace();
    const { add, call } = workspace;
    await call('settings.set', { settings: CHECKED });
    await add('odd.jsonl', [
      { task_id: 'breach', event_id: 'e', kind: 'tool', name: 'lookup', output: 'covered' },
      { task_id: 'north', event_id: 'e', fields: { region: 'North' }, confidence: 0.9 },
      { task_id: 'south', event_id: 'e', fields: { region: 'South' }, confidence: 0.3 },
      { task_id: 'orphan', event_id: 'e', parent_id: 'absent' },
    ]);
    const breaches = { rules: ['check-failed'] };
    expect(await listed(workspace, breaches)).toEqual(['breach']);
    expect(await listed(workspace, { field: { name: 'region' } })).toEqual(['north', 'south']);
    expect(await listed(workspace, { field: { name: 'region', value: 'NORTH' } })).toEqual([
      'north',
    ]);
    expect(await listed(workspace, { field: { name: 'region', value: '' } })).toEqual([]);
    expect(await listed(workspace, { lowConfidence: true })).toEqual(['south']);
    expect(await listed(workspace, { warned: true })).toEqual(['orphan']);
    expect(await listed(workspace, { dismissed: true })).toEqual([]);

    await call('conclusions.edit', {
      task: ref('breach'),
      edit: {
        kind: 'ruling',
        finding: { eventId: 'e', rule: 'check-failed', field: 'no look-ups' },
        ruling: { verdict: 'dismissed', reason: 'Allowed here' },
      },
    });
    expect(await listed(workspace, { dismissed: true })).toEqual(['breach']);
    expect(await listed(workspace, breaches)).toEqual([]);
  });

  test.each([
    ['oldest', ['a1', 'b1', 'a2', 'd1', 'b2', 'c2', 'd2', 'c1']],
    ['newest', ['d2', 'c2', 'b2', 'd1', 'a2', 'b1', 'a1', 'c1']],
  ])('%s first ends with the task that has no time, and pages', async (sort, ids) => {
    const { call } = await claimsWorkspace();
    const page = await call('tasks.list', { sort, offset: 5, limit: 3 });
    expect(page).toMatchObject({ total: 8, rows: ids.slice(5).map((id) => ({ task: ref(id) })) });
    for (const [index, id] of ids.entries())
      expect(await call('tasks.place', { sort, task: ref(id) })).toBe(index);
  });
});
