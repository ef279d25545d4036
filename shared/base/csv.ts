export type Cell = string | number | boolean | null | undefined;

/** A table for a spreadsheet or a terminal. Column keys are a public contract. */
export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** What a spreadsheet would run, full-width forms and leading white space included. */
const FORMULA = /^[\s\u200b]*[=+\-@＝＋－＠]|^[\t\r\n]/;

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  // Semicolons and tabs are quoted too: some spreadsheets split on them, which would bare a formula.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: readonly Cell[]): string {
  return cells.map(csvCell).join(',');
}

/** An absent figure is an empty cell, never 0. */
export function toCsv({ columns, rows }: Table): string {
  return [columns, ...rows].map((cells) => `${csvLine(cells)}\r\n`).join('');
}

/** At the end and on every row, so that a program that reads by name or by position is not upset. */
export function withColumns({ columns, rows }: Table, added: Record<string, Cell>): Table {
  return {
    columns: [...columns, ...Object.keys(added)],
    rows: rows.map((row) => [...row, ...Object.values(added)]),
  };
}
