import { deflateSync, inflateSync } from 'node:zlib';
import type { AnalysedTask } from '../../../../../shared/analysis/analyse.ts';
import { isConversation } from '../../../../../shared/analysis/steps/speakers.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { viewForOpening } from '../../../../../shared/task/view/opened-task.ts';
import type { TaskView } from '../../../../../shared/task/view/task-view.ts';
import type { Workspace } from '../database/workspace.ts';
import { findTaskKey } from '../records/read-records.ts';
import { taskVersion } from '../records/task-version.ts';
import { Comparer } from './comparer.ts';
import type { Deriver } from './deriver.ts';
import { grownTasks } from './grown-tasks.ts';
import { readRun } from './run-calls.ts';

/** A smaller task is read and analysed afresh in a few tenths of a second. */
export const FEWEST_STORED_STEPS = 10_000;
/** Its steps hold far more text, all of which the data flow reads. */
const FEWEST_IN_CONVERSATION = 1000;

function isSlowToOpen({ steps }: AnalysedTask): boolean {
  return (
    steps.length >= FEWEST_STORED_STEPS ||
    (steps.length >= FEWEST_IN_CONVERSATION && isConversation(steps))
  );
}

/** The views of big tasks, as deflated JSON, so that their graphs need not wait for an analysis. */
export const storedViewDeriver: Deriver<Uint8Array | null> = {
  tables: ['stored_views'],
  schema: `
    CREATE TABLE stored_views (
      task INTEGER PRIMARY KEY,
      stamp TEXT NOT NULL,
      view BLOB NOT NULL
    ) STRICT;`,

  // The view of a task that grows live would not last.
  rowOf: (analysed, ref, grows) =>
    grows || !isSlowToOpen(analysed)
      ? null
      : deflateSync(JSON.stringify(viewForOpening(ref, analysed)), { level: 1 }),

  write(workspace, key, view, stagedBy) {
    const stamp = view && taskVersion(workspace, key, stagedBy)?.analysis;
    if (stamp) workspace.sql('INSERT INTO stored_views VALUES (?, ?, ?)').run(key, stamp, view);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM stored_views WHERE task = ?').run(task);
  },
};

function mayDiffer(workspace: Workspace, key: number): boolean {
  const run = readRun(workspace, key);
  if (run === undefined) return false;
  // A task that has grown may have become one of its item's passing runs.
  return (
    grownTasks(workspace).length > 0 || new Comparer(workspace).differencesOf(run) !== undefined
  );
}

/** Undefined unless a view is stored and still stands. It knows nothing of differences. */
export function readStoredView(workspace: Workspace, ref: TaskRef): TaskView | undefined {
  const stored = workspace.snapshot(() => {
    const key = findTaskKey(workspace, ref);
    if (key === undefined || mayDiffer(workspace, key)) return undefined;
    const stamp = taskVersion(workspace, key)?.analysis;
    const find = 'SELECT view FROM stored_views WHERE task = ? AND stamp = ?';
    return stamp ? workspace.value<Buffer>(find, key, stamp) : undefined;
  });
  return stored && (JSON.parse(inflateSync(stored).toString()) as TaskView);
}
