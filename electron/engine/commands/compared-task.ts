import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import { ensure } from '../../../shared/base/maps.ts';
import type { Settings } from '../../../shared/model/settings/settings.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import {
  comparableRun,
  type ComparedTask,
  compareRun,
  itemOfRun,
  MOST_REFERENCES,
  type Reference,
} from '../../../shared/task/differences/comparison.ts';
import type { Store } from '../store/store.ts';
import type { Context } from './context.ts';

/** Compares runs with their item's passing runs, which it reads once. For one state of the store. */
export class RunComparer {
  readonly #store: Store;
  readonly #settings: Settings | undefined;
  readonly #byItem = new Map<string, Promise<Reference[]>>();

  /** By the settings that a command was given, if any. */
  constructor(store: Store, settings?: Settings) {
    this.#store = store;
    this.#settings = settings;
  }

  async referencesOf(ref: TaskRef, item: string | null): Promise<Reference[]> {
    if (item === null) return [];
    const read = () => this.#store.tasks.passingRuns(item, this.#settings);
    const passing = await ensure(this.#byItem, item, read);
    return passing.filter(({ task }) => taskKey(task) !== taskKey(ref)).slice(0, MOST_REFERENCES);
  }

  async compare(ref: TaskRef, task: AnalysedTask): Promise<ComparedTask> {
    const run = comparableRun(task);
    if (!run) return task;
    const references = await this.referencesOf(ref, run.item);
    return { ...task, comparison: compareRun(task.steps, run.calls, references) };
  }
}

/** The transcript asks for a task many times, and tracing a difference reads all of its text. */
const lastCompared = new WeakMap<AnalysedTask, { references: string; task: ComparedTask }>();

/** A task with its differences, by the settings that a command was given, if any. */
export async function loadCompared(
  { store, loadTask, catchUp }: Context,
  ref: TaskRef,
  settings?: Settings,
): Promise<ComparedTask | null> {
  const analysed = await (settings ? store.tasks.analyse(ref, settings) : loadTask(ref));
  if (!analysed) return null;

  const item = itemOfRun(analysed);
  if (item !== null) await catchUp();
  const comparer = new RunComparer(store, settings);
  const references = JSON.stringify(await comparer.referencesOf(ref, item));
  const last = lastCompared.get(analysed);
  if (last?.references === references) return last.task;
  const task = await comparer.compare(ref, analysed);
  lastCompared.set(analysed, { references, task });
  return task;
}
