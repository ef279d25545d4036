import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import {
  comparableRun,
  MOST_REFERENCES,
} from '../../../../../shared/task/differences/comparison.ts';
import { hashOf } from '../../derived/hash.ts';
import {
  callsText,
  type KeyedReference,
  parseCalls,
  type StoredRun,
} from '../../derived/stored-calls.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Deriver } from './deriver.ts';
import { PUBLISHED } from './summaries.ts';

/** Differences are worked out from these rows when asked for, so they follow the item's other runs. */
export const runCallsDeriver: Deriver<unknown[] | null> = {
  tables: ['run_calls'],
  schema: `
    CREATE TABLE run_calls (
      task INTEGER PRIMARY KEY,
      item TEXT,
      passed INTEGER NOT NULL,
      calls_hash INTEGER,
      calls TEXT
    ) STRICT;
    CREATE INDEX run_calls_by_item ON run_calls (item, passed, calls_hash);`,

  rowOf(analysed) {
    const run = comparableRun(analysed);
    if (!run) return null;
    const { item, calls } = run;
    const hash = calls.expected
      ? null
      : hashOf(JSON.stringify(calls.made.map((call) => [call.tool, call.arguments])));
    return [item, Number(analysed.correct === true), hash, callsText(analysed, calls)];
  },

  write(workspace, task, row) {
    if (row) workspace.sql('INSERT INTO run_calls VALUES (?, ?, ?, ?, ?)').run(task, ...row);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM run_calls WHERE task = ?').run(task);
  },
};

export function readRun(workspace: Workspace, key: number): StoredRun | undefined {
  const row = workspace
    .sql<{ item: string | null; passed: number; calls: string | null }>(
      'SELECT item, passed, calls FROM run_calls WHERE task = ?',
    )
    .get(key);
  return row && { key, item: row.item, passed: row.passed === 1, calls: parseCalls(row.calls) };
}

/** Those of an item's runs that made the very calls of one of their references, as most do. */
export function runsLikeAReference(
  workspace: Workspace,
  item: string,
  keys: Set<number>,
): number[] {
  const runs = workspace
    .sql<{ key: number; passed: number; hash: number | null }>(
      'SELECT task AS key, passed, calls_hash AS hash FROM run_calls WHERE item = ?',
    )
    .all(item)
    .filter(({ key }) => keys.has(key));
  const passing = runs.filter(({ passed }) => passed);
  const alike = Map.groupBy(passing, ({ hash }) => hash);
  return runs
    .filter(({ passed, hash }) => {
      const same = hash === null ? 0 : (alike.get(hash)?.length ?? 0);
      // With fewer unlike it than there are references, one like it must be among them.
      return same > passed && passing.length - same < MOST_REFERENCES;
    })
    .map(({ key }) => key);
}

/** The first by id, and one to spare for a run that is itself among them. */
export function readPassingRuns(workspace: Workspace, item: string): KeyedReference[] {
  return runsOfItem(workspace, item, 'AND passed = 1', MOST_REFERENCES + 1).map(
    ({ key, task }) => ({
      key,
      task,
      calls: readRun(workspace, key)!.calls,
    }),
  );
}

export function runsOfItem(workspace: Workspace, item: string, condition = '', most = -1) {
  return workspace
    .sql<TaskRef & { key: number }>(
      `SELECT task AS key, namespace, task_id AS id FROM run_calls CROSS JOIN summaries USING (task)
       WHERE item = ? ${condition} AND ${PUBLISHED} ORDER BY natural_id, task_id, namespace LIMIT ?`,
    )
    .all(item, most)
    .map(({ key, ...task }) => ({ key, task }));
}
