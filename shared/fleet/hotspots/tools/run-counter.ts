import { ClusteredSum, type Gap, gapBetween, type Rate } from '../../../base/statistics/rate.ts';
import { Counters, Total } from '../../counters/counter.ts';
import { Rows } from '../../counters/rows.ts';
import { stretchAt } from '../../counters/time-cuts.ts';
import type { TaskFacts } from '../../facts/facts.ts';
import { Sides, type Standing } from '../counts/sides.ts';
import type { Split } from '../counts/split.ts';

export interface RunFigures {
  /** How often it occurs, and in how many runs. */
  count: number;
  tasks: number;
  /** Failures among those runs, and among all the others. A run of unknown outcome is in neither. */
  failed: Rate;
  failedOthers: Rate;
  /** The share of runs that have it on each side of the split, and the second less the first. */
  sides: [Rate, Rate];
  gap: Gap | null;
}

/** Some of the runs of one cluster. */
class Runs {
  size = 0;
  known = 0;
  failed = 0;
  /** By their version's or their side's place in `RunCounter`'s list of the cluster's groups. */
  readonly inGroup: number[] = [];

  add({ correct }: TaskFacts, groups: readonly number[]): void {
    this.size++;
    if (correct !== null) this.known++;
    if (correct === false) this.failed++;
    for (const group of groups) {
      while (this.inGroup.length <= group) this.inGroup.push(0);
      this.inGroup[group]!++;
    }
  }

  clear(): void {
    this.size = this.known = this.failed = 0;
    while (this.inGroup.length > 0) this.inGroup.pop();
  }
}

/** The running figures of one row. Only this file reads them. */
export class RowCounts extends Counters {
  readonly count = new Total();
  readonly tasks = new Total();
  lastTask: TaskFacts | undefined;
  readonly open = new Runs();
  readonly failed = new ClusteredSum();
  /** These two hold how the row departs from one that occurs in no run. */
  readonly others = new ClusteredSum();
  readonly shares = new Sides();
}

/**
 * A row's rates also cover the runs that lack it, but visiting every row for every run would be
 * quadratic. So the sums are kept once, for a row that never occurs, and each row corrects them for
 * the clusters in which it does.
 */
export class RunTable<Own extends Counters & { runs: RowCounts }, Key> extends Counters {
  readonly absent = new RowCounts();
  readonly rows: Rows<string, Own, Key>;

  constructor(create: () => Own) {
    super();
    this.rows = new Rows(create);
  }

  /** Calls `visit` for each task, to count its occurrences. */
  count(
    tasks: readonly TaskFacts[],
    splitAt: readonly number[],
    visit: (task: TaskFacts, counter: RunCounter, standing: Standing) => void,
  ): void {
    const counter = new RunCounter(this.absent);
    for (const task of tasks) {
      const standing = { version: task.version, side: stretchAt(splitAt, task.start) };
      counter.enter(task, standing);
      visit(task, counter, standing);
    }
    counter.closeCluster();
  }

  figures(counts: RowCounts, split: Split | null): RunFigures {
    const [absent, own] = [this.absent.shares.of(split), counts.shares.of(split)];
    const sides: [Rate, Rate] = [absent[0].plus(own[0]).toRate(), absent[1].plus(own[1]).toRate()];
    return {
      count: counts.count.value,
      tasks: counts.tasks.value,
      failed: counts.failed.toRate(),
      failedOthers: this.absent.others.plus(counts.others).toRate(),
      sides,
      gap: gapBetween(...sides),
    };
  }
}

/** Counts the runs of many rows in one pass, a cluster at a time. */
class RunCounter {
  private readonly absent: RowCounts;
  private readonly touched: RowCounts[] = [];
  /** The versions and the sides that the open cluster's runs are of, with the place of each. */
  private readonly groups = new Map<string | number, number>();
  private task: TaskFacts | undefined;
  private taskGroups: number[] = [];

  constructor(absent: RowCounts) {
    this.absent = absent;
  }

  enter(task: TaskFacts, { version, side }: Standing): void {
    if (task.cluster !== this.task?.cluster) this.closeCluster();
    this.task = task;
    this.taskGroups = [];
    if (version !== null) this.join(version);
    if (side >= 0) this.join(side);
    this.absent.open.add(task, this.taskGroups);
  }

  private join(group: string | number): void {
    if (!this.groups.has(group)) this.groups.set(group, this.groups.size);
    this.taskGroups.push(this.groups.get(group)!);
  }

  /** Counts one occurrence in the task last entered. */
  add(counts: RowCounts): void {
    counts.count.value++;
    if (counts.lastTask === this.task) return;
    counts.lastTask = this.task;
    counts.tasks.value++;
    if (counts.open.size === 0) this.touched.push(counts);
    counts.open.add(this.task!, this.taskGroups);
  }

  closeCluster(): void {
    const { open: all, others, shares } = this.absent;
    const groups = [...this.groups.keys()];
    others.addCluster(all.failed, all.known);
    groups.forEach((group, at) => shares.at(group).addCluster(0, all.inGroup[at]!));
    for (let counts; (counts = this.touched.pop());) {
      const { open } = counts;
      counts.failed.addCluster(open.failed, open.known);
      if (open.known > 0) {
        counts.others.addCluster(all.failed, all.known, -1);
        counts.others.addCluster(all.failed - open.failed, all.known - open.known);
      }
      for (let at = 0; at < open.inGroup.length; at++) {
        if (open.inGroup[at] === 0) continue;
        const share = counts.shares.at(groups[at]!);
        share.addCluster(0, all.inGroup[at]!, -1);
        share.addCluster(open.inGroup[at]!, all.inGroup[at]!);
      }
      open.clear();
    }
    all.clear();
    this.groups.clear();
  }
}
