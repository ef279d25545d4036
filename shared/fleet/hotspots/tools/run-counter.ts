import type { TaskFacts } from '../../facts/facts.ts';
import { ClusteredSum, type Gap, gapBetween, type Rate } from '../../../base/statistics/rate.ts';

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
  first = 0;
  second = 0;

  add({ correct }: TaskFacts, side: number): void {
    this.size++;
    if (correct !== null) this.known++;
    if (correct === false) this.failed++;
    if (side === 0) this.first++;
    if (side === 1) this.second++;
  }

  clear(): void {
    this.size = this.known = this.failed = this.first = this.second = 0;
  }
}

/** The running figures of one row. Only a `RunCounter` reads them. */
export class RowCounts {
  count = 0;
  tasks = 0;
  lastTask: TaskFacts | undefined;
  readonly open = new Runs();
  readonly failed = new ClusteredSum();
  /** These three hold how the row departs from one that occurs in no run. */
  readonly others = new ClusteredSum();
  readonly first = new ClusteredSum();
  readonly second = new ClusteredSum();
}

function correctShare(sum: ClusteredSum, having: number, size: number): void {
  if (having === 0) return;
  sum.addCluster(0, size, -1);
  sum.addCluster(having, size);
}

/**
 * Counts the runs of many rows in one pass. A row's rates also cover the runs that lack it, but
 * visiting every row for every run would be quadratic. So the sums are kept once, for a row that
 * never occurs, and each row corrects them for the clusters in which it does.
 */
export class RunCounter {
  private readonly absent = new RowCounts();
  private readonly touched: RowCounts[] = [];
  private task: TaskFacts | undefined;
  private side = -1;

  /** The tasks of a cluster must come one after another. */
  enter(task: TaskFacts, side: number): void {
    if (task.cluster !== this.task?.cluster) this.closeCluster();
    this.task = task;
    this.side = side;
    this.absent.open.add(task, side);
  }

  /** Counts one occurrence in the task last entered. */
  add(counts: RowCounts): void {
    counts.count++;
    if (counts.lastTask === this.task) return;
    counts.lastTask = this.task;
    counts.tasks++;
    if (counts.open.size === 0) this.touched.push(counts);
    counts.open.add(this.task!, this.side);
  }

  private closeCluster(): void {
    const { open: all, others, first, second } = this.absent;
    others.addCluster(all.failed, all.known);
    first.addCluster(0, all.first);
    second.addCluster(0, all.second);
    for (let counts; (counts = this.touched.pop());) {
      const { open } = counts;
      counts.failed.addCluster(open.failed, open.known);
      if (open.known > 0) {
        counts.others.addCluster(all.failed, all.known, -1);
        counts.others.addCluster(all.failed - open.failed, all.known - open.known);
      }
      correctShare(counts.first, open.first, all.first);
      correctShare(counts.second, open.second, all.second);
      open.clear();
    }
    all.clear();
  }

  /** Once every task has been entered. */
  figures(counts: RowCounts): RunFigures {
    this.closeCluster();
    const rateOf = (sum: 'others' | 'first' | 'second') =>
      this.absent[sum].plus(counts[sum]).toRate();
    const sides: [Rate, Rate] = [rateOf('first'), rateOf('second')];
    return {
      count: counts.count,
      tasks: counts.tasks,
      failed: counts.failed.toRate(),
      failedOthers: rateOf('others'),
      sides,
      gap: gapBetween(...sides),
    };
  }
}
