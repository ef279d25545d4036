import type { Change } from '../../../../../shared/api/commands/client.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { MOST_NAMED_TASKS } from '../../ingest-store.ts';
import type { LongWrite } from '../database/connection.ts';
import type { Workspace } from '../database/workspace.ts';
import { deriveMany, refreshTasks } from '../derived/derive-many.ts';
import { isGrown } from '../derived/grown-tasks.ts';
import { TASKS_OF_IMPORT } from '../tasks/list-tasks.ts';
import { keepAlive } from './import-owner.ts';

/** Analyses the tasks that are new to the workspace, out of sight until the import is complete. */
export function stageTasks({ workspace, writer, signal, progress }: LongWrite, importId: number) {
  const tasks = workspace.column<number>(
    `${TASKS_OF_IMPORT} AND task NOT IN (SELECT task FROM summaries) ORDER BY task`,
    { importId },
  );
  return deriveMany(workspace, writer, tasks, {
    stagedBy: importId,
    clear: (task) =>
      !workspace.value('SELECT 1 FROM summaries WHERE task = ?', task) && !isGrown(workspace, task),
    signal,
    before: () => keepAlive(workspace, importId),
    after: (done) => progress({ phase: 'analysing', done, total: tasks.length }),
  });
}

/** Within a transaction: the one update by which an import appears. */
export function publish(workspace: Workspace, importId: number, unchanged: number[] = []): void {
  keepAlive(workspace, importId);
  workspace
    .sql(
      `UPDATE imports SET state = 'complete', owner_host = NULL, owner_pid = NULL, owner_seen_at = NULL
       WHERE id = ?`,
    )
    .run(importId);
  markStale(workspace, importId, { except: importId, unchanged });
}

/** Marks the import's tasks stale, but for the `unchanged` and those whose rows the import `except` staged. */
export function markStale(
  workspace: Workspace,
  importId: number,
  { except = -1, unchanged = [] as number[] } = {},
): void {
  workspace
    .sql(
      `INSERT OR IGNORE INTO stale_tasks SELECT task FROM (${TASKS_OF_IMPORT})
       LEFT JOIN summaries USING (task) WHERE staged_by IS NOT :except
         AND task NOT IN (SELECT value FROM json_each(:unchanged))`,
    )
    .run({ importId, except, unchanged: JSON.stringify(unchanged) });
}

/**
 * Brings the tasks up to date after an import has come or gone, and tells the listeners. It is too
 * late to cancel by now, so it takes no signal.
 */
export async function catchUpWith(context: LongWrite, importId: number): Promise<void> {
  const { workspace, writer, progress, emit } = context;
  const change = tasksChange(workspace, importId);
  const stale = workspace.column<number>(
    `SELECT task FROM stale_tasks WHERE task IN (${TASKS_OF_IMPORT})`,
    { importId },
  );
  try {
    await refreshTasks(workspace, writer, stale, {
      after: (done) => progress({ phase: 'analysing', done, total: stale.length }),
    });
  } catch (error) {
    context.reanalyse();
    throw error;
  } finally {
    emit({ topic: 'imports' });
    emit(change);
  }
}

function tasksChange(workspace: Workspace, importId: number): Change {
  const tasks = workspace
    .sql<TaskRef>(
      `SELECT namespace, task_id AS id FROM tasks
       WHERE key IN (${TASKS_OF_IMPORT} LIMIT ${MOST_NAMED_TASKS + 1})`,
    )
    .all({ importId });
  const few = tasks.length > 0 && tasks.length <= MOST_NAMED_TASKS;
  return few ? { topic: 'tasks', tasks } : { topic: 'tasks' };
}
