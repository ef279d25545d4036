import type { AnalysedTask } from '../../../../../shared/analysis/analyse.ts';
import { ensure } from '../../../../../shared/base/maps.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { againstExpected } from '../../../../../shared/task/differences/against-expected.ts';
import { PassingRuns } from '../../../../../shared/task/differences/against-passing.ts';
import { callsOf } from '../../../../../shared/task/differences/calls.ts';
import {
  comparableRun,
  itemOfRun,
  MOST_REFERENCES,
} from '../../../../../shared/task/differences/comparable-run.ts';
import {
  type ComparedTask,
  compareRun,
} from '../../../../../shared/task/differences/comparison.ts';
import type { Difference } from '../../../../../shared/task/differences/difference.ts';
import type { Context } from '../../../commands/context.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';
import { analyseStored, loadTaskWith } from '../records/analyse-stored.ts';
import { findTaskKey, holdersOf } from '../records/read-records.ts';
import { type KeyedReference, readPassingRuns, runsOfItem, type StoredRun } from './run-calls.ts';

/** The settings that a run's calls and outcome depend on. */
function labelsOf({ steps, outcome }: Settings): string {
  return JSON.stringify([steps, outcome]);
}

/** Compares runs with their references, reading each item's once. For one state of the workspace. */
export class Comparer {
  private readonly workspace: Workspace;
  /** Those that a command was given, where they read a run otherwise than the stored rows do. */
  private readonly otherSettings: Settings | undefined;
  private readonly byItem = new Map<string, KeyedReference[]>();
  private readonly prepared = new Map<string, PassingRuns>();

  constructor(workspace: Workspace, settings?: Settings) {
    this.workspace = workspace;
    this.otherSettings =
      settings && labelsOf(settings) !== labelsOf(readSettings(workspace)) ? settings : undefined;
  }

  referencesOf(key: number, item: string | null): KeyedReference[] {
    if (item === null) return [];
    return ensure(this.byItem, item, () => this.passingRuns(item))
      .filter((other) => other.key !== key)
      .slice(0, MOST_REFERENCES);
  }

  compare(key: number, task: AnalysedTask): ComparedTask {
    const run = comparableRun(task);
    if (!run) return task;
    const { item, calls } = run;
    return { ...task, comparison: compareRun(task.steps, calls, this.referencesOf(key, item)) };
  }

  /** Those that screens show, from the stored rows alone. Undefined with nothing to compare with. */
  differencesOf({ key, item, calls }: StoredRun): Difference[] | undefined {
    if (calls.expected) return againstExpected(calls);
    const references = this.referencesOf(key, item);
    if (references.length === 0) return undefined;
    return ensure(
      this.prepared,
      references.map((other) => other.key).join(),
      () => new PassingRuns(references.map((other) => other.calls)),
    ).differencesOf(calls);
  }

  private passingRuns(item: string): KeyedReference[] {
    const { workspace, otherSettings: settings } = this;
    if (!settings) return readPassingRuns(workspace, item);
    return runsOfItem(workspace, item)
      .values()
      .flatMap(({ key, task }) => {
        const { correct, steps } = analyseStored(
          workspace,
          key,
          holdersOf(workspace, key),
          settings,
        );
        return correct ? [{ key, task, calls: callsOf(steps, settings) }] : [];
      })
      .take(MOST_REFERENCES + 1)
      .toArray();
  }
}

/** The transcript asks for a task many times, and tracing a difference reads all of its text. */
const lastCompared = new WeakMap<AnalysedTask, { references: string; task: ComparedTask }>();

/** A task with its differences, by the settings that a command was given, if any. */
export function loadCompared(
  context: Context,
  ref: TaskRef,
  settings?: Settings,
): ComparedTask | null {
  const { workspace } = context;
  const analysed = loadTaskWith(context, ref, settings);
  if (!analysed) return null;

  const key = findTaskKey(workspace, ref)!;
  const comparer = new Comparer(workspace, settings);
  const references = JSON.stringify(comparer.referencesOf(key, itemOfRun(analysed)));
  if (lastCompared.get(analysed)?.references !== references)
    lastCompared.set(analysed, { references, task: comparer.compare(key, analysed) });
  return lastCompared.get(analysed)!.task;
}
