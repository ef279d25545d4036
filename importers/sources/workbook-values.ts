import { message, UserError } from '../../shared/i18n/message.ts';
import { inquest } from '../formats/inquest/inquest.ts';
import { detectFormat } from '../formats/registry.ts';
import type { Column } from '../read/csv/cells.ts';
import { filledCells, findHeader, SAMPLE_ROWS } from '../read/csv/dialect.ts';
import { TableRows } from '../read/csv/table-rows.ts';
import type { Scanned, ValuePass } from '../read/values.ts';
import type { Cell, Sheet } from '../read/xlsx/read-sheets.ts';

const BATCH_ROWS = 500;

interface Table extends Sheet {
  rowsAbove: number;
  merit: number;
  header: string[];
  format: string;
}

/** With no zone, since a workbook has none. */
function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return '';
  // The library rounds a day number down, so a whole second may come a millisecond early.
  const time = new Date(date.getTime() + Number(date.getUTCMilliseconds() === 999));
  const text = time.toISOString().replace(/(?:\.000)?Z$/, '');
  // A time of day with no date is counted from just before 1900.
  return time.getUTCFullYear() < 1900 ? text.slice(11) : text.replace(/T00:00:00$/, '');
}

/** As in CSV. An id too long for a number is written so that it is known to have been rounded. */
function textOf(cell: Cell, column?: Column): string {
  if (cell instanceof Date) return dateText(cell);
  const isId = column?.type === 'id' || column?.type === 'parents';
  if (isId && typeof cell === 'number' && cell > Number.MAX_SAFE_INTEGER)
    return cell.toExponential(5).toUpperCase();
  return String(cell ?? '');
}

function* readRows(rows: Cell[][], table: TableRows): Generator<Scanned[]> {
  for (const row of rows) {
    table.take(row.map((cell, at) => textOf(cell, table.columns[at])));
    table.line++;
    if (table.found.length >= BATCH_ROWS) yield table.found.splice(0);
  }
  yield table.found.splice(0);
}

const rowsUnder = (rowsAbove: number) => new TableRows({ delimiter: ',', rowsAbove });

function tableIn(sheet: Sheet): Table | undefined {
  const start = sheet.rows.slice(0, SAMPLE_ROWS);
  const texts = start.map((row) => row.map((cell) => textOf(cell)));
  const found = findHeader(texts);
  if (!found) return undefined;
  const { index: rowsAbove, merit } = found;
  const sample = [...readRows(start, rowsUnder(rowsAbove))].flat();
  const format = detectFormat(sample.flatMap((item) => ('value' in item ? [item.value] : []))).name;
  return { ...sheet, rowsAbove, merit, format, header: filledCells(texts[rowsAbove]!) };
}

/** Any table passes for plain events, a summary too, so those must have nearly the same columns. */
function goesWith(table: Table, main: Table): boolean {
  if (table.format !== main.format) return false;
  const all = new Set([...table.header, ...main.header]).size;
  const shared = table.header.length + main.header.length - all;
  return main.format !== inquest.name || shared * 3 >= all * 2;
}

/** Reads the sheet that looks most like a log, and those like it. A row's number in its sheet is its line. */
export function openWorkbook(file: string, sheets: Sheet[]): () => ValuePass {
  const tables = sheets.flatMap((sheet) => tableIn(sheet) ?? []);
  const isKnown = ({ format }: Table) => Number(format !== inquest.name);
  const [main] = tables.toSorted((a, b) => isKnown(b) - isKnown(a) || b.merit - a.merit);
  if (!main) throw new UserError('containers.xlsx-no-table', { file });
  const read = tables.filter((table) => goesWith(table, main));
  const unread = sheets
    .filter(({ name, rows }) => rows.length > 0 && !read.some((table) => table.name === name))
    .map(({ name }) => name);
  const values = { count: unread.length, names: unread.join(', '), read: main.name };
  const warnings = unread.length > 0 ? [message('containers.sheets-passed-over', values)] : [];

  return () => {
    let [index, remarks] = [0, 0];
    return {
      async *batches() {
        for (const { name, rows, rowsAbove } of read) {
          const table = rowsUnder(rowsAbove);
          const inSheet = read.length > 1 ? `${name}: ` : '';
          for (const batch of readRows(rows, table))
            yield batch.map((item) =>
              'value' in item
                ? { ...item, index: index++ }
                : { ...item, excerpt: inSheet + item.excerpt },
            );
          remarks += table.remarks;
        }
      },
      finish: () => ({ warnings, remarks }),
    };
  };
}
