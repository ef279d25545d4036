/** Each of the first records is judged, and then one in so many: a prime, so as not to keep step with a task. */
export const JUDGED_FIRST = 200;
const JUDGED_EVERY = 101;

/** How many records the one at this place stands for; 0 if it is not judged. */
export function weightAt(index: number, isAmongFirst = index < JUDGED_FIRST): number {
  if (isAmongFirst) return 1;
  return index % JUDGED_EVERY === 0 ? JUDGED_EVERY : 0;
}
