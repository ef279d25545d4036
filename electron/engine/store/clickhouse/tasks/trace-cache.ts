import { TASK_EVENTS } from '../../../../../shared/base/limits.ts';
import { UserError } from '../../../../../shared/i18n/message.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { storedById, type StoredTrace } from '../analysis/stored-traces.ts';
import type { State } from '../database/database.ts';
import { covering } from '../source/minutes.ts';
import type { Trace } from '../source/trace.ts';

const MOST_AHEAD = { traces: 200, rows: 2000 };

/** Undefined for a task that is not listed. */
export async function findStored(
  state: State,
  { namespace, id }: TaskRef,
): Promise<StoredTrace | undefined> {
  if (namespace !== '') return undefined;
  const stored = await state.cached('tasks', `stored ${id}`, (own) => storedById(own, [id]));
  return stored.find(({ isListed }) => isListed);
}

/** The first, and as many of the others as are quickly fetched with it. */
function fewRows(stored: StoredTrace[]): StoredTrace[] {
  let rows = 0;
  return stored.filter((one, at) => (rows += one.rows) <= MOST_AHEAD.rows || at === 0);
}

interface Fetched {
  trace: Trace;
  mark: number;
  /** Of the tasks when it was fetched. While that stands, so does its mark. */
  revision: string;
}

/** The traces that were fetched last, each from the minutes in which a scan found it. */
export class TraceCache {
  #fetched = new Map<string, Fetched>();
  #upcoming: string[] = [];

  /** An export asks for these one by one, and they are fetched many at a time. */
  expect(tasks: TaskRef[]): void {
    this.#upcoming = tasks.map(({ id }) => id);
  }

  /** Null for a task that is not listed. */
  async open(state: State, task: TaskRef): Promise<Trace | null> {
    const kept = task.namespace === '' ? this.#fetched.get(task.id) : undefined;
    if (kept?.revision === state.revisions.tasks) return kept.trace;
    const stored = await findStored(state, task);
    if (!stored) return null;
    if (kept?.mark === stored.mark) return kept.trace;
    const { id, rows } = stored;
    if (rows > TASK_EVENTS) return { id, rows, marks: new Map(), records: 'too-large' };
    const trace = await this.#fetch(state, fewRows([stored, ...(await this.#after(state, id))]));
    if (trace) return trace;
    throw new UserError('database.trace-gone', { source: state.source.name });
  }

  async #after(state: State, id: string): Promise<StoredTrace[]> {
    const at = this.#upcoming.indexOf(id);
    const ids = at < 0 ? [] : this.#upcoming.slice(at + 1, at + MOST_AHEAD.traces);
    const stored = ids.length > 0 ? await storedById(state, ids) : [];
    return stored
      .filter(({ isListed }) => isListed)
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }

  /** Gives the first. */
  async #fetch({ source, revisions }: State, wanted: StoredTrace[]): Promise<Trace | undefined> {
    const marks = new Map(wanted.map(({ id, mark }) => [id, mark]));
    const fetched = new Map<string, Fetched>();
    for await (const trace of await source.traces([...marks.keys()], covering(wanted)))
      if (trace.records.length > 0)
        fetched.set(trace.id, { trace, mark: marks.get(trace.id)!, revision: revisions.tasks });
    this.#fetched = fetched;
    return fetched.get(wanted[0]!.id)?.trace;
  }
}
