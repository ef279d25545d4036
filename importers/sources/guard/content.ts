import { excerptOf, type Json } from '../../../shared/base/json.ts';

/** Less than this is a remark. */
export const LEAST_CONTENT = 200;
const MOST_KEYS = 1000;
const NAMED_KEYS = 3;

/** Ids, times and labels have no sentences. */
export const isProse = (value: Json): boolean =>
  typeof value === 'string' && /\S \S+ \S|\p{sc=Han}{6}/u.test(value.slice(0, LEAST_CONTENT));

/** Counts how much stands under each key, to name those that hold most. */
export class KeySizes {
  private readonly sizes = new Map<string, number>();

  add(key: string, size: number): void {
    const earlier = this.sizes.get(key);
    if (earlier !== undefined || this.sizes.size < MOST_KEYS)
      this.sizes.set(key, (earlier ?? 0) + size);
  }

  get largest(): string {
    return [...this.sizes]
      .sort(([, a], [, b]) => b - a)
      .slice(0, NAMED_KEYS)
      .map(([key]) => `“${excerptOf(key)}”`)
      .join(', ');
  }
}

/** Each of the first records is judged, and then one in so many: a prime, so as not to keep step with a task. */
export const JUDGED_FIRST = 200;
const JUDGED_EVERY = 101;

/** How many records the one at this index stands for; 0 if it is not judged. */
export function weightAt(index: number, isAmongFirst = index < JUDGED_FIRST): number {
  if (isAmongFirst) return 1;
  return index % JUDGED_EVERY === 0 ? JUDGED_EVERY : 0;
}
