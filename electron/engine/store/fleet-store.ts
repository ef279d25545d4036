import type { ScoreValue } from '../../../shared/analysis/steps/outcome.ts';
import type { FleetBlocks } from '../../../shared/fleet/roll-ups/block.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { RunShape } from '../../../shared/task/compare/likeness.ts';

/** What the fleet views know of all listed tasks. */
export interface FleetStore {
  /** The tasks behind a figure are sought among no more than about this many, the latest. */
  readonly mostTasksRead: number;
  /** For use within one snapshot, in which no task is stale. */
  blocks(): Promise<FleetBlocks>;
  /** Stores the roll-ups that the views open with, or those of all the usual filters too. */
  rollUp(extent: 'opening' | 'all', signal: AbortSignal): Promise<void>;
  /** The runs with that outcome, and every run with that item id. */
  runShapes(correct: true | null, itemId: string | null): AsyncIterable<[TaskRef, RunShape]>;
  /** How many tasks have each value of each score, the commonest first. */
  scoreCounts(): Promise<{ name: string; value: ScoreValue; tasks: number }[]>;
}
