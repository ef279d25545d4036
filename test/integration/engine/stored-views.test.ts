import { expect, test } from 'vitest';
import { FEWEST_STORED_STEPS } from '../../../electron/engine/store/sqlite/derived/stored-views.ts';
import { openingStep } from '../../../shared/task/view/opening.ts';
import { taskLines } from '../../bench/generate.ts';
import { scratch, taskRef } from './scratch.ts';

const task = taskRef(`tree-${FEWEST_STORED_STEPS}`);

test('a big task’s stored view equals a fresh one, and is never served once outdated', async () => {
  const { open, log, withDatabase } = scratch();
  const engine = await open();
  const view = () => engine.call('tasks.open', { task });
  await engine.add(log('big.jsonl', [...taskLines('tree', FEWEST_STORED_STEPS)]));

  const row = withDatabase((db) => db.prepare('SELECT * FROM stored_views').get());
  const putBack = () =>
    withDatabase((db) =>
      db.prepare('REPLACE INTO stored_views VALUES (:task, :stamp, :details, :view)').run(row),
    );
  const stored = await view();
  withDatabase((db) => db.exec('DELETE FROM stored_views'));
  expect(stored).toEqual(await view());

  // Proof that it is the stored view which answers: the records are not read.
  putBack();
  const other = await open();
  withDatabase((db) => db.exec('UPDATE records SET task = -task'));
  expect((await other.call('tasks.open', { task })).events).toBe(FEWEST_STORED_STEPS);
  withDatabase((db) => db.exec('UPDATE records SET task = -task'));

  await engine.add(log('more.jsonl', [{ task_id: task.id, event_id: 'late', parent_id: 's0' }]));
  putBack();
  expect((await view()).events).toBe(FEWEST_STORED_STEPS + 1);
}, 60_000);

test('the step that a big task opens on is described without its analysis, and as with it', async () => {
  const { open, log, withDatabase } = scratch();
  const engine = await open();
  await engine.add(log('big.jsonl', [...taskLines('chain', FEWEST_STORED_STEPS)]));
  const chain = taskRef(`chain-${FEWEST_STORED_STEPS}`);
  const view = await engine.call('tasks.open', { task: chain });
  const { id } = view.steps[openingStep(view)];

  withDatabase((db) => db.exec('UPDATE records SET task = -task'));
  // The window asks for these too, which must not analyse the task either.
  await engine.call('conclusions.get', { task: chain });
  const stored = await engine.step(chain.id, id);
  withDatabase((db) => db.exec('UPDATE records SET task = -task'));
  expect(stored).toMatchObject({ handed: { belief: 0.4 }, records: [{ file: 'big.jsonl' }] });
  expect((await engine.step(chain.id, 's7')).event.output).toBe('Result 7');

  const settings = await engine.call('settings.get', {});
  const label = { [stored.event.name]: { about: ['cause'] } };
  await engine.call('settings.set', { settings: { ...settings, steps: label } });
  expect((await engine.step(chain.id, id)).subjects).toEqual(['cause']);
  await engine.call('settings.set', { settings });
  await engine.settled();
  withDatabase((db) => db.exec('DELETE FROM stored_views'));
  expect(stored).toEqual(await engine.step(chain.id, id));
}, 60_000);
