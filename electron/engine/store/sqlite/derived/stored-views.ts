import { deflateSync, inflateSync } from 'node:zlib';
import type { AnalysedTask } from '../../../../../shared/analysis/analyse.ts';
import { isConversation } from '../../../../../shared/analysis/steps/speakers.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { detailsForOpening, viewForOpening } from '../../../../../shared/task/view/opened-task.ts';
import type { StepDetail } from '../../../../../shared/task/view/step-detail.ts';
import type { TaskView } from '../../../../../shared/task/view/task-view.ts';
import type { Workspace } from '../database/workspace.ts';
import { findTaskKey } from '../records/read-records.ts';
import { taskVersion } from '../records/task-version.ts';
import { comparerIn } from './comparer.ts';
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

const pack = (value: unknown) => deflateSync(JSON.stringify(value), { level: 1 });
const unpack = (packed: Buffer): unknown => JSON.parse(inflateSync(packed).toString());

/**
 * The views of big tasks and the details of the steps that they open on, as deflated JSON, so that
 * their first screen need not wait for an analysis.
 */
export const storedViewDeriver: Deriver<Uint8Array[] | null> = {
  tables: ['stored_views'],
  schema: `
    CREATE TABLE stored_views (
      task INTEGER PRIMARY KEY,
      stamp TEXT NOT NULL,
      details BLOB NOT NULL,
      view BLOB NOT NULL
    ) STRICT;`,

  rowOf(analysed, ref, grows) {
    // The view of a task that grows live would not last.
    if (grows || !isSlowToOpen(analysed)) return null;
    const view = viewForOpening(ref, analysed);
    return [pack(detailsForOpening(view, analysed)), pack(view)];
  },

  write(workspace, key, row, stagedBy) {
    const stamp = row && taskVersion(workspace, key, stagedBy)?.analysis;
    if (stamp)
      workspace.sql('INSERT INTO stored_views VALUES (?, ?, ?, ?)').run(key, stamp, ...row);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM stored_views WHERE task = ?').run(task);
  },
};

function mayDiffer(workspace: Workspace, key: number): boolean {
  const run = readRun(workspace, key);
  if (run === undefined) return false;
  // A task that has grown may have become one of its item's passing runs.
  return grownTasks(workspace).length > 0 || comparerIn(workspace).differencesOf(run) !== undefined;
}

function standing(workspace: Workspace, key: number, column: 'view' | 'details') {
  const stamp = taskVersion(workspace, key)?.analysis;
  const find = `SELECT ${column} FROM stored_views WHERE task = ? AND stamp = ?`;
  return stamp ? workspace.value<Buffer>(find, key, stamp) : undefined;
}

/** Undefined unless a view is stored and still stands. It knows nothing of differences. */
export function readStoredView(workspace: Workspace, ref: TaskRef): TaskView | undefined {
  const stored = workspace.snapshot(() => {
    const key = findTaskKey(workspace, ref);
    return key === undefined || mayDiffer(workspace, key)
      ? undefined
      : standing(workspace, key, 'view');
  });
  return stored && (unpack(stored) as TaskView);
}

export function readStoredDetail(
  workspace: Workspace,
  ref: TaskRef,
  stepId: string,
): StepDetail | null {
  const key = findTaskKey(workspace, ref);
  const stored = key === undefined ? undefined : standing(workspace, key, 'details');
  return (stored && (unpack(stored) as StepDetail[]).find(({ id }) => id === stepId)) ?? null;
}
