import jStat from 'jstat';
import { type Gap, wilsonInterval } from './rate.ts';

/** A mean of one share per item, with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  items: number;
}

/**
 * Wilson's interval with each item as one observation. No share varies more than a yes or a no, so
 * this errs wide; the spread of a few items that happen to agree would pass for precision.
 */
export function meanOfShares(shares: readonly number[]): Estimate {
  const items = shares.length;
  const value = shares.reduce((sum, share) => sum + share, 0) / items;
  return { value, ...wilsonInterval(value, items), items };
}

/**
 * The mean of one difference of shares per item. The interval is Bonett and Price's (one imagined
 * item at each extreme), widened with Student's t.
 */
export function pairedGap(differences: readonly number[]): Gap | null {
  const items = differences.length;
  if (items === 0) return null;
  const total = differences.reduce((sum, each) => sum + each, 0);
  const squares = differences.reduce((sum, each) => sum + each ** 2, 2);
  const [difference, centre] = [total / items, total / (items + 2)];
  const t = items > 1 ? jStat.studentt.inv(0.975, items - 1) : Infinity;
  const reach = (t * Math.sqrt(squares - total * centre)) / (items + 2);
  const [low, high] = [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
  return { difference, low, high, clear: low > 0 || high < 0 };
}
