import { DAY } from '../../model/events/time.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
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
export function periodsOf(tasks: readonly { start: number | null }[], most = 12): Periods | null {
  let [first, last] = [Infinity, -Infinity];
  for (const { start } of tasks) {
    if (start === null) continue;
    first = Math.min(first, start);
    last = Math.max(last, start);
  }
  if (!(first < last)) return null;
  const length =
    LENGTHS.find((candidate) => (last - first) / candidate < most) ??
    Math.ceil((last - first) / most);
  const start = Math.floor((first - FIRST_MONDAY) / length) * length + FIRST_MONDAY;
  return { start, length, count: Math.floor((last - start) / length) + 1 };
}

export function periodAt({ start, length }: Periods, time: number): number {
  return Math.floor((time - start) / length);
}
