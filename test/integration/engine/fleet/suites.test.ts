import { expect, test } from 'vitest';
import { passTable, repeatsJson } from '../../../../shared/fleet/repeats/output.ts';
import { scratch, taskRef } from '../scratch.ts';
import { AIRLINE, results, RETAIL } from './results.ts';

const POLICY = '# Airline Agent Policy\n\nBe brief.';
const airline = results(AIRLINE, POLICY);
const without = (runs) => runs.map((run) => ({ ...run, info: undefined }));

/** Files by `name`, or by `namespace/name`. */
async function workspaceOf(files) {
  const { log, open } = scratch();
  const engine = await open();
  for (const [path, runs] of Object.entries<object[]>(files)) {
    const namespace = path.split('/').at(-2) ?? '';
    await engine.add(log(`${path}.json`, runs), { namespace });
  }
  const repeats = await engine.call('repeats.get', {});
  const sizes = repeats.suites.map(({ overall }) => [overall.items, overall.runs]);
  return { engine, repeats, sizes };
}

test.each([
  ['in another namespace', { 'new/a': airline }],
  ['with an edited prompt', { b: results(AIRLINE, '# Flight desk\n\nBe kind.') }],
  ['with no prompt', { b: results(AIRLINE) }],
  ['with no answer key or instructions', { b: without(airline) }],
  [
    'with no instructions and a revised heading',
    { b: without(results(AIRLINE, '# Airline agent policy (v2)')) },
  ],
  ['cut in two by item', { b: airline.slice(0, 2), c: airline.slice(2) }],
  [
    'with a run that crashed',
    { b: airline.with(5, { task_id: 2, trial: 1, reward: 0, info: { error: 'x' }, traj: [] }) },
  ],
])('a copy %s shares its items', async (_, files) => {
  expect((await workspaceOf({ a: airline, ...files })).sizes).toEqual([[3, 12]]);
});

test('the two halves of a file are one suite', async () => {
  const { sizes } = await workspaceOf({ a: airline.slice(0, 2), b: airline.slice(2) });
  expect(sizes).toEqual([[3, 6]]);
});

const both = (prompt) => [results(AIRLINE, prompt), results(RETAIL, prompt)];

test.each([
  ['their own prompts', [airline, results(RETAIL, '# Retail agent policy')]],
  ['no prompts', both(undefined)],
  ['one generic prompt', both('You are a helpful assistant.')],
  ['one heading', both('# Acme help desk')],
  ['one generic heading and no instructions', both('# Agent policy').map(without)],
])('suites with %s stay apart', async (_, [a, b]) => {
  const { engine, repeats, sizes } = await workspaceOf({ a, b });
  expect(sizes).toEqual([
    [3, 6],
    [3, 6],
  ]);
  expect(new Set(repeats.suites.map(({ suite }) => suite)).size).toBe(2);
  const found = await engine.call('compare.suggest', { task: taskRef('task-2-trial-1@b') });
  expect(found.filter(({ sameItem }) => sameItem).map(({ task }) => task.id)).toEqual([
    'task-2-trial-0@b',
  ]);
  expect(found.filter(({ task }) => task.id.endsWith('@a'))).toEqual([]);
});

test('a copy that could be of either suite joins neither', async () => {
  const [a, b] = both('# Acme help desk');
  expect((await workspaceOf({ a, b, c: without(a) })).sizes).toHaveLength(3);
});

test('one file may hold two suites', async () => {
  const { repeats } = await workspaceOf({ a: [...airline, ...results(RETAIL, '# Retail')] });
  expect(repeats.suites.map(({ suite }) => suite)).toEqual(['Airline Agent Policy', 'Retail']);
});

test('an id that came to ask for something else is another item of the suite', async () => {
  const b = results(AIRLINE.with(2, 'Ask for a window seat.'), POLICY);
  expect((await workspaceOf({ a: airline, b })).sizes).toEqual([[4, 12]]);
});

test('Compare and a filtered view see the suites that all the tasks show', async () => {
  const b = without(airline).map((run) => ({ ...run, version: '2' }));
  const { engine } = await workspaceOf({ a: airline, b });
  const found = await engine.call('compare.suggest', { task: taskRef('task-2-trial-1@b') });
  expect(found.filter(({ sameItem }) => sameItem)).toHaveLength(3);
  const { items } = await engine.call('repeats.get', { filter: { version: '2' } });
  expect(items.map(({ runs }) => runs)).toEqual([2, 2, 2]);
  const { tasks } = await engine.call('repeats.behind', {
    figure: { of: 'item', key: items[0].key },
  });
  expect(tasks).toHaveLength(4);
});

test('native runs share items across namespaces, within the suite that they name', async () => {
  const run = (task_id, version, correct, suite?) => ({
    task_id,
    item_id: '2',
    output: 'x',
    version,
    correct,
    suite,
  });
  const { engine, repeats } = await workspaceOf({
    'old/a': [run('t', '1', false), run('u', '1', true, 'shop')],
    'new/a': [run('t', '2', true)],
  });
  expect(repeatsJson(repeats).suites).toMatchObject([
    { suite: null, overall: { pass_all: [0.5, 0] }, comparisons: [{ items: 1, better: 1 }] },
    { suite: 'shop', overall: { pass_all: [1] }, comparisons: [] },
  ]);
  const rows = passTable(repeats).rows.filter((row) => row.at(-1) === 'shop');
  expect(rows.map(([scope]) => scope)).toEqual(['suite', 'suite-version']);
  const { tasks } = await engine.call('repeats.behind', { figure: { of: 'runs' }, suite: 'shop' });
  expect(tasks).toEqual([taskRef('u', 'old')]);
});
