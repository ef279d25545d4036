import { setImmediate as nextTurn } from 'node:timers/promises';
import { stopIfCancelled } from '../../../system/errors.ts';
import type { Weighed } from '../../../threads/job.ts';
import { HAS_CONCLUSIONS } from '../annotations/read-conclusions.ts';
import type { Workspace } from '../database/workspace.ts';
import type { SliceOptions, Writer } from '../database/writer.ts';
import { deriveTask, forgetTask, rowsOf, writeRows } from './derive.ts';

/** Fewer are done before another thread has started. */
const LEAST_TASKS_SHARED = 1000;
/** The rows of two rounds are held in memory. */
const TASKS_A_ROUND = 2000;
const SLICE_MS = 20;

/** Everything that a task's rows follow from. No row for a task with conclusions: those are few. */
const BASIS = `
  SELECT json_array(growth, (
    SELECT group_concat(value) FROM properties WHERE name IN ('settings', 'deletions')), (
    SELECT group_concat(source || options) FROM task_sources
    JOIN sources ON sources.id = source JOIN imports ON imports.id = import_id
    WHERE task = key AND (state = 'complete' OR import_id = ?)))
  FROM tasks WHERE key = ? AND NOT ${HAS_CONCLUSIONS}`;

type Prepared = [task: number, basis: string, rows: unknown[]];

interface Round {
  tasks: number[];
  stagedBy: number;
  /** In shared memory: how many of the tasks a thread has taken on. */
  taken: Int32Array;
}

/** Takes on the round's tasks one by one until none is left. Both threads run it. */
export function* prepareShare(
  { tasks, stagedBy, taken }: Round,
  workspace: Workspace,
): Generator<Weighed<Prepared[]>> {
  function prepareSome(): Prepared[] {
    const prepared: Prepared[] = [];
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const task = tasks[Atomics.add(taken, 0, 1)];
      if (task === undefined) break;
      const basis = workspace.value<string>(BASIS, stagedBy, task);
      const rows = basis && rowsOf(workspace, task, stagedBy);
      if (rows) prepared.push([task, basis, rows]);
    }
    return prepared;
  }
  while (Atomics.load(taken, 0) < tasks.length)
    yield { item: workspace.snapshot(prepareSome), weight: 0 };
}

export interface ManyOptions extends SliceOptions {
  stagedBy?: number;
  /** In the transaction that writes the task's rows. False leaves the task as it is. */
  clear: (task: number) => boolean;
}

/** Derives the tasks in order. When they are many, both threads analyse, outside the write lock. */
export async function deriveMany(
  workspace: Workspace,
  writer: Writer,
  tasks: readonly number[],
  { stagedBy = 0, clear, signal, before, after }: ManyOptions,
): Promise<void> {
  const second = tasks.length >= LEAST_TASKS_SHARED ? writer.second : undefined;
  const ready = new Map<number, Prepared>();
  const keep = (some: Prepared[]) => some.forEach((prepared) => ready.set(prepared[0], prepared));

  function write(task: number): void {
    const [, basis, rows] = ready.get(task) ?? [];
    ready.delete(task);
    if (!clear(task)) return;
    if (rows && basis === workspace.value(BASIS, stagedBy, task))
      writeRows(workspace, task, rows, stagedBy);
    else deriveTask(workspace, task, stagedBy);
  }
  if (!second) return writer.inSlices(tasks, write, { signal, before, after });

  function begin(from: number) {
    const taken = new Int32Array(new SharedArrayBuffer(4));
    const round = { tasks: tasks.slice(from, from + TASKS_A_ROUND), stagedBy, taken };
    async function helped(): Promise<void> {
      if (round.tasks.length === 0) return;
      for await (const some of second!.run('prepareShare', round, signal)) keep(some);
    }
    // What the second thread fails to bring is derived when its turn comes to be written.
    return { round, help: helped().catch(() => undefined) };
  }

  for (let from = 0, next = begin(0); from < tasks.length; from += TASKS_A_ROUND) {
    const { round, help } = next;
    for (const { item } of prepareShare(round, workspace)) {
      keep(item);
      await nextTurn();
      stopIfCancelled(signal);
    }
    await help;
    await writer.restartLongLog();
    next = begin(from + TASKS_A_ROUND);
    await writer.inSlices(round.tasks, write, {
      signal,
      before,
      after: (done) => after?.(from + done),
    });
  }
}

/** Derives again those of `tasks` that are still stale when their turn comes. */
export function refreshTasks(
  workspace: Workspace,
  writer: Writer,
  tasks: readonly number[],
  options: Omit<SliceOptions, 'before'>,
): Promise<void> {
  function clear(task: number): boolean {
    const stale = workspace.sql('DELETE FROM stale_tasks WHERE task = ?').run(task).changes > 0;
    if (stale) forgetTask(workspace, task);
    return stale;
  }
  return deriveMany(workspace, writer, tasks, {
    ...options,
    clear,
    before: () => writer.announce(),
  });
}
