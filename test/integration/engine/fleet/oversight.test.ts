import { expect, test } from 'vitest';
import { toCsv } from '../../../../shared/base/csv.ts';
import {
  noticesOf,
  oversightHeadline,
  reviewTime,
} from '../../../../shared/fleet/oversight/describe.ts';
import { oversightJson, oversightTable } from '../../../../shared/fleet/oversight/output.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { fleetOf, inLogOrder } from './fleet.ts';
import { calibrationOf, oversightOf, pickerOf } from './in-memory.ts';

const words = wordsFor('en');
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
const share = ({ count, of }) => [count, of];
const behind = (fleet, figure) => {
  const pick = pickerOf('oversight.behind', fleet, { figure });
  return inLogOrder(fleet.tasks)
    .filter((task) => pick(task) >= 0)
    .map(({ task }) => task.id);
};

/** A decision, and the steps that follow it in a line. */
function claim(task_id, decision, ...rest) {
  return [
    { kind: 'decision', name: 'Decide', agent: 'judge', output: 'pay', ...decision },
    ...rest,
  ].map((step, index) => ({
    task_id,
    event_id: `e${index}`,
    parent_id: index ? `e${index - 1}` : undefined,
    ...step,
  }));
}
const review = (human_action, review_seconds, more?) => ({
  kind: 'review',
  reviewer: 'A',
  human_action,
  review_seconds,
  ...more,
});
const [RED, PAY] = [{ risk_tier: 'red' }, { kind: 'action', name: 'Pay' }];

const MIXED = [
  ...claim('agreed', RED, review('approve', 60), PAY),
  ...claim('changed', RED, review('change_decision', 180, { human_reason_tag: '=policy' })),
  ...claim('stamped', { ...RED, correct: false }, review('approve', 1), PAY),
  ...claim('late', {}, review(undefined, 900, { status: 'timeout', reviewer: '__proto__' })),
  ...claim('untimed', {}, review('reject', undefined, { human_reason_tag: '=policy' })),
  ...claim('skipped', RED, PAY),
];

test('each rate has its own denominator', async () => {
  const { overall, groups } = oversightOf(await fleetOf(MIXED));
  expect(overall).toMatchObject({
    reviews: 5,
    medianMinutes: 1,
    timed: 3,
    reasons: [{ tag: '=policy', count: 2 }],
  });
  expect(share(overall.overturned)).toEqual([2, 4]);
  expect(overall.overturned.low).toBeCloseTo(0.15, 3);
  expect(share(overall.agreement)).toEqual([1, 3]);
  expect(share(overall.rubberStamps)).toEqual([1, 3]);
  expect(share(overall.timeouts)).toEqual([1, 5]);
  expect(share(overall.missed)).toEqual([1, 1]);
  expect(share(overall.skipped)).toEqual([2, 3]);
  const volumes = (rows) => rows.map(({ name, reviews }) => [name, reviews]);
  expect(volumes(groups.step)).toEqual([['Decide', 5]]);
  expect(volumes(groups.tier)).toEqual([
    ['red', 3],
    [null, 2],
  ]);
  expect(volumes(groups.reviewer)).toEqual([
    ['A', 4],
    ['__proto__', 1],
  ]);
  expect(groups.reviewer[1].overturned.rate).toBeNull();
});

test('a figure leads to the tasks that it counted', async () => {
  const fleet = await fleetOf(MIXED);
  const group = { by: 'tier', key: 'red' };
  expect(behind(fleet, { of: 'reviews', measure: 'overturned', group })).toEqual(['changed']);
  expect(behind(fleet, { of: 'reviews', measure: 'skipped' })).toEqual(['stamped', 'skipped']);
  expect(behind(fleet, { of: 'reviews', measure: 'reviews', tag: '=policy' })).toEqual([
    'changed',
    'untimed',
  ]);
});

test('only the chosen agent’s gates count, and a tag never runs as a formula', async () => {
  expect(oversightOf(await fleetOf(MIXED, 'other')).overall.reviews).toBe(0);
  expect(toCsv(oversightTable(oversightOf(await fleetOf(MIXED, 'judge'))))).toContain(
    ",'=policy (2)",
  );
});

test('a log of lone reviews gives agreement in shadow mode', async () => {
  const records = ['Pay', 'pay', 'deny', 'pay'].map((human_decision) => ({
    agent_decision: 'pay',
    human_decision,
  }));
  const { overall, by_step } = oversightJson(oversightOf(await fleetOf(records)));
  expect(overall).toMatchObject({
    reviews: 4,
    agreement: { count: 3, of: 4 },
    rubber_stamps: { rate: null },
    median_minutes: null,
  });
  expect(by_step).toHaveLength(1);
});

// Wilson's upper bound for none of n is 3.84 / (n + 3.84), which passes 10% at 35.
test.each([
  [34, 0],
  [35, 1],
])('%i approvals out of as many show %i idle gates', async (count, idle) => {
  const fleet = await fleetOf(times(count, (n) => claim(`t${n}`, {}, review('approve', 30))));
  expect(oversightOf(fleet).idleGates).toHaveLength(idle);
});

test.each([
  [2, 2, [], 0],
  [6, 50, [], 0],
  [8, 20, [], 1],
  [8, 20, [review('approve', 30)], 0],
  [8, 20, [{ kind: 'outcome' }, review('reject', 30)], 1],
])('%i wrong of %i, followed by %j, shows %i ungated steps', async (wrong, of, after, shown) => {
  const fleet = await fleetOf(times(of, (n) => claim(`t${n}`, { correct: n >= wrong }, ...after)));
  const { ungated } = oversightOf(fleet);
  expect(ungated).toHaveLength(shown);
  for (const { key } of ungated) expect(behind(fleet, { of: 'ungated', key })).toHaveLength(wrong);
});

