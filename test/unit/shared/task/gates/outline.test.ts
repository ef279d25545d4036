import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { RISK_TIERS } from '../../../../../shared/model/events/event.ts';
import { settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { profileOf } from '../../../../../shared/task/gates/counts.ts';
import { FIGURES } from '../../../../../shared/task/gates/gate.ts';
import { outlineForGates, profileFromOutline } from '../../../../../shared/task/gates/outline.ts';
import { randomEvents, randomSettings } from '../../analysis/random-tasks.ts';

const NAMES = ['draft', 'weigh', 'constructor', 'send_mail', 'user', 'absent'];
const TOOLS = [...NAMES, '*', '*a*'];
const GATES = [
  ...[undefined, ...NAMES].flatMap((step) => FIGURES.map((type) => ({ type, under: 0.5, step }))),
  ...NAMES.map((step) => ({ type: 'step', step })),
  ...RISK_TIERS.map((tier) => ({ type: 'tier', tier })),
  ...[undefined, 'x', 'y', 'f', 'absent'].map((field) => ({ type: 'field', field })),
  ...TOOLS.flatMap((tool) => [
    { type: 'never', tool },
    { type: 'needs-yes', tool },
    { type: 'argument-from', tool, argument: '*', from: '*' },
    ...[1, 2].map((calls) => ({ type: 'at-most', tool, calls })),
    ...TOOLS.map((first) => ({ type: 'needs-call', tool, first })),
  ]),
];

const stored = (task) => JSON.parse(JSON.stringify(outlineForGates(task)));
const sometimes = (...values) => fc.constantFrom(undefined, ...values);

/** What gates read and the random tasks lack. */
const extra = fc.record({
  riskTier: sometimes(undefined, ...RISK_TIERS),
  fields: sometimes({ x: 1, y: 1, f: 1 }, { x: 2, y: 1, f: 1 }, { y: 1, f: 2 }, { x: 1 }),
  name: sometimes(undefined, undefined, 'user'),
  end: sometimes({ ms: 5 }, { ms: 15 }),
  containerId: sometimes(...Array(12).fill(undefined), 's1', 's2'),
});

test.each([false, true])('an outline gives what the task does, chatty: %s', async (chatty) => {
  const extras = fc.array(extra, { minLength: 14, maxLength: 14 });
  await fc.assert(
    fc.property(
      randomEvents(2, 14, { chatty }),
      extras,
      randomSettings,
      (plain, more, settings) => {
        const events = plain.map((event, at) => ({
          ...event,
          ...JSON.parse(JSON.stringify(more[at])),
        }));
        const task = analyseTask(events, settings);
        const outline = stored(task);
        const told = GATES.filter((gate) => profileFromOutline(outline, gate));
        expect(told.map((gate) => [gate, profileFromOutline(outline, gate)])).toEqual(
          told.map((gate) => [gate, profileOf(task, gate)]),
        );
      },
    ),
    { numRuns: 300 },
  );
});

const call = (id, name, more = {}) => ({ id, name, kind: 'tool', status: 'ok', ...more });
function untoldIn(events) {
  const outline = stored(analyseTask(events, settingsSchema.parse({})));
  return GATES.filter((gate) => !profileFromOutline(outline, gate));
}

test('only arguments of a tool that was called, and fields that are not watched, need the task', () => {
  const untold = untoldIn([
    { id: 'a', kind: 'input', status: 'ok', fields: { x: 1 } },
    call('b', 'weigh', { parentIds: ['a'], fields: { x: 2, f: 1 } }),
  ]);
  expect(untold).toEqual([
    { type: 'field', field: 'f' },
    { type: 'argument-from', tool: 'weigh', argument: '*', from: '*' },
    { type: 'argument-from', tool: '*', argument: '*', from: '*' },
  ]);
});

test.each([
  ['a call inside a call', [call('a', 'weigh'), call('b', 'weigh', { containerId: 'a' })]],
  [
    'very many tools',
    [call('a', 'weigh'), ...Array.from({ length: 31 }, (_, n) => call(`${n}`, `t${n}`))],
  ],
])('checks that count or order calls need a task with %s', (_name, events) => {
  const types = untoldIn(events).flatMap(({ type, tool }) => (tool === 'weigh' ? type : []));
  expect(new Set(types)).toEqual(new Set(['needs-yes', 'argument-from', 'at-most', 'needs-call']));
});
