import { setImmediate as nextTurn } from 'node:timers/promises';
import { stopIfCancelled } from './errors.ts';

const SLICE_MS = 20;

/** Starts a slice of long work, and returns the test for its end. */
export function startSlice(ms = SLICE_MS): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() >= end;
}

/** For a loop to await at each turn: lets other calls through whenever a slice is over. */
export function pacing(signal: AbortSignal): () => Promise<void> {
  let isOver = startSlice();
  return async () => {
    if (isOver()) {
      await nextTurn();
      isOver = startSlice();
    }
    stopIfCancelled(signal);
  };
}

/** Runs work that yields often, and lets other queries through between slices of it. */
export async function inSlices<Result>(
  work: Generator<unknown, Result> | AsyncGenerator<unknown, Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (let isOver = startSlice(); ;) {
    stopIfCancelled(signal);
    const step = work.next();
    const { done, value } = step instanceof Promise ? await step : step;
    if (done) return value;
    if (!isOver()) continue;
    await nextTurn();
    isOver = startSlice();
  }
}
