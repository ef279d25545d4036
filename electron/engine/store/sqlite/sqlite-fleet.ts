import type { TaskFilter } from '../../../../shared/task/search/filter.ts';
import { inSlices } from '../../system/time-slices.ts';
import type { FleetStore } from '../fleet-store.ts';
import { reading } from './database/connection.ts';
import type { Workspace } from './database/workspace.ts';
import { storedShapes } from './derived/run-shapes.ts';
import { scoreCounts } from './derived/task-scores.ts';
import { FactsCache } from './fleet/facts-cache.ts';

/** The task list is drawn first. */
const DELAY_MS = 500;
const LONGEST_DELAY_MS = 3000;
/** Facts take about a kilobyte a task. More than this are read only if a fleet view is opened. */
const MOST_TASKS_KEPT_READY = 150_000;

export function sqliteFleet(workspace: Workspace, stopping: AbortSignal): FleetStore {
  const cache = new FactsCache(workspace);
  const prepare = (signal: AbortSignal) => inSlices(cache.preparing(), signal);
  const load = reading(workspace, (_, filter: TaskFilter) => cache.select(filter));
  let [waiting, delay] = [false, DELAY_MS];

  async function prepareNow(): Promise<void> {
    waiting = false;
    const began = performance.now();
    if (workspace.value<number>('SELECT count(*) FROM summaries')! > MOST_TASKS_KEPT_READY) return;
    await prepare(stopping);
    await load({});
    // A live stream changes tasks without end, and must not keep this thread busy.
    delay = Math.min(LONGEST_DELAY_MS, DELAY_MS + 10 * (performance.now() - began));
  }

  return {
    load,
    prepare,
    prepareLater() {
      if (waiting || stopping.aborted) return;
      waiting = true;
      // The view that needs the facts meets the same failure, and reports it.
      setTimeout(() => void prepareNow().catch(() => undefined), delay).unref();
    },
    async *runShapes(correct, itemId) {
      yield* storedShapes(workspace, correct, itemId);
    },
    scoreCounts: reading(workspace, scoreCounts),
  };
}
