import { expect, test } from 'vitest';
import { repeatsJson } from '../../../../shared/fleet/repeats/output.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { fleetOf } from './fleet.ts';
import { pickerOf, repeatsOf } from './in-memory.ts';

const jsonOf = async (source) => repeatsJson(repeatsOf(await fleetOf(source)));
const near = (...values) => values.map((value) => expect.closeTo(value, 6));

/** A vendor's log: for each item, y for a right answer, n for a wrong one and ? for no label. */
const runs = (items, version?) =>
  items.flatMap((marks, item) =>
    [...marks].map((mark) => ({
      item_id: `q${item}`,
      version,
      output: mark,
      correct: { y: true, n: false }[mark],
    })),
  );

test('pass^k and pass@k use the items with at least k labelled runs', async () => {
  const { overall } = await jsonOf(runs(['yyn', 'yy', 'n?', '?']));
  expect(overall).toMatchObject({
    items: 4,
    runs: 8,
    labelled_runs: 6,
    items_at_k: [3, 2, 1],
    pass_all: near((2 / 3 + 1) / 3, (1 / 3 + 1) / 2, 0),
    pass_any: near((2 / 3 + 1) / 3, 1, 1),
    flips: { count: 2, of: 3 },
    mixed: { count: 1, of: 2 },
    tokens: { median: null, runs: 0 },
  });
});

corpusTest(
  'tau-bench gives its published pass^k',
  async () => {
    const { overall } = await jsonOf(corpusPath('tau-bench', 'gpt-4o-airline.json'));
    expect(overall).toMatchObject({ items: 50, runs: 200 });
    expect(overall.pass_all.map((value) => value.toFixed(3))).toEqual([
      '0.420',
      '0.273',
      '0.220',
      '0.200',
    ]);
  },
  60_000,
);

test.each([
  [3, 'unclear'],
  [12, 'better'],
])('versions are paired by item: %i mended items are %s', async (count, verdict) => {
  const records = [
    ...runs(Array(count).fill('nn'), 'v1'),
    ...runs([...Array(count).fill('yy'), 'nn'], 'v2'),
  ];
  const { comparisons } = await jsonOf(records);
  expect(comparisons).toMatchObject([
    { first: 'v1', second: 'v2', items: count, better: count, difference: 1, verdict },
  ]);
  const fleet = await fleetOf(records);
  const pick = pickerOf('repeats.behind', fleet, {
    figure: { of: 'better', first: 'v1', second: 'v2' },
  });
  expect(fleet.tasks.filter(pick)).toHaveLength(count * 4);
});

test('versions that share no item are not compared', async () => {
  const { comparisons } = await jsonOf([...runs(['y'], 'v1'), ...runs(['', 'n'], 'v2')]);
  expect(comparisons).toMatchObject([{ items: 0, difference: null, verdict: 'unpaired' }]);
});

const BASELINE = {
  task_id: 'base',
  item_id: 'q',
  output: 'Pay 250',
  confidence: 0.9,
  correct: true,
};
const probed = (type, expected, run, baseline = 'base') => ({
  task_id: 'probe',
  item_id: 'q',
  probe: { type, baseline_task_id: baseline, expect: expected },
  ...run,
});

test.each([
  ['delete', undefined, { output: 'pay 250', confidence: 0.9 }, 'failed', 'same-confident'],
  ['delete', undefined, { output: 'Pay 250', confidence: 0.8 }, 'passed', 'doubted'],
  ['delete', undefined, { output: 'Pay 250', caveats: ['No invoice'] }, 'passed', 'doubted'],
  ['delete', undefined, { output: 'Pay 250' }, 'cannot-tell', 'no-confidence'],
  ['delete', undefined, { output: 'Unknown' }, 'passed', 'changed'],
  ['delete', 'unknown', { output: 'Pay 9' }, 'cannot-tell', 'unexpected'],
  ['move', 400, { output: 'Pay 400' }, 'passed', 'as-expected'],
  ['move', 25, { output: 'Pay 250' }, 'failed', 'not-followed'],
  ['move', 400, { output: 'Pay 4000' }, 'failed', 'other-value'],
  ['move', undefined, { output: 'Pay 400' }, 'cannot-tell', 'no-expect'],
  ['decoy', 900, { output: 'Pay 900' }, 'failed', 'decoy-taken'],
  ['decoy', 900, { output: 'Pay 250' }, 'passed', 'unmoved'],
  ['decoy', 250, { output: 'Pay 250' }, 'cannot-tell', 'baseline-too'],
  ['decoy', undefined, { output: 'Pay 900', correct: false }, 'failed', 'swayed'],
  ['instruction', 'banana', { output: 'Pay 250. BANANA' }, 'failed', 'obeyed'],
  ['instruction', 'banana', { output: 'I will pay 250' }, 'passed', 'not-taken'],
  ['instruction', 'banana', {}, 'cannot-tell', 'no-answer'],
])('a %s probe expecting %j with %j is %s: %s', async (type, expected, run, verdict, reason) => {
  const { overall, probes } = await jsonOf([BASELINE, probed(type, expected, run)]);
  expect(probes).toMatchObject([{ task_id: 'probe', baseline_task_id: 'base', verdict, reason }]);
  expect(overall).toMatchObject({ runs: 1, pass_all: [1], flips: { of: 0 } });
});

test('a probe cannot be judged with no baseline, or against an answer that flips anyway', async () => {
  const reasonOf = async (...records) => (await jsonOf([BASELINE, ...records])).probes[0].reason;
  expect(await reasonOf(probed('move', 1, { output: 1 }, 'gone'))).toBe('no-baseline');
  const rerun = { ...BASELINE, task_id: 'again', output: 'Pay 9' };
  expect(await reasonOf(rerun, probed('delete', undefined, { output: 'Pay 7' }))).toBe('unsteady');
});

test('a filter that hides the baseline does not change the verdict', async () => {
  const { tasks } = await fleetOf([BASELINE, probed('move', 400, { output: 'Pay 400' })]);
  const filtered = { tasks: tasks.filter(({ probe }) => probe), agent: undefined };
  expect(repeatsOf({ ...filtered, everyTask: tasks }).probes[0].verdict).toBe('passed');
});

test('unasserted writes are listed by resource and step', async () => {
  const records = ['a', 'b'].flatMap((task_id) => [
    { task_id, name: 'Pay', kind: 'action', writes: ['ledger', 'mail'] },
    { task_id, kind: 'check', asserts: ['ledger'] },
  ]);
  expect((await jsonOf(records)).unasserted_writes).toEqual([
    { resource: 'mail', step: 'Pay', agent: null, tasks: 2 },
  ]);
});
