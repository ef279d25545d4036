import type { Difference } from '../differences/difference.ts';
import { valueKey } from '../differences/match-calls.ts';
import type { Argument } from './arguments.ts';

export interface ComparedRow {
  row: Argument;
  /** The row's parts that differ. */
  differing: number[];
  /** What should have stood in their place. */
  want: string[];
  /** False where the reference says nothing of the row. */
  compared: boolean;
}

/** A call's rows beside the reference, and then a row without parts for each argument that it left out. */
export function compareRows(rows: readonly Argument[], difference: Difference): ComparedRow[] {
  const compared = new Set(difference.compared);
  const left = new Map(
    difference.arguments.map(({ path, got, want }) => [
      path,
      { got: got.map(valueKey), want: want.map(String) },
    ]),
  );

  function compare(row: Argument): ComparedRow {
    const result: ComparedRow = {
      row,
      differing: [],
      want: [],
      compared: row.parts.some(({ path }) => compared.has(path)),
    };
    row.parts.forEach(({ path, text, left: cut }, part) => {
      const values = left.get(path);
      const key = valueKey(text);
      const at = values?.got.findIndex((got) => got === key || (cut > 0 && got === '…')) ?? -1;
      if (at < 0) return;
      values!.got.splice(at, 1);
      result.differing.push(part);
      result.want.push(...values!.want.splice(at, 1));
    });
    return result;
  }

  // Of two rows with one date, the one that differs is likelier to be the one whose id does too.
  const suspicion = ({ parts }: Argument) =>
    parts.filter(({ path, text }) => left.get(path)?.got.includes(valueKey(text))).length;
  const byRow = new Map(
    rows.toSorted((a, b) => suspicion(b) - suspicion(a)).map((row) => [row, compare(row)]),
  );
  return [
    ...rows.map((row) => byRow.get(row)!),
    ...[...left].flatMap(([name, { want }]) =>
      want.length > 0 ? { row: { name, parts: [] }, differing: [], want, compared: true } : [],
    ),
  ];
}
