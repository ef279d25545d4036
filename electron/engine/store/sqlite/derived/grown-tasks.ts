import type { Workspace } from '../database/workspace.ts';
import type { Deriver } from './deriver.ts';
import { PUBLISHED } from './summaries.ts';

/** Reading a larger task would keep a live batch waiting for too long. */
export const MOST_RECORDS_IN_COMMIT = 500;
const MOST_BYTES_IN_COMMIT = 4_000_000;

const IS_LISTED_AND_LARGE = `
  SELECT count(*) > ${MOST_RECORDS_IN_COMMIT} OR total(bytes) > ${MOST_BYTES_IN_COMMIT} FROM (
    SELECT octet_length(text) AS bytes FROM summaries CROSS JOIN records USING (task)
    WHERE summaries.task = ? AND ${PUBLISHED} LIMIT ${MOST_RECORDS_IN_COMMIT + 1})`;

/**
 * The tasks whose derived rows lack some live batches. `since` is the revision from which batches
 * may be missing. Deriving a task again, for whatever reason, takes it off the list.
 */
export const grownTasksDeriver: Deriver<null> = {
  tables: ['grown_tasks'],
  schema: 'CREATE TABLE grown_tasks (task INTEGER PRIMARY KEY, since INTEGER NOT NULL) STRICT;',
  rowOf: () => null,
  write() {},
  delete(workspace, task) {
    workspace.sql('DELETE FROM grown_tasks WHERE task = ?').run(task);
  },
};

export function isListedAndLarge(workspace: Workspace, task: number): boolean {
  return workspace.value(IS_LISTED_AND_LARGE, task) === 1;
}

export function markGrown(workspace: Workspace, task: number, since: number): void {
  workspace.sql('INSERT OR IGNORE INTO grown_tasks VALUES (?, ?)').run(task, since);
}

/** Those that lack a batch of this revision or an earlier one, the longest waiting first. */
export function grownTasks(workspace: Workspace, revision = Number.MAX_SAFE_INTEGER): number[] {
  return workspace.column('SELECT task FROM grown_tasks WHERE since <= ? ORDER BY since', revision);
}
