import jStat from 'jstat';
import { type Gap, wilsonInterval } from './rate.ts';

/** A mean of one share per item, with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  items: number;
}

/** Each value stands for as many items as its count, or for one. */
function sumOver(
  values: readonly number[],
  counts: readonly number[],
  of: (value: number) => number,
) {
  return values.reduce((sum, value, at) => sum + of(value) * (counts[at] ?? 1), 0);
}

/**
 * Wilson's interval with each item as one observation. No share varies more than a yes or a no, so
 * this errs wide; the spread of a few items that happen to agree would pass for precision.
 */
export function meanOfShares(shares: readonly number[], counts: readonly number[] = []): Estimate {
  const items = sumOver(shares, counts, () => 1);
  const value = sumOver(shares, counts, (share) => share) / items;
  return { value, ...wilsonInterval(value, items), items };
}

/**
 * The mean of one difference of shares per item. The interval is Bonett and Price's (one imagined
 * item at each extreme), widened with Student's t.
 */
export function pairedGap(
  differences: readonly number[],
  counts: readonly number[] = [],
): Gap | null {
  const items = sumOver(differences, counts, () => 1);
  if (items === 0) return null;
  const total = sumOver(differences, counts, (each) => each);
  const squares = 2 + sumOver(differences, counts, (each) => each ** 2);
  const [difference, centre] = [total / items, total / (items + 2)];
  const t = items > 1 ? jStat.studentt.inv(0.975, items - 1) : Infinity;
  const reach = (t * Math.sqrt(squares - total * centre)) / (items + 2);
  const [low, high] = [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
  return { difference, low, high, clear: low > 0 || high < 0 };
}
