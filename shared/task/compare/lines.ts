import { type Message, message } from '../../i18n/message.ts';
import type { ComparedRow, Comparison } from './compare.ts';

/** One row, or with `folded` that many rows from it on. */
export interface Line {
  row: number;
  folded?: number;
}

/** A divergence keeps the row before it in view, since that is often what prompted it. */
export function foldRows(
  rows: ComparedRow[],
  foldMinor: boolean,
  unfolded: ReadonlySet<number>,
): Line[] {
  const quiet = (row: number) => {
    const weight = rows[row]?.weight;
    return weight === 'same' || (foldMinor && weight === 'minor');
  };
  const lines: Line[] = [];
  for (let row = 0; row < rows.length;) {
    let end = row;
    while (quiet(end) && rows[end + 1]?.weight !== 'substance') end++;
    if (end - row > 1 && !unfolded.has(row)) {
      lines.push({ row, folded: end - row });
      row = end;
    } else for (const last = Math.max(end, row + 1); row < last; row++) lines.push({ row });
  }
  return lines;
}

/** Where the runs first part. */
export function firstDivergenceOf({ rows, divergences }: Comparison): Message {
  const first = rows[divergences[0] ?? -1];
  if (!first)
    return message(
      rows.every(({ weight }) => weight === 'same') ? 'compare.identical' : 'compare.only-minor',
    );
  const { left, right, differences } = first;
  if (left?.refusal) return message('compare.parts.left-refuses', { step: left.name });
  if (right?.refusal) return message('compare.parts.right-refuses', { step: right.name });
  if (!right) return message('compare.parts.left-only', { step: left!.name });
  if (!left) return message('compare.parts.right-only', { step: right.name });
  const { aspect, path } = differences.find(({ substantial }) => substantial)!;
  return message(`compare.parts.${aspect}`, {
    step: left.name,
    other: right.name,
    path: path ?? '',
    named: path ? 'yes' : 'no',
  });
}
