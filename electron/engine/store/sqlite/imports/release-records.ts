import type { Workspace } from '../database/workspace.ts';
import { forgetTask } from '../derived/derive.ts';
import { dropFromIndex } from '../derived/text-index.ts';

const OF_TASK = 'SELECT key FROM records WHERE task = :task';

/** In order: give up shared records, hand over those that others hold, delete the rest. */
const RELEASE_SHARED = [
  `DELETE FROM holdings WHERE source = :source AND record IN (${OF_TASK})`,
  `UPDATE records SET (source, position, line) =
     (SELECT source, position, line FROM holdings WHERE record = key ORDER BY source LIMIT 1)
   WHERE task = :task AND source = :source AND EXISTS (SELECT 1 FROM holdings WHERE record = key)`,
  `DELETE FROM holdings WHERE (record, source) IN (SELECT key, source FROM records WHERE task = :task)`,
  'DELETE FROM records WHERE task = :task AND source = :source',
];

/** Takes one source's records out of one task, and the task with them if no other source has any. */
export function releaseRecords(workspace: Workspace, task: number, source: number): void {
  const link = workspace.sql('DELETE FROM task_sources WHERE task = ? AND source = ?');
  // Another process may be clearing the same source.
  if (link.run(task, source).changes === 0) return;
  dropFromIndex(workspace, task);

  if (workspace.value('SELECT 1 FROM task_sources WHERE task = ?', task)) {
    for (const step of RELEASE_SHARED) workspace.sql(step).run({ task, source });
    return;
  }
  forgetTask(workspace, task);
  workspace.sql('DELETE FROM records WHERE task = ?').run(task);
  workspace.sql('DELETE FROM stale_tasks WHERE task = ?').run(task);
  workspace.sql('DELETE FROM tasks WHERE key = ?').run(task);
}
