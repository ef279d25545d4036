import type { Cell, Table } from '../../../base/csv.ts';
import { ClusteredSum, type Rate } from '../../../base/statistics/rate.ts';
import { comparisonCells, comparisonJson, rateCells } from '../counts/cells.ts';
import type { Split } from '../counts/split.ts';
import type { DifferenceRow, ErrorRow, FindingRow, Row, ToolHotspots, ToolRow } from './rank.ts';
import type { TableName } from './rows.ts';

type View = ToolHotspots & { split: Split | null };
type Fields = Record<string, Cell | string[] | Rate>;

function outcomeFields({ tasks, failed, failedOthers }: Row) {
  return {
    tasks,
    failed_tasks: failed.of === 0 ? null : failed.count,
    failed,
    failed_others: failedOthers,
  };
}

/** The same keys name the JSON's fields and the CSV's columns. */
const FIELDS = {
  tools: (row: ToolRow) => ({
    name: row.name,
    calls: row.count,
    errors: row.errors.count,
    ...outcomeFields(row),
    fails_more: row.excess > 0,
    errored: row.errors,
  }),
  errors: (row: ErrorRow) => ({
    pattern: row.pattern,
    tools: row.tools,
    count: row.count,
    ...outcomeFields(row),
  }),
  findings: (row: FindingRow) => ({
    rule: row.rule,
    tool: row.tool,
    about: row.about,
    count: row.count,
    ...outcomeFields(row),
  }),
  differences: (row: DifferenceRow) => ({
    against: row.against,
    kind: row.kind,
    tool: row.tool,
    argument: row.argument,
    count: row.count,
    tasks: row.tasks,
    passing_tasks: row.endedWell,
  }),
};

export function toolHotspotsJson({ tools, errors, findings, differences, split }: View) {
  const listed = <Of extends Row, Own>(rows: Of[], fields: (row: Of) => Own) =>
    rows.map((row) => ({ ...fields(row), comparison: comparisonJson(split, row) }));
  return {
    tools: listed(tools, FIELDS.tools),
    errors: listed(errors, FIELDS.errors),
    findings: listed(findings, FIELDS.findings),
    differences: listed(differences, FIELDS.differences),
  };
}

const NO_RATE = new ClusteredSum().toRate();
/** Gives the columns, so that a table with no rows still has them. */
const BLANK_ROW = {
  errors: NO_RATE,
  failed: NO_RATE,
  failedOthers: NO_RATE,
  sides: [NO_RATE, NO_RATE],
  gap: null,
} as Row & Pick<ToolRow, 'errors'>;

export function toolHotspotsTable(view: View, table: TableName): Table {
  const fieldsOf = FIELDS[table] as unknown as (row: Row) => Fields;
  const cellsOf = (row: Row): [string, Cell][] => [
    ...Object.entries(fieldsOf(row)).flatMap(([key, value]): [string, Cell][] => {
      if (Array.isArray(value)) return [[key, value.join('; ')]];
      return value && typeof value === 'object'
        ? Object.entries(rateCells(key, value))
        : [[key, value]];
    }),
    ...Object.entries(comparisonCells(view.split, row)),
  ];
  return {
    columns: cellsOf(BLANK_ROW).map(([key]) => key),
    rows: view[table].map((row) => cellsOf(row).map(([, cell]) => cell)),
  };
}
