import type {
  DeletionPreview,
  DeletionScope,
} from '../../../../../shared/api/commands/deletion.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { Workspace } from '../database/workspace.ts';
import { matching } from '../tasks/list-tasks.ts';
import { CONCLUSION_TABLES } from './delete-tasks.ts';

export function previewDeletion(workspace: Workspace, scope: DeletionScope): DeletionPreview {
  const { where, parameters } = matching(
    'task' in scope ? { among: { label: '', tasks: [scope.task] } } : scope.filter,
  );
  const stored = workspace
    .sql<TaskRef & { events: number }>(
      `SELECT namespace, task_id AS id, events FROM summaries WHERE ${where}`,
    )
    .all(parameters);
  // Notes outlive a removed import, so a task that is named counts even with no records.
  const tasks =
    'task' in scope ? [scope.task] : stored.map(({ namespace, id }) => ({ namespace, id }));
  const named = JSON.stringify(tasks);
  const rowsIn = (table: string) =>
    workspace.value<number>(
      `SELECT count(*) FROM json_each(?) AS ref CROSS JOIN ${table}
       ON namespace = ref.value ->> 'namespace' AND task_id = ref.value ->> 'id'`,
      named,
    )!;
  const preview = {
    events: stored.reduce((sum, { events }) => sum + events, 0),
    notes: rowsIn('notes'),
    conclusions: CONCLUSION_TABLES.reduce((sum, table) => sum + rowsIn(table), 0),
  };
  return {
    tasks: stored.length + preview.notes + preview.conclusions > 0 ? tasks : [],
    ...preview,
  };
}
