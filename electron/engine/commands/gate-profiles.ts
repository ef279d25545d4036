import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { type Profile, profileOf } from '../../../shared/task/gates/counts.ts';
import type { Gate } from '../../../shared/task/gates/gate.ts';
import { profileFromOutline } from '../../../shared/task/gates/outline.ts';
import type { LongCall } from '../store/long-call.ts';
import type { Store } from '../store/store.ts';
import { inSlices } from '../system/time-slices.ts';

const PROGRESS_EVERY_MS = 100;
const MOST_REMEMBERED_GATES = 3;

interface TaskProfile extends Profile {
  task: TaskRef;
}

interface Remembered {
  /** Of the tasks that had to be analysed. */
  byTask: Map<string, TaskProfile & { version: string }>;
  /** The last whole answer, and the list's revision when it was begun. */
  last?: { revision: string; profiles: TaskProfile[] };
}

/**
 * What a gate would read in each task. A task is analysed only if its stored outline cannot tell,
 * and it has changed since the gate was last tried.
 */
export class GateProfiles {
  /** By gate and settings, least recently used first. */
  readonly #gates = new Map<string, Remembered>();

  async of(store: Store, gate: Gate, call: LongCall): Promise<TaskProfile[]> {
    const settings = await store.annotations.settings();
    const known = this.#remembered(JSON.stringify([{ ...gate, under: undefined }, settings]));
    const revision = await store.list.revision();
    if (known.last?.revision === revision) return known.last.profiles;

    async function profileTask({ tasks }: Store, task: TaskRef): Promise<TaskProfile | undefined> {
      const version = await tasks.version(task);
      const before = known.byTask.get(taskKey(task));
      if (before?.version === version) return before;
      const analysed = await tasks.analyse(task, settings);
      // It was removed while we were working.
      if (version === null || !analysed) return undefined;
      const profile = { ...profileOf(analysed, gate), task, version };
      known.byTask.set(taskKey(task), profile);
      return profile;
    }

    async function* profiling() {
      const profiles: TaskProfile[] = [];
      const untold: TaskRef[] = [];
      let after: number | undefined;
      do {
        const { outlines, next } = await store.tasks.gateOutlines(after);
        for (const { task, outline } of outlines) {
          const profile = profileFromOutline(outline, gate);
          if (profile) profiles.push({ task, ...profile });
          else untold.push(task);
        }
        after = next;
        yield;
      } while (after !== undefined);

      let reportedAt = performance.now();
      for (const [index, task] of untold.entries()) {
        const profile = await store.snapshot((seen) => profileTask(seen, task));
        if (profile) profiles.push(profile);
        if (performance.now() - reportedAt >= PROGRESS_EVERY_MS) {
          call.progress({ phase: 'analysing', done: index + 1, total: untold.length });
          reportedAt = performance.now();
        }
        yield;
      }
      return profiles;
    }

    const profiles = await inSlices(profiling(), call.signal);
    known.last = { revision, profiles };
    return profiles;
  }

  #remembered(name: string): Remembered {
    const known = this.#gates.get(name) ?? { byTask: new Map() };
    this.#gates.delete(name);
    this.#gates.set(name, known);
    if (this.#gates.size > MOST_REMEMBERED_GATES)
      this.#gates.delete(this.#gates.keys().next().value!);
    return known;
  }
}
