import { expect, test } from 'vitest';
import { scratch, taskRef } from '../scratch.ts';

const SAMPLES = ['injury-claim', 'injury-claim-twin', 'misrouted-ticket', 'refund-zh'];

test('the injury claim is set beside its twin, and parts from it at the hospital record', async () => {
  const engine = await scratch().open();
  await engine.add(SAMPLES.map((name) => `assets/samples/${name}.jsonl`));
  const task = taskRef('injury-claim');
  const [best] = await engine.call('compare.suggest', { task });
  expect(best.task.id).toBe('injury-claim-twin');
  const { rows, divergences } = await engine.call('compare.runs', { task, other: best.task });
  expect(rows[divergences[0]].left.id).toBe('scan');
  expect(rows.slice(0, 8).map(({ left }) => left.place)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  for (const id of ['rules', 'letter', 'review', 'outcome'])
    expect(rows.find(({ left }) => left?.id === id).right.id).toBe(id);
});

test('the item’s own runs come before a likelier one, led by one that ended the other way', async () => {
  const run = (task_id, item_id, name, correct) => [
    { task_id, item_id, event_id: 'work', name },
    { task_id, event_id: 'end', parent_id: 'work', kind: 'outcome', correct },
  ];
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(
    log('runs.jsonl', [
      ...run('mine', 'x', 'Guess', false),
      ...run('bad', 'x', 'Guess', false),
      ...run('alike', 'y', 'Guess', true),
      ...run('same-item', 'x', 'Look up', true),
      ...run('unrelated', 'z', 'Translate', true),
    ]),
  );
  const found = await engine.call('compare.suggest', { task: taskRef('mine') });
  expect(found.map(({ task }) => task.id)).toEqual(['same-item', 'bad', 'alike']);
  await engine.add(log('more.jsonl', run('twin', 'x', 'Look up', true)));
  const [best] = await engine.call('compare.suggest', { task: taskRef('same-item') });
  expect(best).toMatchObject({ correct: false, sameItem: true });
});

test('good runs of other items stay on offer when the item’s all ended badly', async () => {
  const run = (task_id, item_id, correct) => [
    { task_id, item_id, event_id: 'work', name: 'Guess' },
    { task_id, event_id: 'end', parent_id: 'work', kind: 'outcome', correct },
  ];
  const others = Array.from({ length: 10 }, (_, n) => run(`other-${n}`, `item-${n}`, true));
  const { log, open } = scratch();
  const engine = await open();
  await engine.add(
    log('runs.jsonl', [run('mine', 'x', false), run('again', 'x', false), ...others].flat()),
  );
  const found = await engine.call('compare.suggest', { task: taskRef('mine') });
  expect([found.length, found[0].task.id, found[1].correct]).toEqual([6, 'again', true]);
  // Neither run records a request, so nothing is said of it.
  expect(found[1].why.values.asked).toBe('unknown');
});
