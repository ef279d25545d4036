import { expect, test } from 'vitest';
import { FEWEST_STORED_STEPS } from '../../../electron/engine/store/sqlite/derived/stored-views.ts';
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
      db.prepare('REPLACE INTO stored_views VALUES (:task, :stamp, :view)').run(row),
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
