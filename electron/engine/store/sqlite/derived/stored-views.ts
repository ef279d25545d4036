import { deflateSync, inflateSync } from 'node:zlib';
import { type AnalysedTask, RULES_VERSION } from '../../../../../shared/analysis/analyse.ts';
import { isConversation } from '../../../../../shared/analysis/steps/speakers.ts';
import { viewForOpening } from '../../../../../shared/task/view/opened-task.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { TaskView } from '../../../../../shared/task/view/task-view.ts';
import { identifyTask } from '../annotations/read-conclusions.ts';
import type { Deriver } from './deriver.ts';
import { Comparer } from './comparer.ts';
import { readRun } from './run-calls.ts';
import { findTaskKey, holdersOf } from '../records/read-records.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';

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

/** All that a view depends on. A task that grows live has none: its view would not last. */
function stampOf(workspace: Workspace, key: number, stagedBy = 0): string | undefined {
  if (workspace.value<number>('SELECT growth FROM tasks WHERE key = ?', key)) return undefined;
  return JSON.stringify([
    RULES_VERSION,
    holdersOf(workspace, key, stagedBy).map(({ id }) => id),
    identifyTask(workspace, key).conclusions,
    { ...readSettings(workspace), glossary: undefined },
  ]);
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

  rowOf: (analysed, ref, grows) =>
    grows || !isSlowToOpen(analysed)
      ? null
      : deflateSync(JSON.stringify(viewForOpening(ref, analysed)), { level: 1 }),

  write(workspace, key, view, stagedBy) {
    const stamp = view && stampOf(workspace, key, stagedBy);
    if (stamp) workspace.sql('INSERT INTO stored_views VALUES (?, ?, ?)').run(key, stamp, view);
  },

  delete(workspace, task) {
    workspace.sql('DELETE FROM stored_views WHERE task = ?').run(task);
  },
};

function mayDiffer(workspace: Workspace, key: number): boolean {
  const run = readRun(workspace, key);
  return run !== undefined && new Comparer(workspace).differencesOf(run) !== undefined;
}

/** Undefined unless a view is stored and still stands. It knows nothing of differences. */
export function readStoredView(workspace: Workspace, ref: TaskRef): TaskView | undefined {
  const stored = workspace.snapshot(() => {
    const key = findTaskKey(workspace, ref);
    if (key === undefined || mayDiffer(workspace, key)) return undefined;
    const stamp = stampOf(workspace, key);
    const find = 'SELECT view FROM stored_views WHERE task = ? AND stamp = ?';
    return stamp ? workspace.value<Buffer>(find, key, stamp) : undefined;
  });
  return stored && (JSON.parse(inflateSync(stored).toString()) as TaskView);
}
