import { ruleNamed } from '../../../analysis/rules/index.ts';
import { ensure } from '../../../base/maps.ts';
import {
  ClusteredSum,
  exactLowerBound,
  gapBetween,
  type Rate,
} from '../../../base/statistics/rate.ts';
import { type Fleet, STEP, type TaskFacts } from '../../facts/facts.ts';
import type { Shape } from '../counts/groups.ts';
import { sideOf, type Split } from '../counts/split.ts';
import {
  callsIn,
  type DifferenceKey,
  differencesIn,
  type ErrorKey,
  errorsIn,
  type FindingKey,
  findingsIn,
  type Occurrence,
  type ToolKey,
} from './rows.ts';
import { RowCounts, RunCounter, type RunFigures } from './run-counter.ts';

export interface Row extends RunFigures {
  id: string;
}

/** Its `count` is of calls, and its `sides` are error rates. */
export interface ToolRow extends Row, ToolKey {
  errors: Rate;
  /** By how much, at least, its runs fail more often than the others. 0 unless that is clear. */
  excess: number;
}

export interface ErrorRow extends Row, ErrorKey {
  /** The steps that raised it, commonest first. */
  tools: string[];
}

export interface FindingRow extends Row, FindingKey {
  /** Its rule says nothing of how a task ends, so it stands last and never leads. */
  minor: boolean;
}

/** Runs that ended well count only in `endedWell`. */
export interface DifferenceRow extends Row, DifferenceKey {
  endedWell: number;
}

/** What can be ranked without any stated confidence. Each list stands worst first. */
export interface ToolHotspots {
  tools: ToolRow[];
  errors: ErrorRow[];
  findings: FindingRow[];
  differences: DifferenceRow[];
}

const byId = (a: Row, b: Row) => (a.id < b.id ? -1 : 1);
const byRuns = (a: Row, b: Row) => b.tasks - a.tasks || b.count - a.count;

/** Visits the tasks with a counter, and gives a row for each set of counts that the visits made. */
function countRows<Own extends { runs: RowCounts }>(
  tasks: readonly TaskFacts[],
  split: Split | null,
  countsById: Map<string, Own>,
  visit: (task: TaskFacts, counter: RunCounter, side: number) => void,
): { own: Own; row: Row }[] {
  const counter = new RunCounter();
  for (const task of tasks) {
    const side = sideOf(split, task);
    counter.enter(task, side);
    visit(task, counter, side);
  }
  return [...countsById].map(([id, own]) => ({ own, row: { id, ...counter.figures(own.runs) } }));
}

/** The exact bound, since Wilson's would let one failed run of one stand out. */
function excessOf({ failed, failedOthers }: Row): number {
  if (!gapBetween(failedOthers, failed)?.clear) return 0;
  return Math.max(0, exactLowerBound(failed)! - failedOthers.rate!);
}

function rankTools({ tasks, agent }: Fleet, split: Split | null): ToolRow[] {
  const fresh = () => ({
    runs: new RowCounts(),
    errors: new ClusteredSum(),
    sides: [new ClusteredSum(), new ClusteredSum()] as const,
  });
  type ToolCounts = ReturnType<typeof fresh>;
  const countsById = new Map<string, ToolCounts>();
  const byShape = new Map<Shape, { step: number; counts: ToolCounts }[]>();
  const callsOf = (shape: Shape) =>
    callsIn(shape, agent).map(({ id, step }) => ({
      step: step!,
      counts: ensure(countsById, id, fresh),
    }));

  return countRows(tasks, split, countsById, ({ shape, flags, cluster }, counter, side) => {
    for (const { step, counts } of ensure(byShape, shape, () => callsOf(shape))) {
      if (flags[step]! & STEP.wrapper) continue;
      const failed = flags[step]! & STEP.failed ? 1 : 0;
      counter.add(counts.runs);
      counts.errors.add(cluster, failed);
      if (side >= 0) counts.sides[side]!.add(cluster, failed);
    }
  })
    .filter(({ row }) => row.count > 0)
    .map(({ own, row }) => {
      const errors = own.errors.toRate();
      const sides: Row['sides'] = [own.sides[0].toRate(), own.sides[1].toRate()];
      const gap = gapBetween(...sides);
      const tool = { ...row, name: row.id, errors, sides, gap, excess: excessOf(row) };
      return { tool, atLeast: exactLowerBound(errors)! };
    })
    .sort(
      (a, b) =>
        b.tool.excess - a.tool.excess ||
        b.atLeast - a.atLeast ||
        b.tool.count - a.tool.count ||
        byId(a.tool, b.tool),
    )
    .map(({ tool }) => tool);
}

