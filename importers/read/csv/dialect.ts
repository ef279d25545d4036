import { type Options, parse } from 'csv-parse/sync';
import { roleOf } from '../../../shared/model/events/keys.ts';

/** How a table is written. */
export interface Dialect {
  delimiter: string;
  /** The rows above the header: titles, blanks, `sep=`. */
  rowsAbove: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
export const SAMPLE_ROWS = 60;
const MOST_ROWS_ABOVE = 30;
const DECLARED = /^"?sep=(.)"?[,;\t]*$/im;
const OPENS_JSON = /^\s*[{[]/;
const NAME = /^(?![\d\s.,:/%+-]+$|\d{4}-\d\d)[^{}"]{1,100}$/;

export function parserOptions(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    // Trimming would take tabs too.
    ltrim: delimiter !== '\t',
  };
}

export function filledCells(row: string[]): string[] {
  return row.map((cell) => cell.trim()).filter(Boolean);
}

export function findHeader(rows: string[][]): { index: number; merit: number } | undefined {
  const widths = rows.map((row) => filledCells(row).length).filter((width) => width > 0);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  let plausible: { index: number; merit: number } | undefined;

  for (const [index, row] of rows.slice(0, MOST_ROWS_ABOVE).entries()) {
    if (OPENS_JSON.test(row[0] ?? '')) break;
    const names = filledCells(row);
    if (names.length < 2 || !names.every((name) => NAME.test(name))) continue;
    const below = rows.slice(index + 1).filter((other) => filledCells(other).length > 0);
    const alike = below.filter((other) => other.length === row.length).length;
    const known = names.filter((name) => roleOf(name).key).length;
    if (known >= 2 && names.length * 2 > usual) return { index, merit: 1000 + known };
    const fits = names.length >= usual && alike > 0 && alike * 2 >= below.length;
    if (fits && !OPENS_JSON.test(below[0]?.[0] ?? '')) plausible ??= { index, merit: names.length };
  }
  return plausible;
}

/** From the start of a text. Undefined if it is not a table with a header. */
export function sniffDialect(start: string): Dialect | undefined {
  if (/^\s*(?:\{|\[\s*[{["\]])/.test(start)) return undefined;
  const declared = DECLARED.exec(start.slice(0, 20))?.[1];
  let best: (Dialect & { merit: number }) | undefined;
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    const header = findHeader(parse(start, { ...parserOptions(delimiter), to: SAMPLE_ROWS }));
    if (header && header.merit > (best?.merit ?? 0))
      best = { delimiter, rowsAbove: header.index, merit: header.merit };
  }
  return best;
}
