import { expect, test } from 'vitest';
import { scratch, taskRef } from './scratch.ts';

/** Invented: a doubt, a claim that launders it, and an overturning review. Step ids differ by task. */
function run(task_id, confidence) {
  const step = (name, parent, rest) => ({
    task_id,
    event_id: `${task_id}-${name}`,
    parent_id: parent && `${task_id}-${parent}`,
    name,
    ...rest,
  });
  return [
    step('guess', null, { confidence: 0.5 }),
    step('claim', 'guess', { confidence, output: 'pay', correct: false }),
    step('check', 'claim', { reviewer: 'A', agent_decision: 'pay', human_decision: 'deny' }),
  ];
}

test.each([
  ['hotspots.behind', { figure: 'flagged' }, 'claim'],
  ['pipeline.behind', { to: { name: 'guess' } }, 'guess'],
  ['calibration.behind', {}, 'claim'],
  ['oversight.behind', { figure: { of: 'reviews', measure: 'overturned' } }, 'check'],
])('%s gives the worst task first, and the step of any of its tasks', async (name, input, step) => {
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(
    log('a.jsonl', [run('a', 0.7), run('b', 0.99), run('c', 0.8), run('d', 0.65)].flat()),
  );

  expect(await engine.call(name, input)).toEqual({
    tasks: ['b', 'c', 'a', 'd'].map((id) => taskRef(id)),
    stepId: `b-${step}`,
  });
  expect(await engine.call(name, { ...input, only: taskRef('a') })).toEqual({
    tasks: [taskRef('a')],
    stepId: `a-${step}`,
  });
  expect(await engine.call(name, { ...input, only: taskRef('a', 'other') })).toEqual({ tasks: [] });
});
