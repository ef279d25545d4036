import { setImmediate as nextTurn } from 'node:timers/promises';
import { Cancelled } from '../../../shared/api/commands/client.ts';

const SLICE_MS = 20;

/** Runs work that yields often, and lets other queries through between slices of it. */
export async function inSlices<Result>(
  work: Generator<unknown, Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (let since = performance.now(); ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    if (signal.aborted) throw new Cancelled();
    since = performance.now();
  }
}
