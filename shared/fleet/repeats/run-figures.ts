import type { TaskFacts } from '../facts/facts.ts';
import { ensure } from '../../base/maps.ts';
import { type Estimate, meanOfShares } from '../../base/statistics/over-items.ts';
import { ClusteredSum, median, type Rate } from '../../base/statistics/rate.ts';
import { allAmong, isMixed, type Item } from './items.ts';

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

export function runFigures(items: readonly Item[]): RunFigures {
  const [passAll, passAny]: [Estimate[], Estimate[]] = [[], []];
  for (let k = 1; k <= HIGHEST_K; k++) {
    const enough = items.filter(({ labelled }) => labelled >= k);
    if (enough.length === 0) break;
    passAll.push(meanOfShares(enough.map(({ passed, labelled }) => allAmong(passed, labelled, k))));
    passAny.push(
      meanOfShares(
        enough.map(({ passed, labelled }) => 1 - allAmong(labelled - passed, labelled, k)),
      ),
    );
  }
  const [flips, mixed] = [new ClusteredSum(), new ClusteredSum()];
  items.forEach((item, index) => {
    if (item.answered > 1) flips.add(index, item.answers > 1);
    if (item.labelled > 1) mixed.add(index, isMixed(item));
  });
  return {
    items: items.length,
    runs: items.reduce((sum, { runs }) => sum + runs.length, 0),
    labelled: items.reduce((sum, { labelled }) => sum + labelled, 0),
    passAll,
    passAny,
    flips: flips.toRate(),
    mixed: mixed.toRate(),
    effort: effortOf(items),
  };
}

function effortOf(items: readonly Item[]): RunFigures['effort'] {
  const spent: Record<Effort, number[]> = { steps: [], tokens: [], cost: [], time: [] };
  // Most runs share their shape with many others.
  const stepCounts = new Map<TaskFacts['shape'], number>();
  for (const { runs } of items) {
    for (const { shape, tokens, cost, duration } of runs) {
      spent.steps.push(
        ensure(stepCounts, shape, () => shape.filter(({ kind }) => kind !== 'outcome').length),
      );
      if (tokens !== null) spent.tokens.push(tokens);
      if (cost !== null) spent.cost.push(cost);
      if (duration !== null) spent.time.push(duration);
    }
  }
  const typical = (values: number[]) => ({ median: median(values), runs: values.length });
  return {
    steps: typical(spent.steps),
    tokens: typical(spent.tokens),
    cost: typical(spent.cost),
    time: typical(spent.time),
  };
}
