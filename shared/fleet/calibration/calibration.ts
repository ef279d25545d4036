import { gapBetween } from '../../base/statistics/rate.ts';
import type { Plan } from '../common/counting.ts';
import type { Rows } from '../counters/rows.ts';
import { versionOrder } from '../facts/facets.ts';
import type { Outlines } from '../facts/outline.ts';
import { periodCuts, type Periods, periodsOf } from '../facts/periods.ts';
import { type CalibrationCounts, countingCalibration } from './count.ts';
import { isotonicFit, type Stretch } from './isotonic.ts';
import { binSlice, excessOf, isClear, newScorer, type Score, type Scorer } from './score.ts';
import { LABEL_BITS, labelMask, type LabelSource, type Selection } from './selection.ts';
import { type TradeCounts, tradeCurve } from './threshold.ts';

export const GROUPINGS = ['step', 'agent', 'version', 'period', 'bin'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Group extends Score {
  /** What narrows a selection to this group. */
  slice: Selection;
}

/** How stated less right moved from the earlier half of the periods to the later. */
export interface Drift {
  split: number;
  earlier: number;
  later: number;
  clear: boolean;
}

export interface Calibration {
  overall: Score;
  /** Steps that state a confidence, labelled or not. */
  stated: number;
  /** How many of them each source labels, whether or not it is used. */
  labels: Record<LabelSource, { steps: number; used: boolean }>;
  /** Only groups that hold a labelled step. Periods and bins are in order, the others worst first; versions that tie stand as they appeared. */
  groups: Record<Grouping, Group[]>;
  fit: Stretch[];
  drift: Drift | null;
  thresholds: TradeCounts[];
}

function groupsOf<Id extends string | number | null>(
  scorers: Rows<Id, Scorer>,
  slice: (id: Id) => Selection,
): Group[] {
  return scorers.list().map(({ id, counts }) => ({ ...counts.toScore(), slice: slice(id) }));
}

function periodGroups({ periods: scorers }: CalibrationCounts, periods: Periods | null): Group[] {
  if (!periods) return [];
  const startOf = (period: number) => periods.start + period * periods.length;
  return groupsOf(scorers, (period) => ({
    since: startOf(period),
    until: startOf(period + 1),
  })).sort((a, b) => a.slice.since! - b.slice.since!);
}

export function planCalibration(outlines: Outlines, selection: Selection = {}): Plan<Calibration> {
  const periods = periodsOf(outlines.matching.starts);
  const split = periods && periods.start + Math.floor(periods.count / 2) * periods.length;
  const cuts = { period: periodCuts(periods), side: split === null ? [] : [split] };
  const scores = countingCalibration(outlines, selection, cuts);

  function finish(): Calibration {
    const { counts } = scores;
    const source = (name: LabelSource) => ({
      steps: counts.bySource.get(LABEL_BITS[name])?.value ?? 0,
      used: (labelMask(selection.labels) & LABEL_BITS[name]) !== 0,
    });
    const ranks = new Map(
      [...versionOrder(outlines.whole), null].map((each, rank) => [each, rank]),
    );
    const rankOf = ({ slice }: Group) => ranks.get(slice.version ?? null)!;
    const half = (side: number) => (counts.halves.get(side) ?? newScorer()).toScore();
    const levels = Array.from({ length: 101 }, (_, percent) => {
      const level = counts.levels.get(percent);
      return { steps: level?.size ?? 0, right: level?.total ?? 0 };
    });
    return {
      overall: counts.overall.toScore(),
      stated: counts.stated.value,
      labels: { step: source('step'), outcome: source('outcome'), review: source('review') },
      groups: {
        step: groupsOf(counts.steps, (step) => ({ step })).sort(worstFirst),
        agent: groupsOf(counts.agents, (agent) => ({ agent })).sort(worstFirst),
        version: groupsOf(counts.versions, (version) => ({ version })).sort(
          (a, b) => sureGap(b) - sureGap(a) || rankOf(a) - rankOf(b),
        ),
        period: periodGroups(counts, periods),
        bin: groupsOf(counts.bins, binSlice).sort((a, b) => a.slice.atLeast! - b.slice.atLeast!),
      },
      fit: isotonicFit(levels),
      drift: split === null ? null : driftBetween(half(0), half(1), split),
      thresholds: tradeCurve(levels),
    };
  }
  return { countings: [scores], finish };
}

/** How far the stated confidence lies outside the interval, so that a small sample cannot lead. */
function sureGap({ reading, meanConfidence, accuracy: { low, high } }: Score): number {
  return reading === 'too_few' ? -1 : Math.max(meanConfidence! - high!, low! - meanConfidence!, 0);
}

function worstFirst(a: Score, b: Score): number {
  return sureGap(b) - sureGap(a) || b.accuracy.of - a.accuracy.of;
}

/** The bin most surely off, if any clearly is. */
export function worstBin({ groups }: Calibration): Group | undefined {
  return groups.bin.filter(isClear).sort(worstFirst)[0];
}

function driftBetween(earlier: Score, later: Score, split: number): Drift | null {
  if (earlier.reading === 'too_few' || later.reading === 'too_few') return null;
  const { low, high } = gapBetween(earlier.accuracy, later.accuracy)!;
  const statedChange = later.meanConfidence! - earlier.meanConfidence!;
  return {
    split,
    earlier: excessOf(earlier)!,
    later: excessOf(later)!,
    clear: statedChange < low || statedChange > high,
  };
}
