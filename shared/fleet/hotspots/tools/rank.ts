import { ruleNamed } from '../../../analysis/rules/index.ts';
import { exactLowerBound, gapBetween, type Rate } from '../../../base/statistics/rate.ts';
import type { Counters } from '../../counters/counter.ts';
import type { Split } from '../counts/split.ts';
import type { TableCounts } from './count.ts';
import type { DifferenceKey, ErrorKey, FindingKey, ToolKey } from './rows.ts';
import type { RowCounts, RunFigures, RunTable } from './run-counter.ts';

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

function rowsOf<Own extends Counters & { runs: RowCounts }, Key>(
  table: RunTable<Own, Key>,
  split: Split | null,
): { own: Own; key: Key; row: Row }[] {
  return table.rows.list().map(({ id, counts: own, about: key }) => ({
    own,
    key,
    row: { id, ...table.figures(own.runs, split) },
  }));
}

/** The exact bound, since Wilson's would let one failed run of one stand out. */
function excessOf({ failed, failedOthers }: Row): number {
  if (!gapBetween(failedOthers, failed)?.clear) return 0;
  return Math.max(0, exactLowerBound(failed)! - failedOthers.rate!);
}

function rankTools({ tools }: TableCounts, split: Split | null): ToolRow[] {
  return rowsOf(tools, split)
    .filter(({ row }) => row.count > 0)
    .map(({ own, row }) => {
      const errors = own.errors.toRate();
      const [first, second] = own.sides.of(split);
      const sides: Row['sides'] = [first.toRate(), second.toRate()];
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

function rankErrors({ errors }: TableCounts, split: Split | null): ErrorRow[] {
  return rowsOf(errors, split)
    .map(({ own, key, row }) => ({
      ...row,
      ...key,
      tools: own.tools
        .list()
        .sort((a, b) => b.counts.value - a.counts.value || (a.id < b.id ? -1 : 1))
        .map(({ id }) => id),
    }))
    .sort((a, b) => b.count - a.count || b.tasks - a.tasks || byId(a, b));
}

function rankFindings({ findings }: TableCounts, split: Split | null): FindingRow[] {
  return rowsOf(findings, split)
    .map(({ key, row }) => ({ ...row, ...key, minor: ruleNamed(key.rule).tier === null }))
    .sort((a, b) => Number(a.minor) - Number(b.minor) || byRuns(a, b) || byId(a, b));
}

function rankDifferences({ differences }: TableCounts, split: Split | null): DifferenceRow[] {
  return rowsOf(differences, split)
    .map(({ own, key, row }) => ({ ...row, ...key, endedWell: own.well.tasks.value }))
    .sort((a, b) => byRuns(a, b) || b.endedWell - a.endedWell || byId(a, b));
}

export function toolHotspotsOf(counts: TableCounts, split: Split | null): ToolHotspots {
  return {
    tools: rankTools(counts, split),
    errors: rankErrors(counts, split),
    findings: rankFindings(counts, split),
    differences: rankDifferences(counts, split),
  };
}
