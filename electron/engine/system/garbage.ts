import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Less is not worth the pause. */
const LEAST_GROWTH_BYTES = 100 * 2 ** 20;

let collect: (() => void) | undefined;

function collectIfAbove(bytes: number): void {
  if (getHeapStatistics().used_heap_size - bytes < LEAST_GROWTH_BYTES) return;
  // Node offers the collector only to contexts that are made after this flag is set.
  if (!collect) setFlagsFromString('--expose-gc');
  (collect ??= runInNewContext('gc') as () => void)();
}

/**
 * V8 lets a growing heap reach several times what is in use before it collects. This frees what
 * earlier jobs left. Call the result between the stages of a large job, to free what they leave.
 */
export function watchHeap(): () => void {
  collectIfAbove(0);
  const before = getHeapStatistics().used_heap_size;
  return () => collectIfAbove(before);
}

/** For a process that works for hours and holds little: its heap then stays near what is in use. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
