import type { Workspace } from '../database/workspace.ts';
import { loadFleet, warmFleet } from './load-fleet.ts';

/** The task list is drawn first. */
const DELAY_MS = 500;
const LONGEST_DELAY_MS = 3000;
/** Facts take about a kilobyte a task. More than this are read only if an audit view is opened. */
const MOST_TASKS = 150_000;

/** Reads the audit views' facts in the background. Returns what to call when tasks have changed. */
export function keepFleetWarm(workspace: Workspace, signal: AbortSignal): () => void {
  let [waiting, delay] = [false, DELAY_MS];

  async function warm(): Promise<void> {
    waiting = false;
    const began = performance.now();
    if (workspace.value<number>('SELECT count(*) FROM summaries')! > MOST_TASKS) return;
    await warmFleet({ workspace, signal });
    workspace.snapshot(() => loadFleet({ workspace }, {}));
    // A live stream changes tasks without end, and must not keep this thread busy.
    delay = Math.min(LONGEST_DELAY_MS, DELAY_MS + 10 * (performance.now() - began));
  }

  function wake(): void {
    if (waiting || signal.aborted) return;
    waiting = true;
    // The view that needs the facts meets the same failure, and reports it.
    setTimeout(() => void warm().catch(() => undefined), delay).unref();
  }
  wake();
  return wake;
}
