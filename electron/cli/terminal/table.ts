import widthOf from 'fast-string-width';
import { type Cell, csvLine, type Table } from '../../../shared/base/csv.ts';
import type { Output } from './output.ts';
import { terminalSafe, paint } from './text.ts';

const WIDEST_CELL = 48;
const ABSENT = '–';
const FIGURE = /^[<>+−-]?\d/;
const graphemes = new Intl.Segmenter();

/** The last column pushes no other aside, so it may run on. */
function cellText(cell: Cell, column: number, row: Cell[]): string {
  if (typeof cell === 'number') return String(Number(cell.toFixed(4)));
  const text = terminalSafe(String(cell ?? ABSENT));
  if (column === row.length - 1 || widthOf(text) <= WIDEST_CELL) return text;
  let [kept, used] = ['', 0];
  for (const { segment } of graphemes.segment(text)) {
    if ((used += widthOf(segment)) >= WIDEST_CELL) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Columns of figures are set to the right. An absent figure is a dash, never 0. */
export function tableText({ columns, rows }: Table): string {
  const body = rows.map((cells) => cells.map(cellText));
  const layout = columns.map((heading, column) => ({
    width: body.reduce(
      (most, cells) => Math.max(most, widthOf(cells[column] ?? '')),
      widthOf(heading),
    ),
    right:
      column > 0 && body.every(({ [column]: text = '' }) => text === ABSENT || FIGURE.test(text)),
  }));
  const line = (cells: string[]) =>
    layout
      .map(({ width, right }, column) => {
        const text = cells[column] ?? '';
        const room = ' '.repeat(width - widthOf(text));
        return right ? room + text : text + room;
      })
      .join('  ')
      .trimEnd();
  return [paint('bold', line(columns)), ...body.map(line), ''].join('\n');
}

/** Text keeps its line breaks and tabs, which CSV quotes, and loses what could drive a terminal. */
export function writeCsvRow(output: Output, cells: readonly Cell[]): Promise<void> {
  return output.write(`${csvLine(cells).replace(/[^\t\r\n]+/g, terminalSafe)}\r\n`);
}
