import type { deletionCommands } from '../../../shared/api/commands/deletion.ts';
import { canDeleteBy } from '../../../shared/task/search/filter.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { Handlers } from './context.ts';
import { matching } from '../store/sqlite/tasks/list-tasks.ts';
import { CONCLUSION_TABLES, deleteTasks } from '../store/sqlite/deletion/delete-tasks.ts';

export const deletionHandlers: Handlers<keyof typeof deletionCommands> = {
  'deletion.preview'(scope, { workspace }) {
    if ('filter' in scope && !canDeleteBy(scope.filter))
      throw new UserError('filter.too-wide-to-delete');
    const { where, parameters } = matching(
      'task' in scope ? { among: { label: '', tasks: [scope.task] } } : scope.filter,
    );
    const held = workspace
      .sql<TaskRef & { events: number }>(
        `SELECT namespace, task_id AS id, events FROM summaries WHERE ${where}`,
      )
      .all(parameters);
    // Notes outlive a removed import, so a task that is named counts even with no records.
    const tasks =
      'task' in scope ? [scope.task] : held.map(({ namespace, id }) => ({ namespace, id }));
    const named = JSON.stringify(tasks);
    const rowsIn = (table: string) =>
      workspace.value<number>(
        `SELECT count(*) FROM json_each(?) AS ref CROSS JOIN ${table}
         ON namespace = ref.value ->> 'namespace' AND task_id = ref.value ->> 'id'`,
        named,
      )!;
    const preview = {
      events: held.reduce((sum, { events }) => sum + events, 0),
      notes: rowsIn('notes'),
      conclusions: CONCLUSION_TABLES.reduce((sum, table) => sum + rowsIn(table), 0),
    };
    return {
      tasks: held.length + preview.notes + preview.conclusions > 0 ? tasks : [],
      ...preview,
    };
  },

  'deletion.run': ({ tasks }, context) =>
    context.writer.inTurn(() => deleteTasks(tasks, context), context.signal),
};
