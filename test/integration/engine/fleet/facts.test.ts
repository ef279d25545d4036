import { expect, onTestFinished, test } from 'vitest';
import { openEngine } from '../../../../electron/engine/index.ts';
import { STEP } from '../../../../shared/fleet/facts/facts.ts';
import { fleetOf } from './fleet.ts';

const named = (flags) =>
  Object.keys(STEP)
    .filter((name) => flags & STEP[name])
    .join(' ');

test('the injury claim’s facts', async () => {
  const [task] = (await fleetOf('assets/samples/injury-claim.jsonl')).tasks;
  const flagsOf = (name) => named(task.flags[task.shape.findIndex((step) => step.name === name)]);
  expect(flagsOf('Transcribe call')).toBe('');
  expect(flagsOf('Summarise case')).toBe('flagged assessable');
  expect(flagsOf('Decide claim')).toBe('tainted assessable wrong labelByOutcome reviewed');
  expect(task).toMatchObject({
    correct: false,
    tokens: null,
    answer: { gist: 'Deny: insufficient evidence' },
  });
  expect(task.reviews).toMatchObject([{ reviewed: 7, agrees: false, seconds: 1260 }]);
  expect(task.findings[1]).toMatchObject({
    rule: 'inflated',
    step: 4,
    source: 3,
    rise: 0.38,
    committed: true,
  });
});

test.each([
  [{ human_action: 'approve', review_seconds: 60 }, undefined, 'right labelByReview reviewed'],
  [{ human_action: 'approve', review_seconds: 60 }, false, 'wrong labelByOutcome reviewed'],
  [{ human_action: 'approve', review_seconds: 1 }, undefined, 'reviewed'],
  [{ human_action: 'change_decision' }, true, 'wrong labelByReview reviewed'],
  [{ human_decision: 'Pay' }, undefined, 'right labelByReview reviewed'],
])('a decision reviewed with %o, whose task’s outcome is %s', async (review, correct, expected) => {
  const records = [{ decision: 'pay', confidence: 0.9 }, review, { kind: 'outcome', correct }];
  const [task] = (await fleetOf(records.map((record) => ({ task_id: 't', ...record })))).tasks;
  expect(named(task.flags[0])).toBe(expected);
});

test('the engine’s facts follow imports and their removal', async () => {
  const engine = await openEngine({ path: null });
  onTestFinished(() => engine.close());
  const add = (name) =>
    engine.call('imports.add', {
      files: engine.grant([`assets/samples/${name}.jsonl`]).map(({ handle }) => handle),
    });
  const { report } = await add('injury-claim');
  expect(await engine.call('fleet.facets', {})).toMatchObject({
    tasks: 1,
    firstStart: Date.parse('2025-03-01T09:00Z'),
  });
  await add('misrouted-ticket');
  await engine.call('imports.remove', { importId: report.id });
  expect(await engine.call('fleet.facets', {})).toMatchObject({
    tasks: 1,
    agents: ['Help desk', 'Mailer', 'Router', 'Ticket classifier'],
  });
});
