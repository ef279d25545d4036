import { ensure } from '../../../../../shared/base/maps.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import { againstExpected } from '../../../../../shared/task/differences/against-expected.ts';
import { PassingRuns } from '../../../../../shared/task/differences/against-passing.ts';
import { callsOf } from '../../../../../shared/task/differences/calls.ts';
import {
  MOST_REFERENCES,
  type Reference,
} from '../../../../../shared/task/differences/comparison.ts';
import type { Difference } from '../../../../../shared/task/differences/difference.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';
import { analyseStored } from '../records/analyse-stored.ts';
import { sourcesOf } from '../records/read-records.ts';
import { type KeyedReference, readPassingRuns, runsOfItem, type StoredRun } from './run-calls.ts';

/** The settings that a run's calls and outcome depend on. */
function labelsOf({ steps, outcome }: Settings): string {
  return JSON.stringify([steps, outcome]);
}

/** With `settings` that read a run otherwise than the stored rows do, the runs are analysed afresh. */
export function passingRuns(workspace: Workspace, item: string, settings?: Settings): Reference[] {
  if (!settings || labelsOf(settings) === labelsOf(readSettings(workspace)))
    return readPassingRuns(workspace, item);
  return runsOfItem(workspace, item)
    .values()
    .flatMap(({ key, task }) => {
      const { correct, steps } = analyseStored(workspace, key, sourcesOf(workspace, key), settings);
      return correct ? [{ task, calls: callsOf(steps, settings) }] : [];
    })
    .take(MOST_REFERENCES + 1)
    .toArray();
}

/** Finds differences from the stored rows alone, reading each item's once. For one state of the workspace. */
export class Comparer {
  readonly #workspace: Workspace;
  readonly #byItem = new Map<string, KeyedReference[]>();
  readonly #prepared = new Map<string, PassingRuns>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Those that screens show. Undefined with nothing to compare with. */
  differencesOf({ key, item, calls }: StoredRun): Difference[] | undefined {
    if (calls.expected) return againstExpected(calls);
    if (item === null) return undefined;
    const passing = ensure(this.#byItem, item, () => readPassingRuns(this.#workspace, item));
    const references = passing.filter((other) => other.key !== key).slice(0, MOST_REFERENCES);
    if (references.length === 0) return undefined;
    return ensure(
      this.#prepared,
      references.map((other) => other.key).join(),
      () => new PassingRuns(references.map((other) => other.calls)),
    ).differencesOf(calls);
  }
}
