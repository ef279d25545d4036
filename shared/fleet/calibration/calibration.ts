import { ensure } from '../../base/maps.ts';
import { gapBetween } from '../../base/statistics/rate.ts';
import { versionsOf } from '../facts/facets.ts';
import type { Fleet, TaskFacts } from '../facts/facts.ts';
import { periodAt, periodsOf } from '../facts/periods.ts';
import { isotonicFit, type Stretch } from './isotonic.ts';
import { binOf, BINS, excessOf, isClear, type Score, Scorer } from './score.ts';
import {
  LABEL_BITS,
  labelMask,
  type LabelSource,
  type Selection,
  visitLabelled,
  wholePercent,
} from './selection.ts';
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

const newScorer = () => new Scorer();

class Scorers<Key> extends Map<Key, Scorer> {
  of(key: Key): Scorer {
    return ensure(this, key, newScorer);
  }

  toGroups(slice: (key: Key) => Selection): Group[] {
    return [...this].map(([key, scorer]) => ({ ...scorer.toScore(), slice: slice(key) }));
  }
}

export function calibrationOf(fleet: Fleet, selection: Selection = {}): Calibration {
  const mask = labelMask(selection.labels);
  const periods = periodsOf(fleet.tasks);
  const split = periods ? periods.start + Math.floor(periods.count / 2) * periods.length : 0;
  const [overall, earlier, later] = [new Scorer(), new Scorer(), new Scorer()];
  const steps = new Scorers<string>();
  const [agents, versions] = [new Scorers<string | null>(), new Scorers<string | null>()];
  const [times, bins] = [new Scorers<number>(), new Scorers<number>()];
  const levels = Array.from({ length: 101 }, () => ({ steps: 0, right: 0 }));
  const labelled = { step: 0, outcome: 0, review: 0 };

  let current: TaskFacts | undefined;
  let taskScorers: Scorer[] = [];

  const everyLabel = { ...selection, labels: undefined };
  const stated = visitLabelled(fleet, everyLabel, (task, step, confidence, right) => {
    const { cluster, start } = task;
    const flags = task.flags[step]!;
    if (flags & LABEL_BITS.step) labelled.step++;
    else if (flags & LABEL_BITS.outcome) labelled.outcome++;
    else labelled.review++;
    if (!(flags & mask)) return;

    if (task !== current) {
      current = task;
      taskScorers = [overall, versions.of(task.version)];
      if (periods && start !== null)
        taskScorers.push(times.of(periodAt(periods, start)), start < split ? earlier : later);
    }
    const { name, agent } = task.shape[step]!;
    const bin = binOf(confidence);
    for (const scorer of taskScorers) scorer.add(cluster, confidence, right, bin);
    steps.of(name).add(cluster, confidence, right, bin);
    agents.of(agent).add(cluster, confidence, right, bin);
    bins.of(bin).add(cluster, confidence, right, bin);
    const level = levels[wholePercent(confidence)]!;
    level.steps++;
    if (right) level.right++;
  });

  const source = (name: LabelSource) => ({
    steps: labelled[name],
    used: (mask & LABEL_BITS[name]) !== 0,
  });
  const ranks = new Map([...versionsOf(fleet), null].map((version, rank) => [version, rank]));
  const rankOf = ({ slice }: Group) => ranks.get(slice.version ?? null)!;
  const startOf = (period: number) => periods!.start + period * periods!.length;
  return {
    overall: overall.toScore(),
    stated,
    labels: { step: source('step'), outcome: source('outcome'), review: source('review') },
    groups: {
      step: steps.toGroups((step) => ({ step })).sort(worstFirst),
      agent: agents.toGroups((agent) => ({ agent })).sort(worstFirst),
      version: versions
        .toGroups((version) => ({ version }))
        .sort((a, b) => sureGap(b) - sureGap(a) || rankOf(a) - rankOf(b)),
      period: times
        .toGroups((period) => ({ since: startOf(period), until: startOf(period + 1) }))
        .sort((a, b) => a.slice.since! - b.slice.since!),
      bin: bins
        .toGroups((bin) => ({ atLeast: bin * 10, below: bin === BINS - 1 ? 101 : bin * 10 + 10 }))
        .sort((a, b) => a.slice.atLeast! - b.slice.atLeast!),
    },
    fit: isotonicFit(levels),
    drift: driftBetween(earlier.toScore(), later.toScore(), split),
    thresholds: tradeCurve(levels),
  };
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

export function scoreOf(fleet: Fleet, selection: Selection): Score {
  const scorer = new Scorer();
  visitLabelled(fleet, selection, ({ cluster }, _, confidence, right) =>
    scorer.add(cluster, confidence, right),
  );
  return scorer.toScore();
}
