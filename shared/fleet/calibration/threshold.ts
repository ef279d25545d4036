import type { Fleet } from '../facts/facts.ts';
import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import type { Level } from './isotonic.ts';
import { type Selection, visitLabelled, wholePercent } from './selection.ts';

/** What follows if every step that states less than a threshold goes to a person. */
export interface Trade {
  /** Of all labelled steps. */
  reviewed: Rate;
  /** Of the wrong steps. */
  letThrough: Rate;
  /** Of the steps that are not reviewed. */
  wrongAmongPassed: Rate;
}

export function tradeAt(fleet: Fleet, selection: Selection, percent: number): Trade {
  const [reviewed, letThrough, passed] = [
    new ClusteredSum(),
    new ClusteredSum(),
    new ClusteredSum(),
  ];
  visitLabelled(fleet, selection, ({ cluster }, _, confidence, right) => {
    const passes = wholePercent(confidence) >= percent;
    reviewed.add(cluster, !passes);
    if (!right) letThrough.add(cluster, passes);
    if (passes) passed.add(cluster, !right);
  });
  return {
    reviewed: reviewed.toRate(),
    letThrough: letThrough.toRate(),
    wrongAmongPassed: passed.toRate(),
  };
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
