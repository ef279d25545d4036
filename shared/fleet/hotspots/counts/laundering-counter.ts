import type { Reason } from '../../../analysis/laundering/laundering-finding.ts';
import {
  ClusteredSum,
  exactLowerBound,
  type Gap,
  gapBetween,
  type Rate,
} from '../../../base/statistics/rate.ts';
import { Counters, newTotal, type Total } from '../../counters/counter.ts';
import { Histogram } from '../../counters/histogram.ts';
import { Rows } from '../../counters/rows.ts';
import type { FindingFact, TaskFacts } from '../../facts/facts.ts';
import { isAssessable, wasWrong } from './groups.ts';
import { newSum, Sides, type Standing } from './sides.ts';
import type { Split } from './split.ts';

export interface Figures {
  steps: number;
  /** Steps that state a confidence, among all. */
  stated: Rate;
  /** Findings among assessable steps. */
  flagged: Rate;
  /** What rows are ranked by: the rate that the data shows it to have at least. */
  atLeast: number | null;
  /** The median, over findings with both confidences stated. */
  rise: number | null;
  /** Commonest first. */
  reasons: { reason: Reason; count: number }[];
  /** Findings that a decision, action or output rests on. Null if their tasks mark no such step. */
  committed: number | null;
  wrongFlagged: Rate;
  wrongUnflagged: Rate;
  /** By period; null where nothing was assessable. */
  trend: (Rate | null)[];
  /** `flagged` on each side of the split, and the second less the first. */
  sides: [Rate, Rate];
  gap: Gap | null;
}

/** A task, with what is worked out once for all its steps. -1 is no period. */
export interface GroupedTask extends Standing {
  task: TaskFacts;
  period: number;
  singly: Set<string> | undefined;
}

/** The running figures of one row. */
export class LaunderingCounter extends Counters {
  private readonly stated = new ClusteredSum();
  private readonly flagged = new ClusteredSum();
  private readonly wrongFlagged = new ClusteredSum();
  private readonly wrongUnflagged = new ClusteredSum();
  private readonly sides = new Sides();
  private readonly trend = new Rows<number, ClusteredSum>(newSum, 'period');
  private readonly rises = new Histogram();
  private readonly reasons = new Rows<Reason, Total>(newTotal);
  private readonly committed = new ClusteredSum();

  add(grouped: GroupedTask, index: number, finding: FindingFact | undefined): void {
    const { task, period, singly } = grouped;
    const { cluster } = task;
    this.stated.add(cluster, task.confidences[index] === null ? 0 : 1);
    if (!isAssessable(task.flags[index]!)) return;

    const flagged = finding ? 1 : 0;
    this.flagged.add(cluster, flagged);
    this.sides.add(grouped, cluster, flagged);
    if (period >= 0) this.trend.at(period).add(cluster, flagged);
    const wrong = wasWrong(task, index, singly);
    if (wrong !== null)
      (finding ? this.wrongFlagged : this.wrongUnflagged).add(cluster, wrong ? 1 : 0);
    if (!finding) return;

    if (finding.rise !== undefined) this.rises.add(finding.rise);
    if (finding.committed !== undefined) this.committed.add(cluster, finding.committed);
    this.reasons.at(finding.reason!, cluster).value++;
  }

  figures(periods: number, split: Split | null): Figures {
    const flagged = this.flagged.toRate();
    const [first, second] = this.sides.of(split);
    const sides: Figures['sides'] = [first.toRate(), second.toRate()];
    return {
      steps: this.stated.size,
      stated: this.stated.toRate(),
      flagged,
      atLeast: exactLowerBound(flagged),
      rise: this.rises.median(),
      reasons: this.reasons
        .list()
        .map(({ id, counts }) => ({ reason: id, count: counts.value }))
        .sort((a, b) => b.count - a.count),
      committed: flagged.count > 0 && this.committed.size === 0 ? null : this.committed.total,
      wrongFlagged: this.wrongFlagged.toRate(),
      wrongUnflagged: this.wrongUnflagged.toRate(),
      trend: Array.from(
        { length: periods },
        (_, period) => this.trend.get(period)?.toRate() ?? null,
      ),
      sides,
      gap: gapBetween(...sides),
    };
  }
}
