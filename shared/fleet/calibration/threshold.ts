import { listAt } from '../../base/maps.ts';
import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import { counting, type Plan } from '../common/counting.ts';
import { Counters } from '../counters/counter.ts';
import { Rows } from '../counters/rows.ts';
import type { Outlines } from '../facts/outline.ts';
import type { Level } from './isotonic.ts';
import { partsOfSelection, type Selection, visitLabelled, wholePercent } from './selection.ts';

/** What follows if every step that states less than a threshold goes to a person. */
export interface Trade {
  /** Of all labelled steps. */
  reviewed: Rate;
  /** Of the wrong steps. */
  letThrough: Rate;
  /** Of the steps that are not reviewed. */
  wrongAmongPassed: Rate;
}

/** The labelled steps of one cluster, and those of them that a threshold lets pass. */
type Passing = Record<'all' | 'passed', { steps: number; wrong: number }>;

class TradeSums extends Counters {
  readonly reviewed = new ClusteredSum();
  readonly letThrough = new ClusteredSum();
  readonly wrongAmongPassed = new ClusteredSum();

  addCluster({ all, passed }: Passing, times: 1 | -1): void {
    this.reviewed.addCluster(all.steps - passed.steps, all.steps, times);
    this.letThrough.addCluster(passed.wrong, all.wrong, times);
    this.wrongAmongPassed.addCluster(passed.wrong, passed.steps, times);
  }
}

/** By threshold, how the sums change on reaching it, so that one roll-up serves them all. */
type Changes = Rows<number, TradeSums>;

function countCluster(changes: Changes, steps: { percent: number; right: boolean }[]): void {
  const all = { steps: steps.length, wrong: steps.filter(({ right }) => !right).length };
  const passing = { all, passed: { ...all } };
  changes.at(0).addCluster(passing, 1);
  for (const { percent, right } of steps.sort((a, b) => a.percent - b.percent)) {
    const change = changes.at(percent + 1);
    change.addCluster(passing, -1);
    passing.passed.steps--;
    if (!right) passing.passed.wrong--;
    change.addCluster(passing, 1);
  }
}

export function planTrade(outlines: Outlines, selection: Selection, percent: number): Plan<Trade> {
  const { key, narrowing } = partsOfSelection(outlines, selection);
  const changes = counting<Changes>({
    key: ['trade', key],
    narrowing,
    create: () => new Rows(() => new TradeSums()),
    count(counts, tasks) {
      const byCluster = new Map<number, Parameters<typeof countCluster>[1]>();
      visitLabelled(
        { tasks, agent: outlines.agent },
        selection,
        ({ cluster }, _, confidence, right) =>
          listAt(byCluster, cluster).push({ percent: wholePercent(confidence), right }),
      );
      for (const steps of byCluster.values()) countCluster(counts, steps);
    },
  });

  function finish(): Trade {
    const reached = changes.counts.list().filter(({ id }) => id <= percent);
    const rateOf = (name: keyof Trade) =>
      reached.reduce((sum, { counts }) => sum.plus(counts[name]), new ClusteredSum()).toRate();
    return {
      reviewed: rateOf('reviewed'),
      letThrough: rateOf('letThrough'),
      wrongAmongPassed: rateOf('wrongAmongPassed'),
    };
  }
  return { countings: [changes], finish };
}

export interface TradeCounts {
  reviewed: number;
  letThrough: number;
}

/** By threshold, from 0% to 100%. */
export function tradeCurve(levels: readonly Level[]): TradeCounts[] {
  let reviewed = 0;
  let letThrough = levels.reduce((wrong, { steps, right }) => wrong + steps - right, 0);
  return levels.map(({ steps, right }) => {
    const counts = { reviewed, letThrough };
    reviewed += steps;
    letThrough -= steps - right;
    return counts;
  });
}
