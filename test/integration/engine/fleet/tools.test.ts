import { expect, test } from 'vitest';
import { inventFleet } from '../../../../electron/host/samples/invented-fleet.ts';
import { OTHER_RULES, ruleNamed } from '../../../../shared/analysis/rules/index.ts';
import { ClusteredSum } from '../../../../shared/base/statistics/rate.ts';
import { hotspotsJson } from '../../../../shared/fleet/hotspots/output.ts';
import { hotspotsHeadline, launderingNote } from '../../../../shared/fleet/hotspots/sentences.ts';
import { pickRowStep } from '../../../../shared/fleet/hotspots/tools/drill-down.ts';
import { toolHotspotsTable } from '../../../../shared/fleet/hotspots/tools/output.ts';
import { shownTables } from '../../../../shared/fleet/hotspots/tools/shown-tables.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { fleetOf, inLogOrder } from './fleet.ts';
import { hotspotsOf } from './in-memory.ts';
import { chainOf } from './planted.ts';
import { toolFleet, toolRun } from './tool-runs.ts';

const words = wordsFor('en');
const fleet = await fleetOf(toolFleet());
const view = hotspotsOf(fleet);
const stepsBehind = ({ tasks, agent }, asked) =>
  inLogOrder(tasks)
    .map((task) => pickRowStep(task, asked, agent))
    .filter((step) => step !== false);
/** The fleet, with more facts for its first tasks. */
const adding = (...facts) => ({
  ...fleet,
  tasks: inLogOrder(fleet.tasks).map((task, index) => ({ ...task, ...facts[index] })),
});
const runNamed = (id) => inLogOrder(fleet.tasks).findIndex(({ task }) => task.id === id);

test('23 of 24 ranks above 1 of 1, and leads with the commonest error', () => {
  expect(hotspotsJson(view).tools).toMatchObject([
    { name: 'pay_invoice', calls: 36, errors: 24, tasks: 24, failed_tasks: 23, fails_more: true },
    { name: 'print_label', calls: 1, errors: 1, tasks: 1, failed_tasks: 1, fails_more: false },
    { name: 'find_order', calls: 80, errors: 0, failed_others: { of: 0, rate: null } },
  ]);
  expect(hotspotsHeadline(words, view)).toBe(
    '23 of the 24 runs that call “pay_invoice” failed, against 10 of the other 56. ' +
      'The commonest error, “card … declined for …”, occurs 24 times in 12 runs.',
  );
  expect(launderingNote(words, view)).toContain('No confidence is recorded');
});

test('versions and periods are compared: tools by calls, errors by runs', () => {
  const { tools, errors } = hotspotsJson(view);
  const lower = (first, second) => ({ first, second, change: 'lower' });
  expect(tools[0].comparison).toMatchObject(lower({ count: 24, of: 24 }, { count: 0, of: 12 }));
  expect(errors[0].comparison).toMatchObject(lower({ count: 12, of: 40 }, { count: 0, of: 40 }));
  const { sides } = hotspotsOf(fleet, { split: { at: Date.UTC(2026, 0, 1, 10) } }).errors[0];
  expect(sides).toMatchObject([
    { count: 10, of: 10 },
    { count: 2, of: 70 },
  ]);
});

test('every rate equals that of a plain pass over all the runs, clustered by item', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const runs = Array.from({ length: 90 }, (_, run) =>
    toolRun(
      `r${run}`,
      names.filter((_, tool) => (run * run + tool) % (tool + 3) < 2).map((name) => [name, name]),
      [true, false, false, undefined, true, true, false][(run * 5) % 7],
      { item_id: `item ${run % 17}`, version: ['v1', 'v2', 'v2', undefined][run % 4] },
    ),
  );
  const mixed = await fleetOf(runs.flat());
  const { errors } = hotspotsOf(mixed);
  expect(errors).toHaveLength(4);
  for (const { pattern, failed, failedOthers, sides } of errors) {
    const has = (task) => task.errors.some((error) => error.pattern === pattern);
    const rateOf = (among, value) => {
      const sum = new ClusteredSum();
      for (const task of mixed.tasks.filter(among)) sum.add(task.cluster, value(task));
      return sum.toRate();
    };
    const failures = (wanted) =>
      rateOf(
        (task) => task.correct !== null && has(task) === wanted,
        (task) => !task.correct,
      );
    expect([failed, failedOthers, ...sides]).toEqual([
      failures(true),
      failures(false),
      ...['v1', 'v2'].map((version) => rateOf((task) => task.version === version, has)),
    ]);
  }
});

