import { isoTime } from '../../../model/events/time.ts';
import type { Cell } from '../../../base/csv.ts';
import type { Rate } from '../../../base/statistics/rate.ts';
import { changeOf, type Split } from './split.ts';
import type { Figures } from './laundering-counter.ts';

type Compared = Pick<Figures, 'sides' | 'gap'>;

export function rateCells(prefix: string, { count, of, rate, low, high }: Rate) {
  return Object.fromEntries(
    Object.entries({ count, of, rate, low, high }).map(([key, cell]) => [`${prefix}_${key}`, cell]),
  );
}

export function comparisonJson(split: Split | null, { sides, gap }: Compared) {
  return split && { first: sides[0], second: sides[1], gap, change: changeOf(gap) };
}

/** Empty without a split, since nothing was compared. */
export function comparisonCells(
  split: Split | null,
  { sides, gap }: Compared,
): Record<string, Cell> {
  const [first, second] =
    split && 'at' in split
      ? [`../${isoTime(split.at)}`, `${isoTime(split.at)}/..`]
      : (split?.versions ?? []);
  const cells = {
    first,
    ...rateCells('first', sides[0]),
    second,
    ...rateCells('second', sides[1]),
    difference: gap?.difference,
    difference_low: gap?.low,
    difference_high: gap?.high,
    change: changeOf(gap),
  };
  return split ? cells : Object.fromEntries(Object.keys(cells).map((key) => [key, null]));
}
