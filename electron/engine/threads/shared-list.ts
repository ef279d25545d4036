import { startSlice } from '../system/time-slices.ts';

/** Work that two threads share, each taking the next item that neither has taken. */
export interface SharedList<Item> {
  items: readonly Item[];
  /** In shared memory: how many are taken. */
  taken: Int32Array;
}

export function sharedList<Item>(items: readonly Item[]): SharedList<Item> {
  return { items, taken: new Int32Array(new SharedArrayBuffer(4)) };
}

export function hasUntaken({ items, taken }: SharedList<unknown>): boolean {
  return Atomics.load(taken, 0) < items.length;
}

/** Takes one item after another, for one slice of time. */
export function* takeForSlice<Item>({ items, taken }: SharedList<Item>): Generator<Item> {
  for (const isOver = startSlice(); !isOver();) {
    const item = items[Atomics.add(taken, 0, 1)];
    if (item === undefined) return;
    yield item;
  }
}
