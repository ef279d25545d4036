import type { Settings } from '../../model/settings/settings.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import type { Counter } from '../counters/counter.ts';
import { type Cuts, NO_CUTS } from '../counters/time-cuts.ts';
import type { Fleet, TaskFacts } from '../facts/facts.ts';
import { Outline } from '../facts/outline.ts';

/** Conditions on whole tasks, beyond the filter's. */
export interface Narrowing {
  since?: number;
  until?: number;
  version?: string;
  except?: TaskRef;
}

/** One pass over the tasks. What it counts in a block can be stored as a roll-up. */
export interface Counting<Counts extends Counter = Counter> {
  /** As JSON: what is counted, and all that `count` depends on but its arguments. */
  key: unknown[];
  create(): Counts;
  /** The tasks are whole clusters, each standing together. */
  count(counts: Counts, tasks: readonly TaskFacts[], cuts: Cuts): void;
  cuts: Cuts;
  narrowing?: Narrowing;
  readsDifferences?: boolean;
  /** Over all the tasks, by the time that a plan is finished. */
  counts: Counts;
}

export function counting<Counts extends Counter>(
  given: Omit<Counting<Counts>, 'counts' | 'cuts'> & { cuts?: Cuts },
): Counting<Counts> {
  return { cuts: NO_CUTS, ...given, counts: given.create() };
}

export function countingOutline(agent: Fleet['agent']): Counting<Outline> {
  return counting({
    key: ['outline', agent],
    create: () => new Outline(),
    count: (outline, tasks) => outline.add({ tasks, agent }),
  });
}

/** What to count, and how the answer follows from the counts. */
export interface Plan<Result> {
  countings: Counting[];
  /**
   * It needs the workspace's probes, their baselines' items, and the runs whose suite must be
   * inferred. Each is judged by others of them, in whatever block.
   */
  readsLinked?: boolean;
  finish(settings: Settings, linked: readonly TaskFacts[]): Result;
}
