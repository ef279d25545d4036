import type { ExportPage, PageRequest } from '../../../../../shared/api/commands/export.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { type Holder, holdersOf } from '../records/read-records.ts';
import type { Workspace } from '../database/workspace.ts';

const MOST_TASKS = 500;
const ENOUGH_EVENTS = 5000;

export interface StoredTask {
  ref: TaskRef;
  key: number;
  holders: Holder[];
}

/** Goes by key and not by offset, so that an import meanwhile neither repeats nor hides a task. */
export function pageTasks<Item>(
  workspace: Workspace,
  request: PageRequest,
  read: (task: StoredTask) => Item,
  eventsIn: (item: Item) => number,
): ExportPage<Item> {
  const rows = rowsAfter(workspace, request);
  const items: Item[] = [];
  let events = 0;
  for (const [place, { key, ...ref }] of rows.entries()) {
    const holders = holdersOf(workspace, key);
    // Only an unfinished import holds it.
    if (holders.length > 0) {
      const item = read({ ref, key, holders });
      items.push(item);
      events += eventsIn(item);
    }
    if (events >= ENOUGH_EVENTS || place + 1 === MOST_TASKS) return { items, next: ref };
  }
  return { items, next: null };
}

function rowsAfter(workspace: Workspace, { after, taskId, namespace }: PageRequest) {
  const conditions = [
    after && '(namespace, task_id) > (@afterNamespace, @afterId)',
    taskId !== undefined && 'task_id = @taskId',
    // The plus keeps SQLite from starting each page at the top of the namespace.
    namespace !== undefined && `${after ? '+' : ''}namespace = @namespace`,
  ].filter(Boolean);
  return workspace
    .sql<TaskRef & { key: number }>(
      `SELECT key, namespace, task_id AS id FROM tasks WHERE ${conditions.join(' AND ') || 'TRUE'}
       ORDER BY namespace, task_id LIMIT ${MOST_TASKS}`,
    )
    .all({ afterNamespace: after?.namespace, afterId: after?.id, taskId, namespace });
}