function countsFor<Key, Own>(
  countsById: Map<string, { key: Key; runs: RowCounts } & Own>,
  { id, key }: Occurrence<Key>,
  own: () => Own,
) {
  return ensure(countsById, id, () => ({ key, runs: new RowCounts(), ...own() }));
}

function rankErrors({ tasks, agent }: Fleet, split: Split | null): ErrorRow[] {
  const countsById = new Map<
    string,
    { key: ErrorKey; runs: RowCounts; tools: Map<string, number> }
  >();
  return countRows(tasks, split, countsById, (task, counter) => {
    if (task.errors.length === 0) return;
    for (const error of errorsIn(task, agent)) {
      const { runs, tools } = countsFor(countsById, error, () => ({
        tools: new Map<string, number>(),
      }));
      const { name } = task.shape[error.step!]!;
      counter.add(runs);
      tools.set(name, (tools.get(name) ?? 0) + 1);
    }
  })
    .map(({ own: { key, tools }, row }) => ({
      ...row,
      ...key,
      tools: [...tools].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)).map(([name]) => name),
    }))
    .sort((a, b) => b.count - a.count || b.tasks - a.tasks || byId(a, b));
}

function rankFindings({ tasks, agent }: Fleet, split: Split | null): FindingRow[] {
  const countsById = new Map<string, { key: FindingKey; runs: RowCounts }>();
  // Tasks share their lists of findings, as they do their shapes.
  const known = new Map<TaskFacts['findings'], { shape: Shape; rows: RowCounts[] }>();
  return countRows(tasks, split, countsById, (task, counter) => {
    const { shape, findings } = task;
    if (findings.length === 0) return;
    let found = known.get(findings);
    if (found?.shape !== shape) {
      const rows = findingsIn(task, agent).map(
        (each) => countsFor(countsById, each, () => ({})).runs,
      );
      known.set(findings, (found = { shape, rows }));
    }
    for (const runs of found.rows) counter.add(runs);
  })
    .map(({ own: { key }, row }) => ({ ...row, ...key, minor: ruleNamed(key.rule).tier === null }))
    .sort((a, b) => Number(a.minor) - Number(b.minor) || byRuns(a, b) || byId(a, b));
}

function rankDifferences({ tasks, agent }: Fleet, split: Split | null): DifferenceRow[] {
  const countsById = new Map<string, { key: DifferenceKey; runs: RowCounts; well: RowCounts }>();
  // A run with nothing to compare with is not a run without differences.
  const compared = tasks.filter(({ differences }) => differences);
  return countRows(compared, split, countsById, (task, counter) => {
    for (const difference of differencesIn(task, agent)) {
      const { runs, well } = countsFor(countsById, difference, () => ({ well: new RowCounts() }));
      counter.add(task.correct ? well : runs);
    }
  })
    .map(({ own: { key, well }, row }) => ({ ...row, ...key, endedWell: well.tasks }))
    .sort((a, b) => byRuns(a, b) || b.endedWell - a.endedWell || byId(a, b));
}

export function toolHotspotsOf(fleet: Fleet, split: Split | null): ToolHotspots {
  return {
    tools: rankTools(fleet, split),
    errors: rankErrors(fleet, split),
    findings: rankFindings(fleet, split),
    differences: rankDifferences(fleet, split),
  };
}
