import type { ScoreValue } from '../../../shared/analysis/steps/outcome.ts';
import type { Fleet } from '../../../shared/fleet/facts/facts.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { RunShape } from '../../../shared/task/compare/likeness.ts';
import type { TaskFilter } from '../../../shared/task/search/filter.ts';

/** What the fleet views know of all listed tasks. */
export interface FleetStore {
  /** Runs of one item stand side by side, which clustered rates depend on. */
  load(filter: TaskFilter): Promise<Fleet>;
  /** Does the slow part of the next `load` a little at a time, so that other queries need not wait. */
  prepare(signal: AbortSignal): Promise<void>;
  /** The same soon, in the background, unless the fleet is too large to keep ready. */
  prepareLater(): void;
  /** The runs with that outcome, and every run with that item id. */
  runShapes(correct: true | null, itemId: string | null): AsyncIterable<[TaskRef, RunShape]>;
  /** How many tasks have each value of each score, the commonest first. */
  scoreCounts(): Promise<{ name: string; value: ScoreValue; tasks: number }[]>;
}
