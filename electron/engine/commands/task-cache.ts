import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type { Settings } from '../../../shared/model/settings/settings.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import type { Store } from '../store/store.ts';

const MOST_TASKS = 8;
const MOST_STEPS = 150_000;
/** Long enough for the queries of a task's first screen to be answered before it. */
const SOON_MS = 250;

/** The tasks that were opened last, analysed. */
export class TaskCache {
  /** Least recently used first. */
  readonly #tasks = new Map<string, { version: string; settings: Settings; task: AnalysedTask }>();
  #timer: NodeJS.Timeout | undefined;

  /** Only the task that was named last. A failure is left for the query that needs it to report. */
  loadSoon(store: Store, ref: TaskRef): void {
    this.stop();
    this.#timer = setTimeout(() => void this.load(store, ref).catch(() => null), SOON_MS).unref();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  load(store: Store, ref: TaskRef): Promise<AnalysedTask | null> {
    return store.snapshot(async ({ tasks, annotations }) => {
      const version = await tasks.version(ref);
      if (version === null) return null;
      // A task carries the glossary too, which its version leaves out.
      const settings = await annotations.settings();
      const key = taskKey(ref);
      const cached = this.#tasks.get(key);
      const stands = cached?.version === version && cached.settings === settings;
      const task = stands ? cached.task : await tasks.analyse(ref, settings);
      this.#tasks.delete(key);
      if (!task) return null;
      this.#makeRoom(task.steps.length);
      this.#tasks.set(key, { version, settings, task });
      return task;
    });
  }

  #makeRoom(steps: number): void {
    for (const { task } of this.#tasks.values()) steps += task.steps.length;
    for (const [key, { task }] of this.#tasks) {
      if (this.#tasks.size < MOST_TASKS && steps <= MOST_STEPS) return;
      this.#tasks.delete(key);
      steps -= task.steps.length;
    }
  }
}
