import type { Shift } from './counter.ts';

/** The times, in order, at which a new period begins, and the later side of a split. */
export type Cuts = Record<keyof Shift, number[]>;

export const NO_CUTS: Cuts = { period: [], side: [] };

/** The number of the period or side that holds the time, or -1 without one. */
export function stretchAt(cuts: readonly number[], time: number | null): number {
  if (time === null) return -1;
  let passed = 0;
  while (passed < cuts.length && cuts[passed]! <= time) passed++;
  return passed;
}

/**
 * The cuts that part these times, and how many lie before them. Most blocks have none within them,
 * so that one roll-up serves whatever the periods and the split.
 */
export function cutsWithin(cuts: Cuts, first: number | null, last: number | null) {
  if (first === null) return { cuts: NO_CUTS, shift: { period: 0, side: 0 } };
  const shift = { period: stretchAt(cuts.period, first), side: stretchAt(cuts.side, first) };
  const within = (of: keyof Shift) => cuts[of].slice(shift[of], stretchAt(cuts[of], last));
  return { cuts: { period: within('period'), side: within('side') }, shift };
}
