import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { type RunShape, shapeOf } from '../../../../../shared/task/compare/likeness.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Deriver } from './deriver.ts';
import { PUBLISHED } from './summaries.ts';

const PAGE = 2000;

/** One short row a task and no index, so that it costs an import next to nothing. */
export const shapeDeriver: Deriver<unknown[]> = {
  tables: ['run_shapes'],
  schema: `
    CREATE TABLE run_shapes (
      task INTEGER PRIMARY KEY,
      item_id TEXT,
      correct INTEGER,
      shape TEXT NOT NULL
    ) STRICT;`,

  rowOf(analysed) {
    const shape = shapeOf(analysed);
    const correct = shape.correct === null ? null : Number(shape.correct);
    return [shape.itemId, correct, JSON.stringify(shape)];
  },

  write(workspace, task, row) {
    workspace.sql('INSERT INTO run_shapes VALUES (?, ?, ?, ?)').run(task, ...row);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM run_shapes WHERE task = ?').run(task);
  },
};

/** The runs with that outcome, and every run with that item id. No statement stays open between two. */
export function* storedShapes(
  workspace: Workspace,
  correct: true | null,
  itemId: string | null,
): Generator<[TaskRef, RunShape]> {
  const page = workspace.sql<TaskRef & { key: number; shape: string }>(
    `SELECT task AS key, namespace, task_id AS id, shape
     FROM run_shapes r CROSS JOIN summaries USING (task)
     WHERE task > ? AND (r.correct IS ? OR r.item_id = ?) AND ${PUBLISHED}
     ORDER BY task LIMIT ${PAGE}`,
  );
  for (let after = 0; ;) {
    const rows = page.all(after, correct && 1, itemId);
    for (const { namespace, id, shape } of rows)
      yield [{ namespace, id }, JSON.parse(shape) as RunShape];
    if (rows.length < PAGE) return;
    after = rows.at(-1)!.key;
  }
}
