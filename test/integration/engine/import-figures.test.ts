import { expect, test } from 'vitest';
import { pair, scratch } from './scratch.ts';

const steps = (from, count, more) =>
  Array.from({ length: count }, (_, n) => ({ task_id: 't', event_id: `e${from + n}`, ...more }));
const figures = ({ tasks, sharedTasks, events, eventsWithConfidence, eventsWithEvidence }) => [
  tasks,
  sharedTasks,
  events,
  eventsWithConfidence,
  eventsWithEvidence,
];

test('an import that adds to a task counts its own steps', async () => {
  const { open, log } = scratch();
  const engine = await open();
  const listed = async () => (await engine.call('imports.list', {})).map(figures);
  const first = await engine.add(log('a', steps(0, 12, { confidence: 0.5 })));
  const added = [...steps(12, 4, { evidence: ['a form'] }), ...pair('other')];
  expect(figures((await engine.add(log('b', added))).report)).toEqual([2, 1, 6, 2, 4]);
  expect((await listed())[1]).toEqual([1, 1, 12, 12, 0]);

  await engine.call('imports.remove', { importId: first.report.id });
  expect(await listed()).toEqual([[2, 0, 6, 2, 4]]);
});

test('a step that two imports contain counts in both', async () => {
  const { open, log } = scratch();
  const engine = await open();
  await engine.add(log('a', steps(0, 12)));
  await engine.add(log('b', steps(0, 16)));
  expect((await engine.call('imports.list', {})).map(figures)).toEqual([
    [1, 0, 16, 0, 0],
    [1, 1, 12, 0, 0],
  ]);
});
