import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Less is not worth the pause. */
const LEAST_GROWTH_BYTES = 100 * 2 ** 20;

let collect: (() => void) | undefined;

/**
 * V8 lets a growing heap reach several times what is in use before it collects. Call the result
 * between the stages of a job, and it collects if the heap has grown much since the job began.
 */
export function watchHeap(): () => void {
  const before = getHeapStatistics().used_heap_size;
  return () => {
    if (getHeapStatistics().used_heap_size - before < LEAST_GROWTH_BYTES) return;
    // Node offers the collector only to contexts that are made after this flag is set.
    if (!collect) setFlagsFromString('--expose-gc');
    (collect ??= runInNewContext('gc') as () => void)();
  };
}
