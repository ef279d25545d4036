import { DAY, HOUR, MINUTE } from '../../model/events/time.ts';
import type { Range } from '../counters/counter.ts';

const LENGTHS = [
  MINUTE,
  10 * MINUTE,
  HOUR,
  6 * HOUR,
  DAY,
  2 * DAY,
  7 * DAY,
  28 * DAY,
  91 * DAY,
  364 * DAY,
];
/** The epoch fell on a Thursday; weeks start on Monday. */
const FIRST_MONDAY = 4 * DAY;

/** Equal stretches of time, for trends. */
export interface Periods {
  start: number;
  length: number;
  count: number;
}

/** The shortest round length that covers the tasks in about `most` periods. Null without two times to span. */
export function periodsOf(
  { least: first, most: last }: Pick<Range, 'least' | 'most'>,
  most = 12,
): Periods | null {
  if (first === null || last === null || first === last) return null;
  const length =
    LENGTHS.find((candidate) => (last - first) / candidate < most) ??
    Math.ceil((last - first) / most);
  const start = Math.floor((first - FIRST_MONDAY) / length) * length + FIRST_MONDAY;
  return { start, length, count: Math.floor((last - start) / length) + 1 };
}

/** Where each period after the first begins. */
export function periodCuts(periods: Periods | null): number[] {
  if (!periods) return [];
  const { start, length, count } = periods;
  return Array.from({ length: count - 1 }, (_, before) => start + (before + 1) * length);
}
