import type { Rate } from '../../../base/statistics/rate.ts';
import type { MessageKey } from '../../../i18n/catalogue.ts';
import { formatList } from '../../../i18n/figures.ts';
import { shownName } from '../../../i18n/step-names.ts';
import type { Words } from '../../../i18n/words.ts';
import type { RowFigure } from './drill-down.ts';
import type { Row, ToolHotspots } from './rank.ts';
import type { TableName } from './rows.ts';
import { describeDifference, shownPattern } from './sentences.ts';

const MOST_NAMED_TOOLS = 3;

export interface ShownColumn {
  title: string;
  hint?: string;
  /** The runs that it opens; none where another column opens the same. */
  figure?: RowFigure;
}

export interface ShownRow extends Pick<Row, 'id' | 'sides' | 'gap'> {
  name: string;
  /** Where it happens, or how; empty for a tool. */
  detail: string;
  /** By column. */
  cells: (number | Rate)[];
  /** What its name opens. */
  figure: RowFigure;
  /** Its runs clearly fail more often than the others. */
  failsMore: boolean;
}

/** A table in words, as the window, the command line and the report all show it. */
export interface ShownTable {
  table: TableName;
  title: string;
  /** Of the column of names. */
  heading: string;
  note: string;
  columns: ShownColumn[];
  rows: ShownRow[];
}

interface Column<Of> {
  title: MessageKey;
  hint?: MessageKey;
  figure?: RowFigure;
  cell: (row: Of) => number | Rate;
}

function figureColumn<Of>(figure: RowFigure, cell: Column<Of>['cell'], hint?: MessageKey) {
  return { title: `tools.figure.${figure}` as const, figure, cell, hint };
}

const TIMES: Column<Row> = { title: 'tools.times', cell: ({ count }) => count };
const RUNS = figureColumn<Row>('runs', ({ tasks }) => tasks);
const FAILED = figureColumn<Row>('failed', ({ failed }) => failed, 'tools.failed-hint');
const FAILED_OTHERS = figureColumn<Row>(
  'failed-others',
  ({ failedOthers }) => failedOthers,
  'tools.failed-hint',
);

/** A column is left out where no row can fill it. */
const known = (rows: Row[], column: Column<Row>) =>
  rows.some((row) => (column.cell(row) as Rate).of > 0) ? [column] : [];

function listTools(words: Words, tools: string[]): string {
  const names = formatList(
    words,
    tools.slice(0, MOST_NAMED_TOOLS).map((name) => shownName(words, name)),
  );
  const count = tools.length - MOST_NAMED_TOOLS;
  return count > 0 ? words.text('tools.more-tools', { names, count }) : names;
}

/** The tables that have rows. */
export function shownTables(words: Words, view: ToolHotspots): ShownTable[] {
  const { tools, errors, findings, differences } = view;
  const shown = <Of extends Row>(
    table: TableName,
    rows: Of[],
    columns: Column<Of>[],
    describe: (row: Of) => Pick<ShownRow, 'name'> & Partial<ShownRow>,
    note: MessageKey = `tools.note.${table}`,
  ): ShownTable => ({
    table,
    title: words.text(`tools.title.${table}`),
    heading: words.text(`tools.row.${table}`),
    note: words.text(note),
    columns: columns.map(({ title, hint, figure }) => ({
      title: words.text(title),
      hint: hint && words.text(hint),
      figure,
    })),
    rows: rows.map((row) => ({
      id: row.id,
      sides: row.sides,
      gap: row.gap,
      cells: columns.map(({ cell }) => cell(row)),
      detail: '',
      figure: 'runs',
      failsMore: false,
      ...describe(row),
    })),
  });

  const hasOutcomes = known(tools, FAILED).length > 0;
  const marked = tools.some(({ excess }) => excess > 0);
  return [
    shown(
      'tools',
      tools,
      [
        { ...TIMES, title: 'tools.calls' },
        RUNS,
        figureColumn('errors', (tool) => tool.errors),
        ...(hasOutcomes ? [FAILED, ...known(tools, FAILED_OTHERS)] : []),
      ],
      ({ name, excess }) => ({ name: shownName(words, name), failsMore: excess > 0 }),
      marked ? 'tools.note.tools' : `tools.note.tools-${hasOutcomes ? 'alike' : 'no-outcomes'}`,
    ),
    shown('errors', errors, [TIMES, RUNS, ...known(errors, FAILED)], (error) => ({
      name: shownPattern(words, error.pattern),
      detail: listTools(words, error.tools),
    })),
    shown(
      'differences',
      differences,
      [
        { ...RUNS, hint: 'tools.runs-hint' },
        ...(differences.some(({ endedWell }) => endedWell > 0)
          ? [figureColumn('ended-well', (row: (typeof differences)[number]) => row.endedWell)]
          : []),
      ],
      (difference) => ({
        name: difference.tool,
        detail: describeDifference(words, difference),
        figure: difference.tasks > 0 ? 'runs' : 'ended-well',
      }),
    ),
    shown('findings', findings, [TIMES, RUNS, ...known(findings, FAILED)], (finding) => ({
      name: words.text(`rule.${finding.rule}`),
      detail: [
        shownName(words, finding.tool),
        finding.about,
        finding.minor && words.text('tools.minor'),
      ]
        .filter(Boolean)
        .join(' · '),
    })),
  ].filter(({ rows }) => rows.length > 0);
}

/** A row's name and detail, on one line. */
export function rowLabel(words: Words, { name, detail }: ShownRow): string {
  return detail ? words.text('tools.name-with-detail', { name, detail }) : name;
}

/** The rows that occur on either side of the split, clear changes first. */
export function comparedRows({ rows }: ShownTable): ShownRow[] {
  return rows
    .filter(({ sides }) => sides[0].count + sides[1].count > 0)
    .sort((a, b) => Number(b.gap?.clear ?? false) - Number(a.gap?.clear ?? false));
}
