import { haveTooManyValuesInAll } from '../../../../../shared/base/count-values.ts';
import {
  MEGABYTE,
  TASK_EVENTS,
  TASK_MEGABYTES,
  TASK_VALUES,
} from '../../../../../shared/base/limits.ts';
import { UserError } from '../../../../../shared/i18n/message.ts';
import type { Workspace } from '../database/workspace.ts';

export class TaskTooLarge extends UserError {
  constructor(workspace: Workspace, task: number, inValues = false) {
    super(inValues ? 'engine.taskTooManyValues' : 'engine.taskTooLarge', {
      id: workspace.value<string>('SELECT task_id FROM tasks WHERE key = ?', task) ?? '',
      ...(inValues ? { most: TASK_VALUES } : { events: TASK_EVENTS, megabytes: TASK_MEGABYTES }),
    });
  }
}

/** Before the records are parsed. */
export function checkValues(workspace: Workspace, task: number, texts: string[]): void {
  if (haveTooManyValuesInAll(texts, TASK_VALUES)) throw new TaskTooLarge(workspace, task, true);
}

/** Of the records that meet the condition. SQLite knows a text's size without reading it. */
function exceedsLimit(workspace: Workspace, condition: string, values: unknown[]): boolean {
  return !!workspace.value(
    `SELECT count(*) > ${TASK_EVENTS} OR total(bytes) > ${TASK_MEGABYTES * MEGABYTE}
     FROM (SELECT octet_length(text) AS bytes FROM records WHERE ${condition} LIMIT ${TASK_EVENTS + 1})`,
    ...values,
  );
}

const OF_TASK = 'task = +?';
const OF_SOURCES = `${OF_TASK} AND EXISTS (
  SELECT 1 FROM json_each(?) AS wanted WHERE wanted.value = records.source
    OR EXISTS (SELECT 1 FROM holdings WHERE record = records.key AND holdings.source = wanted.value))`;

/**
 * A condition on `records` that takes in all that the sources have of the task, and no more than
 * fits in memory. Records of an unfinished import must not count against the task.
 */
export function withinLimit(workspace: Workspace, task: number, sources: { id: number }[]) {
  if (!exceedsLimit(workspace, OF_TASK, [task])) return { condition: OF_TASK, values: [task] };
  const values = [task, JSON.stringify(sources.map(({ id }) => id))];
  if (exceedsLimit(workspace, OF_SOURCES, values)) throw new TaskTooLarge(workspace, task);
  return { condition: OF_SOURCES, values };
}
