import { type Estimate, meanOfShares } from '../../base/statistics/over-items.ts';
import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import { Histogram } from '../counters/histogram.ts';
import type { Efforts, RunResults } from './count.ts';
import { allAmong, isMixed } from './items.ts';

const HIGHEST_K = 16;

export const EFFORTS = ['steps', 'tokens', 'cost', 'time'] as const;
export type Effort = (typeof EFFORTS)[number];

export interface RunFigures {
  items: number;
  runs: number;
  labelled: number;
  /** pass^k and pass@k; index 0 is k = 1. */
  passAll: Estimate[];
  passAny: Estimate[];
  /** Items with more than one answer, of those answered twice or more. */
  flips: Rate;
  /** Items both passed and failed, of those labelled twice or more. */
  mixed: Rate;
  /** Per run, over the runs that record it. Time is in milliseconds. */
  effort: Record<Effort, { median: number | null; runs: number }>;
}

/** The results of so many items each. */
type Alike = RunResults & { items: number };

/** Each item is a cluster of its own. */
function shareOf(among: Alike[], holds: (alike: Alike) => boolean): Rate {
  const sum = new ClusteredSum();
  for (const alike of among) sum.addCluster(Number(holds(alike)), 1, alike.items);
  return sum.toRate();
}

export function runFigures(all: readonly Alike[], efforts: readonly Efforts[]): RunFigures {
  const [passAll, passAny]: [Estimate[], Estimate[]] = [[], []];
  for (let k = 1; k <= HIGHEST_K; k++) {
    const enough = all.filter(({ labelled }) => labelled >= k);
    if (enough.length === 0) break;
    const meanOf = (share: (alike: Alike) => number) =>
      meanOfShares(
        enough.map(share),
        enough.map(({ items }) => items),
      );
    passAll.push(meanOf(({ passed, labelled }) => allAmong(passed, labelled, k)));
    passAny.push(meanOf(({ passed, labelled }) => 1 - allAmong(labelled - passed, labelled, k)));
  }

  function typical(effort: Effort) {
    const spent = new Histogram();
    for (const part of efforts) spent.include(part[effort]);
    return { median: spent.median(), runs: spent.size };
  }
  return {
    items: all.reduce((sum, { items }) => sum + items, 0),
    runs: all.reduce((sum, { items, runs }) => sum + items * runs, 0),
    labelled: all.reduce((sum, { items, labelled }) => sum + items * labelled, 0),
    passAll,
    passAny,
    flips: shareOf(
      all.filter(({ answered }) => answered > 1),
      ({ answers }) => answers > 1,
    ),
    mixed: shareOf(
      all.filter(({ labelled }) => labelled > 1),
      isMixed,
    ),
    effort: {
      steps: typical('steps'),
      tokens: typical('tokens'),
      cost: typical('cost'),
      time: typical('time'),
    },
  };
}
