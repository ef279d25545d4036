import { ensure } from '../../../../shared/base/maps.ts';
import type { DifferenceFact } from '../../../../shared/fleet/facts/facts.ts';
import type { Settings } from '../../../../shared/model/settings/settings.ts';
import { againstExpected } from '../../../../shared/task/differences/against-expected.ts';
import { PassingRuns } from '../../../../shared/task/differences/against-passing.ts';
import { MOST_REFERENCES } from '../../../../shared/task/differences/comparison.ts';
import type { Difference } from '../../../../shared/task/differences/difference.ts';
import { differenceInBrief } from '../../../../shared/task/differences/sentences.ts';
import type { TaskRow } from '../../../../shared/task/view/summary.ts';
import type { KeyedReference, StoredRun } from './stored-calls.ts';

/** The settings that a run's calls and outcome depend on. */
export function labelsOf({ steps, outcome }: Settings): string {
  return JSON.stringify([steps, outcome]);
}

/** Finds differences from the stored rows alone, reading each item's once. For one state of the workspace. */
export class Comparer {
  readonly #passingRuns: (item: string) => KeyedReference[];
  readonly #byItem = new Map<string, KeyedReference[]>();
  readonly #prepared = new Map<string, PassingRuns>();

  /** Given an item's first passing runs by id, and one to spare. */
  constructor(passingRuns: (item: string) => KeyedReference[]) {
    this.#passingRuns = passingRuns;
  }

  /** Those that screens show. Undefined with nothing to compare with. */
  differencesOf({ key, item, calls }: StoredRun): Difference[] | undefined {
    if (calls.expected) return againstExpected(calls);
    if (item === null) return undefined;
    const passing = ensure(this.#byItem, item, () => this.#passingRuns(item));
    const references = passing.filter((other) => other.key !== key).slice(0, MOST_REFERENCES);
    if (references.length === 0) return undefined;
    return ensure(
      this.#prepared,
      references.map((other) => other.key).join(),
      () => new PassingRuns(references.map((other) => other.calls)),
    ).differencesOf(calls);
  }

  factsOf(run: StoredRun): DifferenceFact[] | undefined {
    return this.differencesOf(run)?.map(({ against, kind, tool, step, arguments: differing }) => ({
      against,
      kind,
      tool,
      step: run.calls.shapeIndexes[step ?? -1] ?? null,
      paths: kind === 'changed' ? differing.map(({ path }) => path) : [],
    }));
  }

  /** The list's row, with the first difference of a run that is not known to have ended well. */
  withDifference(row: TaskRow, readRun: () => StoredRun | undefined): TaskRow {
    const run = row.correct ? undefined : readRun();
    const first = run && this.differencesOf(run)?.[0];
    return first ? { ...row, difference: differenceInBrief(first) } : row;
  }
}
