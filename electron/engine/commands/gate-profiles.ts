import { setImmediate as nextTurn } from 'node:timers/promises';
import { ensure } from '../../../shared/base/maps.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Gate } from '../../../shared/task/gates/gate.ts';
import { type Profile, profileOf } from '../../../shared/task/gates/tally.ts';
import type { Workspace } from '../store/sqlite/database/workspace.ts';
import { deletionCount } from '../store/sqlite/deletion/wipe.ts';
import { PUBLISHED } from '../store/sqlite/derived/summaries.ts';
import { analyseStored } from '../store/sqlite/records/analyse-stored.ts';
import { holdersOf } from '../store/sqlite/records/read-records.ts';
import { stopIfCancelled } from '../system/errors.ts';
import type { Context } from './context.ts';

const SLICE_MS = 20;
const PROGRESS_EVERY_MS = 100;
const MOST_REMEMBERED_GATES = 3;

interface TaskProfile extends Profile {
  task: TaskRef;
  /** Changes with the task’s records and its outcome. */
  stamp: string;
  /** The workspace’s revision when the stamp was last checked. */
  revision: string | undefined;
}

/** By gate and settings, least recently used first; then by task. */
const remembered = new WeakMap<Workspace, Map<string, Map<number, TaskProfile>>>();

function rememberedFor({ workspace, settings }: Context, gate: Gate): Map<number, TaskProfile> {
  const gates = ensure(remembered, workspace, () => new Map<string, Map<number, TaskProfile>>());
  const name = JSON.stringify([{ ...gate, under: undefined }, settings()]);
  const profiles = gates.get(name) ?? new Map<number, TaskProfile>();
  gates.delete(name);
  gates.set(name, profiles);
  if (gates.size > MOST_REMEMBERED_GATES) gates.delete(gates.keys().next().value!);
  return profiles;
}

/** Every task’s profile. Only tasks that have changed since the gate was last tried are read. */
export async function profileWorkspace(context: Context, gate: Gate): Promise<TaskProfile[]> {
  const { workspace, signal, progress } = context;
  const known = rememberedFor(context, gate);
  const settings = context.settings();
  const keys = workspace.column<number>(`SELECT task FROM summaries WHERE ${PUBLISHED}`);

  function current(key: number, revision: string | undefined): TaskProfile | undefined {
    const before = known.get(key);
    if (before && before.revision === revision) return before;
    const row = workspace
      .sql<TaskRef & { state: string }>(
        `SELECT tasks.namespace, tasks.task_id AS id, json_array(growth, summary -> 'correct') AS state
         FROM summaries JOIN tasks ON key = task WHERE task = ?`,
      )
      .get(key);
    const holders = holdersOf(workspace, key);
    // It was removed while we were working.
    if (!row || holders.length === 0) return undefined;
    const { state, ...task } = row;
    const stamp = JSON.stringify([
      task,
      state,
      holders.map(({ id }) => id),
      deletionCount(workspace),
    ]);
    const profile =
      before?.stamp === stamp
        ? before
        : profileOf(analyseStored(workspace, key, holders, settings), gate);
    known.set(key, { ...profile, task, stamp, revision });
    return known.get(key);
  }

  const profiles: TaskProfile[] = [];
  let [done, reportedAt] = [0, performance.now()];
  while (done < keys.length) {
    workspace.snapshot(() => {
      const revision = workspace.property('revision');
      const end = performance.now() + SLICE_MS;
      do {
        const profile = current(keys[done++]!, revision);
        if (profile) profiles.push(profile);
      } while (done < keys.length && performance.now() < end);
    });
    if (performance.now() - reportedAt >= PROGRESS_EVERY_MS) {
      progress({ phase: 'analysing', done, total: keys.length });
      reportedAt = performance.now();
    }
    await nextTurn();
    stopIfCancelled(signal);
  }
  return profiles;
}
