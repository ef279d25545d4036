import type { Table } from '../../../shared/base/csv.ts';
import type { Hotspots } from '../../../shared/fleet/hotspots/hotspots.ts';
import { describeChange, sideName } from '../../../shared/fleet/hotspots/sentences.ts';
import type { Split } from '../../../shared/fleet/hotspots/counts/split.ts';
import {
  comparedRows,
  rowLabel,
  type ShownRow,
  type ShownTable,
  shownTables,
} from '../../../shared/fleet/hotspots/tools/shown-tables.ts';
import { describeRate } from '../../../shared/i18n/rates.ts';
import { words } from '../terminal/text.ts';
import type { TextBlocks } from './fleet-command.ts';

const MOST_ROWS = 15;

/** A long name goes last, where it is not cut. */
function named(
  { table, heading }: ShownTable,
  rows: ShownRow[],
  columns: string[],
  cells: (row: ShownRow) => (string | number)[],
): Table {
  const withName = <Item>(name: Item, rest: Item[]) =>
    table === 'tools' ? [name, ...rest] : [...rest, name];
  return {
    columns: withName(heading, columns),
    rows: rows
      .slice(0, MOST_ROWS)
      .map((row) => withName(rowLabel(words, row) + (row.failsMore ? ' ▲' : ''), cells(row))),
  };
}

function ranking(shown: ShownTable, from: number, to?: number): Table {
  return named(
    shown,
    shown.rows,
    shown.columns.slice(from, to).map(({ title }) => title),
    ({ cells }) =>
      cells
        .slice(from, to)
        .map((cell) => (typeof cell === 'number' ? cell : describeRate(words, cell))),
  );
}

function comparison(shown: ShownTable, split: Split): TextBlocks {
  const rows = comparedRows(shown);
  if (rows.length === 0) return [];
  const columns = [sideName(words, split, 0), sideName(words, split, 1)];
  return [
    named(shown, rows, [...columns, words.text('hotspots.change')], ({ sides, gap }) => [
      ...sides.map((side) => describeRate(words, side)),
      describeChange(words, gap),
    ]),
    words.text(`tools.compared.${shown.table}`),
  ];
}

export function toolTables(view: Hotspots): TextBlocks {
  return shownTables(words, view).flatMap((shown) => {
    const { table, columns, rows, note } = shown;
    // A terminal has room for two rates a row.
    const outcomes =
      table === 'tools' ? columns.findIndex(({ figure }) => figure === 'failed') : -1;
    return [
      ...(outcomes < 0
        ? [ranking(shown, 0)]
        : [ranking(shown, 0, outcomes), ranking(shown, outcomes)]),
      rows.length > MOST_ROWS &&
        words.text('tools.cli.more', { count: rows.length - MOST_ROWS, table }),
      note,
      ...(view.split ? comparison(shown, view.split) : []),
    ];
  });
}
