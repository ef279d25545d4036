import type { Rule } from '../../../shared/analysis/finding.ts';
import { LAUNDERING_RULES } from '../../../shared/analysis/laundering/laundering-finding.ts';
import { ensure } from '../../../shared/base/maps.ts';
import { ClusteredSum } from '../../../shared/base/statistics/rate.ts';
import type { TaskAudit } from '../../../shared/export/tables/task-audit.ts';
import { describeRate } from '../../../shared/i18n/rates.ts';
import { words } from '../terminal/text.ts';

/** Counts the tasks that `--fail-on` matches, among those in which it could have. */
export class FailOn {
  private matches = 0;
  private assessable = 0;
  private leftOut = 0;
  private readonly clusters = new Map<string, boolean[]>();
  private readonly rules: Rule[];
  private readonly maxRate: number | undefined;
  private readonly needsConfidence: boolean;

  constructor(rules: Rule[], maxRate: number | undefined) {
    this.rules = rules;
    this.maxRate = maxRate;
    this.needsConfidence = LAUNDERING_RULES.some((rule) => rules.includes(rule));
  }

  add({ task, itemKey, verdict, findings }: TaskAudit): void {
    const matched = findings.some(({ rule }) => this.rules.includes(rule));
    // Tasks in which laundering cannot be seen would only water the rate down.
    if (!matched && this.needsConfidence && verdict === 'not-assessable') {
      this.leftOut++;
      return;
    }
    this.assessable++;
    this.matches += Number(matched);
    if (this.maxRate === undefined) return;
    const cluster = itemKey ?? JSON.stringify(task);
    ensure(this.clusters, cluster, () => []).push(matched);
  }

  /** No further task can change the answer. */
  get settled(): boolean {
    return this.maxRate === undefined && this.matches > 0;
  }

  get failed(): boolean {
    return this.matches > 0 && this.matches / this.assessable > (this.maxRate ?? 0);
  }

  sentences(): string[] {
    if (this.assessable === 0) return [words.text('cli.rate.nothing')];
    if (this.maxRate === undefined) return [];
    const sum = new ClusteredSum();
    [...this.clusters.values()].forEach((runs, cluster) =>
      runs.forEach((matched) => sum.add(cluster, matched)),
    );
    const rate = describeRate(words, sum.toRate());
    return [
      words.text(this.failed ? 'cli.rate.over' : 'cli.rate.within', { rate, most: this.maxRate }),
      ...(this.leftOut > 0 ? [words.text('cli.rate.left-out', { count: this.leftOut })] : []),
    ];
  }
}
