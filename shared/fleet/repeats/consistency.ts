import { listAt } from '../../base/maps.ts';
import { pairedGap } from '../../base/statistics/over-items.ts';
import type { Gap } from '../../base/statistics/rate.ts';
import { versionsOf } from '../facts/facets.ts';
import type { TaskFacts } from '../facts/facts.ts';
import { type Item, itemsOf, passShare } from './items.ts';
import { type RunFigures, runFigures } from './run-figures.ts';

/** With more versions than this, each is compared only with the one before. */
const MOST_CROSSED = 4;

export interface Comparison {
  first: string;
  second: string;
  /** Items with a labelled run under both. */
  items: number;
  better: number;
  worse: number;
  gap: Gap | null;
}

export interface Consistency {
  overall: RunFigures;
  /** In the order in which they first ran; runs with no version come last, under null. */
  versions: (RunFigures & { version: string | null })[];
  /** The latest pair first. */
  comparisons: Comparison[];
}

export function consistencyOf(
  runs: readonly TaskFacts[],
  everyTask: readonly TaskFacts[],
  items = itemsOf(runs),
): Consistency {
  const runsOf = new Map<string | null, TaskFacts[]>();
  for (const run of runs) listAt(runsOf, run.version).push(run);
  const named = versionsOf({ tasks: runs, everyTask });
  const split = named.length > 0 && runsOf.has(null) ? [...named, null] : named;
  const byVersion = new Map(split.map((version) => [version, itemsOf(runsOf.get(version)!)]));

  const comparisons: Comparison[] = [];
  for (let later = named.length - 1; later > 0; later--) {
    const earliest = named.length > MOST_CROSSED ? later - 1 : 0;
    for (let earlier = later - 1; earlier >= earliest; earlier--) {
      const [first, second] = [named[earlier]!, named[later]!];
      const changes = [...changesBetween(byVersion.get(first)!, byVersion.get(second)!).values()];
      comparisons.push({
        first,
        second,
        items: changes.length,
        better: changes.filter((change) => change > 0).length,
        worse: changes.filter((change) => change < 0).length,
        gap: pairedGap(changes),
      });
    }
  }

  return {
    overall: runFigures(items),
    versions: [...byVersion].map(([version, its]) => ({ version, ...runFigures(its) })),
    comparisons,
  };
}

/** By cluster, the second pass rate less the first, for the items labelled under both. */
export function changesBetween(
  first: readonly Item[],
  second: readonly Item[],
): Map<number, number> {
  const before = new Map<number, number>();
  for (const item of first)
    if (item.labelled > 0) before.set(item.runs[0]!.cluster, passShare(item));
  const changes = new Map<number, number>();
  for (const item of second) {
    const { cluster } = item.runs[0]!;
    if (item.labelled > 0 && before.has(cluster))
      changes.set(cluster, passShare(item) - before.get(cluster)!);
  }
  return changes;
}