test('with no outcomes, their columns are left out and nothing reads as zero failures', async () => {
  const bare = hotspotsOf(await fleetOf(toolFleet().filter(({ kind }) => kind !== 'outcome')));
  expect(shownTables(words, bare).map(({ columns }) => columns.map(({ title }) => title))).toEqual([
    ['Calls', 'Runs', 'Calls with an error'],
    ['Times', 'Runs'],
  ]);
  expect(hotspotsJson(bare).tools[0]).toMatchObject({ name: 'pay_invoice', failed_tasks: null });
  expect(hotspotsHeadline(words, bare)).toMatch(/^The commonest error/);
});

test('each figure has its runs behind it, on the step in question', () => {
  const tool = (figure, within?) =>
    stepsBehind(fleet, { table: 'tools', id: 'pay_invoice', figure, within });
  expect(tool('runs')).toEqual(Array(24).fill(2));
  expect(tool('failed')).toHaveLength(23);
  expect(tool('errors')).toHaveLength(12);
  expect(tool('errors', { split: view.split, side: 1 })).toEqual([]);
  expect(tool('failed-others')).toEqual(Array(10).fill(true));
  expect(stepsBehind(fleet, { table: 'errors', id: view.errors[1].id, figure: 'runs' })).toEqual([
    2,
  ]);
});

test('under a filter by agent, only that agent’s calls and errors count', async () => {
  const events = toolRun('t', [
    ['find_order', 'Gone'],
    ['pay_invoice', 'GONE'],
  ]);
  const byAgent = events.map((event) => ({ ...event, agent: event.name }));
  expect(hotspotsOf(await fleetOf(byAgent)).errors).toMatchObject([{ count: 2, tasks: 1 }]);
  expect(hotspotsOf(await fleetOf(byAgent, 'pay_invoice'))).toMatchObject({
    tools: [{ name: 'pay_invoice' }],
    errors: [{ count: 1, tools: ['pay_invoice'] }],
  });
});

test('findings go by tool and argument; a claim by its call, and an unranked rule last', () => {
  const [claim, minor] = ['claim', null].map((tier) =>
    OTHER_RULES.find((rule) => ruleNamed(rule).tier === tier),
  );
  const unranked = { rule: minor, step: 2, source: null, about: 'card' };
  const found = adding(
    { findings: [unranked, { rule: claim, step: 4, source: 3 }] },
    { findings: [unranked, { rule: claim, step: 4, source: null }] },
    { findings: [unranked, { rule: claim, step: 4, source: 2 }] },
  );
  const { findings } = hotspotsOf(found);
  expect(findings).toMatchObject([
    { rule: claim, tool: 'pay_invoice', tasks: 2 },
    { rule: claim, tool: 'Reply', tasks: 1 },
    { rule: minor, tool: 'pay_invoice', about: 'card', tasks: 3, minor: true },
  ]);
  expect(stepsBehind(found, { table: 'findings', id: findings[0].id, figure: 'runs' })).toEqual([
    4, 4,
  ]);
  const alone = { ...view, tools: [], errors: [], findings: findings.slice(2) };
  expect(hotspotsHeadline(words, alone)).not.toContain('finding');
});

