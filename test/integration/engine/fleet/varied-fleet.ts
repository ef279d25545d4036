// An invented fleet with something of all that the views count, and the questions to ask of it.
import { seeded } from '../../../bench/generate.ts';
import { AIRLINE, results } from './results.ts';
import { toolRun } from './tool-runs.ts';

export const [START, DAY] = [Date.UTC(2026, 0, 1), 86_400_000];
export const CHECKS = [{ type: 'never', tool: 'print_label', name: 'no labels' }];
export const UNNAMED_SUITE = results(AIRLINE, '# Airline policy');

/** Four busy days, then a month of quiet ones. Some items run within a minute, and some all month. */
export function variedRuns(count, { seed = 1, prefix = 'run' } = {}) {
  const random = seeded(seed);
  const oneOf = (...choices) => choices[Math.floor(random() * choices.length)];
  const anyTime = () => START + Math.floor(random() * oneOf(4, 34) * DAY);
  let itemTime;

  return Array.from({ length: count }, (_, run) => {
    if (run % 4 === 0) itemTime = anyTime();
    const [item_id, time] = oneOf(
      [undefined, anyTime()],
      [undefined, oneOf(anyTime(), undefined)],
      [`lasting-${run % 7}`, anyTime()],
      ...Array(4).fill([`${prefix}-item-${run >> 2}`, itemTime + (run % 4) * 1000]),
    );
    const task_id = `${prefix}-${run}`;
    const version = oneOf('v1', 'v2', 'v2', time > START + 9 * DAY ? 'v3' : undefined);
    const shared = {
      item_id,
      version,
      suite: item_id && oneOf('claims', 'claims', 'claims', undefined),
    };
    const correct = oneOf(true, true, false, undefined);
    const events = (run >> 2) % 2 ? conversation(task_id, correct) : pipeline(task_id, correct);
    if (run % 37 === 36)
      events[0].probe = {
        type: oneOf('delete', 'decoy'),
        baseline_task_id: `${prefix}-${run - 24}`,
      };
    return events.map((event, step) => ({
      ...shared,
      ...event,
      tokens: Math.floor(random() * 40),
      timestamp: time && new Date(time + step * oneOf(900, 1000)).toISOString(),
    }));
  }).flat();

  function conversation(task_id, correct) {
    const call = () => [
      oneOf('find_order', 'find_order', 'pay_invoice', 'print_label'),
      oneOf(undefined, undefined, undefined, 'Card 4177 declined', 'CARD 12 DECLINED', 'Offline'),
    ];
    return toolRun(task_id, Array.from({ length: oneOf(0, 1, 2, 4) }, call), correct).map(
      (event) => ({
        ...event,
        name: { Ask: 'User message', Reply: 'Assistant reply' }[event.name] ?? event.name,
        agent: event.kind === 'tool' ? oneOf('clerk', 'clerk', 'cashier') : 'clerk',
      }),
    );
  }

  function pipeline(task_id, correct) {
    const confidence = (least) => Math.round(1000 * (least + random() * (1 - least))) / 1000;
    const review = {
      kind: 'review',
      name: oneOf('Sign off', 'Spot check'),
      reviewer: oneOf('A', 'B', '__proto__', undefined),
      human_action: oneOf('approve', 'approve', 'approve', 'reject'),
      human_reason_tag: oneOf('policy', 'amount', undefined),
      review_seconds: oneOf(1, 1, 1, 20 + random() * 200),
    };
    return [
      {
        name: oneOf('Read', 'Listen'),
        agent: 'scout',
        confidence: confidence(0.3),
        correct: oneOf(true, false, undefined),
      },
      { name: 'Sum up', agent: oneOf('scout', 'judge', undefined), confidence: confidence(0.5) },
      {
        name: 'Decide',
        kind: 'decision',
        agent: 'judge',
        output: oneOf('pay', 'deny'),
        confidence: confidence(0.6),
        risk_tier: oneOf('red', 'green'),
      },
      ...oneOf([review], [review], []),
      { name: 'Pay', kind: 'action', agent: 'cashier', writes: ['ledger', oneOf('mail', 'bank')] },
      { kind: 'check', asserts: ['ledger'] },
      { kind: 'outcome', correct },
    ].map((event, step) => ({
      task_id,
      event_id: `e${step}`,
      parent_id: step ? `e${step - 1}` : undefined,
      ...event,
    }));
  }
}

export const FILTERS = [
  {},
  { version: 'v2' },
  { agent: 'judge' },
  { agent: 'cashier', version: 'v1' },
  { importId: 2 },
  { since: START + 2 * DAY },
  { since: START + DAY / 3, until: START + 2.5 * DAY, agent: 'clerk' },
  { until: START + 20 * DAY, version: 'v3', importId: 1 },
  { taskId: 'run-17' },
  { version: 'none such' },
];

const near = { step: 'Decide', atLeast: 75, below: 86 };

export const QUERIES = [
  ['hotspots.get', {}],
  ['hotspots.get', { by: 'agent', split: { at: START + 2.3 * DAY } }],
  ['hotspots.get', { by: 'pair', split: { versions: ['v3', 'v1'] } }],
  ['calibration.get', {}],
  ['calibration.get', { selection: { labels: ['review', 'step'] } }],
  ['calibration.get', { selection: { agent: 'judge' } }],
  ['calibration.get', { selection: { version: null } }],
  ['calibration.get', { selection: { version: 'v1', since: START + DAY, until: START + 8 * DAY } }],
  ['calibration.trade', { percent: 80 }],
  ['calibration.trade', { percent: 100, selection: { step: 'Read' } }],
  ['calibration.score', { selection: { ...near, except: { namespace: '', id: 'run-8' } } }],
  ['calibration.score', { selection: { atLeast: 50, onlyWrong: true } }],
  ['oversight.get', {}],
  ['repeats.get', {}],
  ['repeats.get', { mostRows: 5 }],
];

export const DRILL_DOWNS = [
  ['hotspots.behind', { figure: 'flagged', step: { name: 'Sum up' } }],
  [
    'hotspots.behind-row',
    { table: 'differences', id: 'passing extra\npay_invoice\n', figure: 'runs' },
  ],
  ['pipeline.behind', { from: 'start', to: { name: 'find_order' } }],
  ['calibration.behind', { selection: near }],
  ['oversight.behind', { figure: { of: 'reviews', measure: 'missed' } }],
  ['repeats.behind', { figure: { of: 'mixed' } }],
  ['repeats.behind', { figure: { of: 'better', first: 'v1', second: 'v2' }, suite: 'claims' }],
  ['repeats.behind', { figure: { of: 'failed-probes', type: 'delete' } }],
];

/** Sums of fractions differ in their last digits with the order in which they are made. */
export function differencesBetween(got, want, path = '') {
  if (typeof got === 'number' && Math.abs(got - want) <= 1e-11 * Math.max(1, Math.abs(want)))
    return typeof want === 'number' ? [] : [`${path}: ${got}, not ${want}`];
  if (typeof got !== 'object' || typeof want !== 'object' || !got || !want)
    return got === want ? [] : [`${path}: ${JSON.stringify(got)}, not ${JSON.stringify(want)}`];
  return Object.keys({ ...got, ...want }).flatMap((key) =>
    differencesBetween(got[key], want[key], `${path}.${key}`),
  );
}
