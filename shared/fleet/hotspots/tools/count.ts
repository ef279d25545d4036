import { ensure } from '../../../base/maps.ts';
import { ClusteredSum } from '../../../base/statistics/rate.ts';
import { type Counting, counting } from '../../common/counting.ts';
import { Counters, newTotal, type Total } from '../../counters/counter.ts';
import { Rows } from '../../counters/rows.ts';
import { type Fleet, STEP } from '../../facts/facts.ts';
import type { Shape } from '../counts/groups.ts';
import { Sides } from '../counts/sides.ts';
import {
  callsIn,
  type DifferenceKey,
  differencesIn,
  type ErrorKey,
  errorsIn,
  type FindingKey,
  findingsIn,
} from './rows.ts';
import { RowCounts, RunTable } from './run-counter.ts';

class RunCounts extends Counters {
  readonly runs = new RowCounts();
}

class ToolCounts extends RunCounts {
  readonly errors = new ClusteredSum();
  readonly sides = new Sides();
}

class ErrorCounts extends RunCounts {
  readonly tools = new Rows<string, Total>(newTotal);
}

class DifferenceCounts extends RunCounts {
  /** The runs that ended well, which `runs` leaves out. */
  readonly well = new RowCounts();
}

export class TableCounts extends Counters {
  readonly tools = new RunTable<ToolCounts, undefined>(() => new ToolCounts());
  readonly errors = new RunTable<ErrorCounts, ErrorKey>(() => new ErrorCounts());
  readonly findings = new RunTable<RunCounts, FindingKey>(() => new RunCounts());
  readonly differences = new RunTable<DifferenceCounts, DifferenceKey>(
    () => new DifferenceCounts(),
  );
}

function countTools({ tools }: TableCounts, { tasks, agent }: Fleet, splitAt: number[]): void {
  const byShape = new Map<Shape, { step: number; counts: ToolCounts }[]>();
  const callsOf = (shape: Shape) =>
    callsIn(shape, agent).map(({ id, step }) => ({ step: step!, counts: tools.rows.at(id) }));
  tools.count(tasks, splitAt, ({ shape, flags, cluster }, counter, standing) => {
    for (const { step, counts } of ensure(byShape, shape, () => callsOf(shape))) {
      if (flags[step]! & STEP.wrapper) continue;
      const failed = flags[step]! & STEP.failed ? 1 : 0;
      counter.add(counts.runs);
      counts.errors.add(cluster, failed);
      counts.sides.add(standing, cluster, failed);
    }
  });
}

function countErrors({ errors }: TableCounts, { tasks, agent }: Fleet, splitAt: number[]): void {
  errors.count(tasks, splitAt, (task, counter) => {
    if (task.errors.length === 0) return;
    for (const { id, key, step } of errorsIn(task, agent)) {
      const { runs, tools } = errors.rows.at(id, task.cluster, key);
      counter.add(runs);
      tools.at(task.shape[step!]!.name).value++;
    }
  });
}

function countFindings(
  { findings }: TableCounts,
  { tasks, agent }: Fleet,
  splitAt: number[],
): void {
  findings.count(tasks, splitAt, (task, counter) => {
    if (task.findings.length === 0) return;
    for (const { id, key } of findingsIn(task, agent))
      counter.add(findings.rows.at(id, task.cluster, key).runs);
  });
}

function countDifferences(
  { differences }: TableCounts,
  { tasks, agent }: Fleet,
  splitAt: number[],
): void {
  // A run with nothing to compare with is not a run without differences.
  const compared = tasks.filter((task) => task.differences);
  differences.count(compared, splitAt, (task, counter) => {
    for (const { id, key } of differencesIn(task, agent)) {
      const { runs, well } = differences.rows.at(id, task.cluster, key);
      counter.add(task.correct ? well : runs);
    }
  });
}

export function countingTables(agent: Fleet['agent'], splitAt: number[]): Counting<TableCounts> {
  return counting({
    key: ['tables', agent],
    cuts: { period: [], side: splitAt },
    readsDifferences: true,
    create: () => new TableCounts(),
    count(counts, tasks, { side }) {
      for (const countTable of [countTools, countErrors, countFindings, countDifferences])
        countTable(counts, { tasks, agent }, side);
    },
  });
}