test('differences go by tool and argument; those of runs that ended well stand apart', () => {
  const of = (kind, tool, step, paths = []) => ({ against: 'expected', kind, tool, step, paths });
  const facts = [
    { differences: [of('changed', 'pay_invoice', 2, ['amount', 'card'])] },
    { differences: [of('changed', 'pay_invoice', 3, ['amount']), of('missing', 'refund', null)] },
    { differences: [] },
  ];
  for (const id of ['run-20', 'run-21', 'run-22'])
    facts[runNamed(id)] = { differences: [of('extra', 'find_order', 1)] };
  const differing = adding(...facts);
  const ranked = hotspotsOf(differing);
  expect(hotspotsJson(ranked).differences).toMatchObject([
    { tool: 'pay_invoice', argument: 'amount', tasks: 2, comparison: { first: { of: 6 } } },
    { tool: 'pay_invoice', argument: 'card', tasks: 1 },
    { tool: 'refund', kind: 'missing', argument: null, tasks: 1 },
    { tool: 'find_order', tasks: 0, passing_tasks: 3 },
  ]);
  const behind = (row, figure) =>
    stepsBehind(differing, { table: 'differences', id: ranked.differences[row].id, figure });
  expect([behind(0, 'runs'), behind(2, 'runs')]).toEqual([[2, 3], [true]]);
  expect([behind(3, 'runs'), behind(3, 'ended-well')]).toEqual([[], [1, 1, 1]]);

  const headline = (differences) =>
    hotspotsHeadline(words, { ...ranked, tools: [], errors: [], differences });
  expect(headline(ranked.differences)).toContain('“pay_invoice”: amount not as expected');
  expect(headline(ranked.differences.slice(3))).not.toContain('difference');
});

test('laundering leads where it is found and much of the fleet can be assessed', async () => {
  const standing = async (events) => hotspotsOf(await fleetOf(events)).laundering;
  const guess = (to) =>
    chainOf('guess', [
      ['Guess', 0.4],
      ['Retell', to],
    ]);
  expect(await standing(inventFleet({ size: 60 }))).toBe('first');
  expect(await standing([...toolRun('t', [['find_order']]), ...guess(0.9)])).toBe('first');
  expect(await standing([...toolRun('t', [['find_order']]), ...guess(0.4)])).toBe('last');
  expect(await standing([...toolFleet(), ...guess(0.9)])).toBe('last');
});

test('a CSV with no rows has the same columns', () => {
  const { columns, rows } = toolHotspotsTable(view, 'errors');
  expect(rows[0].slice(0, 5)).toEqual(['card … declined for …', 'pay_invoice', 24, 12, 12]);
  expect(rows[0]).toHaveLength(columns.length);
  expect(toolHotspotsTable({ ...view, errors: [] }, 'errors')).toEqual({ columns, rows: [] });
});

corpusTest(
  'on tau-bench, the runs that book fail, and one error is commonest',
  async () => {
    const airline = hotspotsOf(await fleetOf(corpusPath('tau-bench', 'gpt-4o-airline.json')));
    const { tools, errors } = hotspotsJson(airline);
    expect(tools[0]).toMatchObject({ name: 'book_reservation', tasks: 24, failed_tasks: 23 });
    expect(errors[0]).toMatchObject({ tools: ['book_reservation'], count: 24, tasks: 13 });
    expect(errors).toHaveLength(8);
    expect(hotspotsHeadline(words, airline)).toMatch(/^23 of the 24 runs.*24 times in 13 runs\.$/);
  },
  120_000,
);

corpusTest(
  'on tau2-bench, no pattern keeps an id, however it is spelt',
  async () => {
    const path = corpusPath('tau2-bench', 'airline-qwen2.5-7b.json');
    const { errors } = hotspotsOf(await fleetOf(path));
    expect(errors.filter(({ pattern }) => /[\d_]|[A-Z]{2}/.test(pattern))).toEqual([]);
    expect(errors.filter(({ pattern }) => pattern.startsWith('Reservation'))).toHaveLength(1);
  },
  120_000,
);
