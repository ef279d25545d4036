import { listAt } from '../../base/maps.ts';
import { pairedGap } from '../../base/statistics/over-items.ts';
import type { Gap } from '../../base/statistics/rate.ts';
import type { AlikeItems, SuiteCounts } from './count.ts';
import { passShare, type Results } from './items.ts';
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

/** An item's second pass rate less its first. Undefined unless it is labelled under both. */
export function changeBetween(first?: Results, second?: Results): number | undefined {
  return first?.labelled && second?.labelled ? passShare(second) - passShare(first) : undefined;
}

function compare(alike: AlikeItems[], first: string, second: string): Comparison {
  const paired = alike.flatMap(({ items, byVersion }) => {
    const change = changeBetween(byVersion.get(first), byVersion.get(second));
    return change === undefined ? [] : { items, change };
  });
  const itemsWith = (holds: (change: number) => boolean) =>
    paired.reduce((sum, { items, change }) => sum + (holds(change) ? items : 0), 0);
  return {
    first,
    second,
    items: itemsWith(() => true),
    better: itemsWith((change) => change > 0),
    worse: itemsWith((change) => change < 0),
    gap: pairedGap(
      paired.map(({ change }) => change),
      paired.map(({ items }) => items),
    ),
  };
}

/** Over the items of all these suites. `order` has every version, earliest first. */
export function consistencyOf(suites: readonly SuiteCounts[], order: string[]): Consistency {
  const alike = suites.flatMap((suite) => suite.alikeItems());
  const runUnder = new Map<string | null, AlikeItems[]>();
  for (const each of alike)
    for (const version of each.byVersion.keys()) listAt(runUnder, version).push(each);
  const named = order.filter((version) => runUnder.has(version));
  const split = named.length > 0 && runUnder.has(null) ? [...named, null] : named;

  const comparisons: Comparison[] = [];
  for (let later = named.length - 1; later > 0; later--) {
    const earliest = named.length > MOST_CROSSED ? later - 1 : 0;
    for (let earlier = later - 1; earlier >= earliest; earlier--)
      comparisons.push(compare(runUnder.get(named[later]!)!, named[earlier]!, named[later]!));
  }
  return {
    overall: runFigures(
      alike.map(({ items, overall }) => ({ items, ...overall })),
      suites.flatMap(({ efforts }) => efforts.list().map(({ counts }) => counts)),
    ),
    versions: split.map((version) => ({
      version,
      ...runFigures(
        runUnder
          .get(version)!
          .map(({ items, byVersion }) => ({ items, ...byVersion.get(version)! })),
        suites.flatMap(({ efforts }) => efforts.get(version) ?? []),
      ),
    })),
    comparisons,
  };
}
