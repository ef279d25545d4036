import type { Workspace } from '../database/workspace.ts';
import type { Deriver } from './deriver.ts';

/** Reading a larger task would keep a live batch waiting for too long. */
export const MOST_RECORDS_IN_COMMIT = 500;
const MOST_BYTES_IN_COMMIT = 4_000_000;

const IS_LARGE = `
  SELECT count(*) > ${MOST_RECORDS_IN_COMMIT} OR total(bytes) > ${MOST_BYTES_IN_COMMIT} FROM (
    SELECT octet_length(text) AS bytes FROM records WHERE task = +? LIMIT ${MOST_RECORDS_IN_COMMIT + 1})`;

/**
 * The tasks whose derived rows lack some live batches. `since` is the revision from which batches
 * may be missing. Deriving a task again, for whatever reason, takes it off the list. None has
 * rows that an import has staged, since undoing that import would take it off the list too.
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

export function isLarge(workspace: Workspace, task: number): boolean {
  return workspace.value(IS_LARGE, task) === 1;
}

export function markGrown(workspace: Workspace, task: number, since: number): void {
  workspace.sql('INSERT OR IGNORE INTO grown_tasks VALUES (?, ?)').run(task, since);
}

const ANY_REVISION = Number.MAX_SAFE_INTEGER;

/** It lacks a batch of this revision or an earlier one. */
export function isGrown(workspace: Workspace, task: number, revision = ANY_REVISION): boolean {
  return !!workspace.value(
    'SELECT 1 FROM grown_tasks WHERE task = ? AND since <= ?',
    task,
    revision,
  );
}

/** The longest waiting first. */
export function grownTasks(workspace: Workspace, revision = ANY_REVISION): number[] {
  return workspace.column('SELECT task FROM grown_tasks WHERE since <= ? ORDER BY since', revision);
}
