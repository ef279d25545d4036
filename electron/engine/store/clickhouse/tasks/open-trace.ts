import { UserError } from '../../../../../shared/i18n/message.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { TASK_EVENTS } from '../../../../../shared/base/limits.ts';
import { storedById, type StoredTrace } from '../analysis/stored-traces.ts';
import type { State } from '../database/database.ts';
import type { Trace } from '../source/trace.ts';

/** Undefined for a task that is not listed. */
export async function findStored(
  state: State,
  { namespace, id }: TaskRef,
): Promise<StoredTrace | undefined> {
  if (namespace !== '') return undefined;
  const stored = await state.cached('tasks', `stored ${id}`, (own) => storedById(own, [id]));
  return stored.find(({ isListed }) => isListed);
}

async function fetchTrace({ source }: State, stored: StoredTrace): Promise<Trace> {
  const { id, rows } = stored;
  if (rows > TASK_EVENTS) return { id, rows, marks: new Map(), records: 'too-large' };
  for await (const trace of await source.traces([id], stored))
    if (trace.records.length > 0) return trace;
  throw new UserError('database.trace-gone', { source: source.name });
}

/** The task's rows, from the minutes in which the last scan found it. Only the latest is kept. */
export async function openTrace(state: State, task: TaskRef): Promise<Trace | null> {
  const stored = await findStored(state, task);
  if (!stored) return null;
  return state.database.cached('trace', `${stored.version} ${stored.id}`, () =>
    fetchTrace(state.uncancellable(), stored),
  );
}
