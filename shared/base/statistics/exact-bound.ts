import jStat from 'jstat';
import { type Rate, Z_95 } from './rate.ts';

const TAIL = 0.025;

/**
 * The lower end of Clopper and Pearson's 95% interval, on the rate's effective number of
 * observations. Wilson's is too bold for ranking tiny samples: 21% for 1 of 1, against 2.5% here.
 */
export function exactLowerBound({ rate, low }: Rate): number | null {
  if (rate === null || low === null) return null;
  if (rate === 0) return 0;
  // Wilson's equation, solved for the size that the interval was built on.
  const size = (Z_95 ** 2 * low * (1 - low)) / (rate - low) ** 2;
  // jStat gives NaN where the bound is too near 0 for a number to hold.
  return jStat.beta.inv(TAIL, rate * size, (1 - rate) * size + 1) || 0;
}
