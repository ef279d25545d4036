import { formatNamed } from '../../../../../importers/formats/registry.ts';
import { countValuesIn } from '../../../../../shared/base/count-values.ts';
import {
  MEGABYTE,
  TASK_EVENTS,
  TASK_MEGABYTES,
  TASK_STORED_MEGABYTES,
  TASK_VALUES,
} from '../../../../../shared/base/limits.ts';
import { UserError } from '../../../../../shared/i18n/message.ts';
import type { Workspace } from '../database/workspace.ts';

/** A task of this size is within every limit but that on events, and is read in one query. */
const SMALL_TASK_BYTES = Math.min(8 * MEGABYTE, TASK_MEGABYTES * MEGABYTE, TASK_VALUES);

export class TaskTooLarge extends UserError {
  constructor(workspace: Workspace, task: number, past: 'values' | { megabytes: number }) {
    super(past === 'values' ? 'engine.taskTooManyValues' : 'engine.taskTooLarge', {
      id: workspace.value<string>('SELECT task_id FROM tasks WHERE key = ?', task) ?? '',
      ...(past === 'values' ? { most: TASK_VALUES } : { events: TASK_EVENTS, ...past }),
    });
  }
}

/** Infinite for too many records. SQLite knows a text's size without reading it. */
function bytesOf(workspace: Workspace, condition: string, values: unknown[]): number {
  const bytes = workspace.value<number | null>(
    `SELECT iif(count(*) > ${TASK_EVENTS}, NULL, total(bytes))
     FROM (SELECT octet_length(text) AS bytes FROM records WHERE ${condition} LIMIT ${TASK_EVENTS + 1})`,
    ...values,
  );
  return bytes ?? Infinity;
}

function hasTooManyValues(workspace: Workspace, condition: string, values: unknown[]): boolean {
  const texts = workspace.sql<string>(`SELECT text FROM records WHERE ${condition}`).pluck();
  let count = 0;
  for (const text of texts.iterate(...values))
    if ((count += countValuesIn(text)) > TASK_VALUES) return true;
  return false;
}

const OF_TASK = 'task = +?';
const OF_SOURCES = `${OF_TASK} AND EXISTS (
  SELECT 1 FROM json_each(?) AS wanted WHERE wanted.value = records.source
    OR EXISTS (SELECT 1 FROM holdings WHERE record = records.key AND holdings.source = wanted.value))`;

/**
 * A condition on `records` that takes in all that the sources have of the task. Records of an
 * unfinished import must not count against it. Throws `TaskTooLarge` if that shows without parsing.
 */
export function withinLimit(
  workspace: Workspace,
  task: number,
  sources: { id: number; format: string }[],
): { condition: string; values: unknown[]; isSmall: boolean } {
  if (bytesOf(workspace, OF_TASK, [task]) <= SMALL_TASK_BYTES)
    return { condition: OF_TASK, values: [task], isSmall: true };

  const values = [task, JSON.stringify(sources.map(({ id }) => id))];
  const bytes = bytesOf(workspace, OF_SOURCES, values);
  // How much of such records is held is known only once they are parsed.
  const repeats = sources.some(({ format }) => formatNamed(format)?.condense !== undefined);
  const megabytes = repeats ? TASK_STORED_MEGABYTES : TASK_MEGABYTES;
  if (bytes > megabytes * MEGABYTE) throw new TaskTooLarge(workspace, task, { megabytes });
  if (!repeats && bytes > TASK_VALUES && hasTooManyValues(workspace, OF_SOURCES, values))
    throw new TaskTooLarge(workspace, task, 'values');
  return { condition: OF_SOURCES, values, isSmall: bytes <= SMALL_TASK_BYTES };
}
