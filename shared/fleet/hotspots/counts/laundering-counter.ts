import type { Reason } from '../../../analysis/laundering/laundering-finding.ts';
import {
  ClusteredSum,
  exactLowerBound,
  type Gap,
  gapBetween,
  median,
  type Rate,
} from '../../../base/statistics/rate.ts';
import type { FindingFact, TaskFacts } from '../../facts/facts.ts';
import { isAssessable, wasWrong } from './groups.ts';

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

/** A task, with what is worked out once for all its steps. -1 is no period, or no side. */
export interface GroupedTask {
  task: TaskFacts;
  period: number;
  side: number;
  singly: Set<string> | undefined;
}

/** The running figures of one row. */
export class LaunderingCounter {
  private readonly stated = new ClusteredSum();
  private readonly flagged = new ClusteredSum();
  private readonly wrongFlagged = new ClusteredSum();
  private readonly wrongUnflagged = new ClusteredSum();
  private readonly sides = [new ClusteredSum(), new ClusteredSum()] as const;
  private readonly trend: (ClusteredSum | undefined)[] = [];
  private readonly rises: number[] = [];
  private readonly reasons = new Map<Reason, number>();
  private committed: number | null = null;

  add(
    { task, period, side, singly }: GroupedTask,
    index: number,
    finding: FindingFact | undefined,
  ): void {
    const { cluster } = task;
    this.stated.add(cluster, task.confidences[index] === null ? 0 : 1);
    if (!isAssessable(task.flags[index]!)) return;

    const flagged = finding ? 1 : 0;
    this.flagged.add(cluster, flagged);
    if (side >= 0) this.sides[side]!.add(cluster, flagged);
    if (period >= 0) (this.trend[period] ??= new ClusteredSum()).add(cluster, flagged);
    const wrong = wasWrong(task, index, singly);
    if (wrong !== null)
      (finding ? this.wrongFlagged : this.wrongUnflagged).add(cluster, wrong ? 1 : 0);
    if (!finding) return;

    if (finding.rise !== undefined) this.rises.push(finding.rise);
    if (finding.committed !== undefined)
      this.committed = (this.committed ?? 0) + Number(finding.committed);
    this.reasons.set(finding.reason!, (this.reasons.get(finding.reason!) ?? 0) + 1);
  }

  figures(periods: number): Figures {
    const flagged = this.flagged.toRate();
    const sides: Figures['sides'] = [this.sides[0].toRate(), this.sides[1].toRate()];
    return {
      steps: this.stated.size,
      stated: this.stated.toRate(),
      flagged,
      atLeast: exactLowerBound(flagged),
      rise: median(this.rises),
      reasons: [...this.reasons]
        .map(([reason, count]) => ({ reason, count }))
        .sort((a, b) => b.count - a.count),
      committed: flagged.count === 0 ? 0 : this.committed,
      wrongFlagged: this.wrongFlagged.toRate(),
      wrongUnflagged: this.wrongUnflagged.toRate(),
      trend: Array.from({ length: periods }, (_, period) => this.trend[period]?.toRate() ?? null),
      sides,
      gap: gapBetween(...sides),
    };
  }
}