test('a run of rubber stamps is one reviewer’s, in order of time', async () => {
  const lengths = [1, 1, 40, 1, 1, 1, 1, 40, 1];
  const at = (n, second) => ({ timestamp: `2026-03-01T10:0${n}:${second}Z` });
  const records = times(lengths.length, (n) => [
    ...claim(`a${n}`, {}, review('approve', lengths[n], at(n, '00'))),
    ...claim(`b${n}`, {}, review('approve', 40, { reviewer: 'B', ...at(n, '30') })),
  ]);
  const fleet = await fleetOf(records.reverse());
  const { stampRuns } = oversightOf(fleet);
  expect(stampRuns).toMatchObject([{ reviewer: 'A', length: 4 }]);
  expect(behind(fleet, { of: 'stamp-run', ...stampRuns[0] }).sort()).toEqual([
    'a3',
    'a4',
    'a5',
    'a6',
  ]);
});

test('two gates on one decision are each judged, and the decision counts once', async () => {
  const fleet = await fleetOf('test/cases/faults/two-gates.jsonl');
  const oversight = oversightOf(fleet);
  expect(oversightHeadline(words, oversight)).toContain('overturned 50 of 200 decisions');
  expect(share(oversight.overall.agreement)).toEqual([150, 200]);
  expect(oversight.groups.gate.map(({ gate, overturned }) => [gate, ...share(overturned)])).toEqual(
    [
      ['Credit check', 50, 200],
      ['Second sign-off', 0, 150],
    ],
  );
  const [idle, ...others] = noticesOf(words, oversight);
  expect(others).toEqual([]);
  expect(idle.text).toContain('Second sign-off ruled on Approve loan (lender) 150 times');
  expect(behind(fleet, idle.figure)).toHaveLength(150);
  expect(oversightJson(oversight).idle_gates).toMatchObject([
    { name: 'Approve loan', gate: 'Second sign-off' },
  ]);
});

test('a decision that either gate overturns is overturned, and one that both miss is one miss', async () => {
  const fleet = await fleetOf([
    ...claim('caught', {}, review('approve', 30), review('reject', 30)),
    ...claim('missed', { correct: false }, review('approve', 30), review('approve', 30)),
  ]);
  const { overall } = oversightOf(fleet);
  expect([overall.overturned, overall.agreement, overall.missed].map(share)).toEqual([
    [1, 2],
    [1, 2],
    [1, 1],
  ]);
  expect(behind(fleet, { of: 'reviews', measure: 'agreement' })).toEqual(['missed']);
});

test('the length of a review is given in a unit that fits it', async () => {
  const timeOf = async (seconds) =>
    reviewTime(
      words,
      oversightOf(await fleetOf(claim('t', {}, review('approve', seconds)))).overall,
    );
  expect([await timeOf(1), await timeOf(200), await timeOf(7200)]).toEqual([
    '1 sec',
    '3.3 mins',
    '2 hours',
  ]);
});

test('a second gate is about the decision on its own branch', async () => {
  const step = (event_id, parent_id, rest) => ({ task_id: 't', event_id, parent_id, ...rest });
  const { groups } = oversightOf(
    await fleetOf([
      step('Lend', undefined, { kind: 'decision' }),
      step('Price', undefined, { kind: 'decision' }),
      step('a', 'Lend', review('approve', 30)),
      step('b', 'Price', review('approve', 30)),
      step('c', 'a', review('reject', 30)),
    ]),
  );
  expect(groups.step.map(({ name, overturned }) => [name, overturned.count])).toEqual([
    ['Lend', 1],
    ['Price', 0],
  ]);
});

test('reviews that are named after their verdict are one gate', async () => {
  const records = times(100, (n) => {
    const verdict = n % 2 ? 'Approved' : 'Rejected';
    return claim(`t${n}`, {}, review(verdict, 30, { name: verdict }));
  });
  expect(oversightOf(await fleetOf(records)).idleGates).toEqual([]);
});

const ASK = { kind: 'input', name: 'Ask', output: 'Where is my parcel?' };
const REPLY = { kind: 'output', name: 'Reply', output: 'Here you are.' };
const DECIDE = { kind: 'decision', name: 'Decide', output: 'refund' };
const tool = (name) => ({ kind: 'tool', name, output: 'ok' });

test.each([
  ['a lone answer', [ASK, tool('get_order'), REPLY], ['Reply']],
  ['a decision, and not the message that tells of it', [ASK, DECIDE, REPLY], ['Decide']],
  ['no message that follows an action', [ASK, tool('cancel_order'), REPLY], []],
  ['no message that follows a call of unknown effect', [ASK, tool('shell'), REPLY], []],
  ['no one turn of a conversation', [ASK, REPLY, ASK, REPLY], []],
  [
    'a stated decision, and not a confident report of the action',
    [{ ...DECIDE, confidence: 0.7 }, PAY, { ...REPLY, confidence: 0.99 }],
    ['Decide'],
  ],
])('a task’s failure falls on %s', async (_, steps, blamed) => {
  const records = times(10, (n) =>
    [...steps, { kind: 'outcome', correct: false }].map((step) => ({ task_id: `t${n}`, ...step })),
  );
  const fleet = await fleetOf(records);
  expect(oversightOf(fleet).ungated.map(({ name }) => name)).toEqual(blamed);
  for (const { slice } of calibrationOf(fleet).groups.step) expect(blamed).toContain(slice.step);
});

corpusTest(
  'tau-bench’s failures are not pinned on the closing message',
  async () => {
    const fleet = await fleetOf(corpusPath('tau-bench', 'gpt-4o-airline.json'));
    expect(oversightOf(fleet).ungated).toEqual([]);
  },
  60_000,
);
