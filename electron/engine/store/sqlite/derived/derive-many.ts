import { setImmediate as nextTurn } from 'node:timers/promises';
import { stopIfCancelled } from '../../../system/errors.ts';
import type { Job, Weighed } from '../../../threads/second-thread.ts';
import {
  hasUntaken,
  type SharedList,
  sharedList,
  takeForSlice,
} from '../../../threads/shared-list.ts';
import type { Workspace } from '../database/workspace.ts';
import type { BatchOptions, Writer } from '../database/writer.ts';
import { taskVersion } from '../records/task-version.ts';
import { deriveTask, forgetTask, rowsOf, writeRows } from './derive.ts';

/** Fewer are done before another thread has started. */
const LEAST_TASKS_SHARED = 1000;
/** The rows of two rounds are held in memory. */
const TASKS_A_ROUND = 500;

type Prepared = [task: number, version: string, rows: unknown[]];

interface Round {
  tasks: SharedList<number>;
  stagedBy: number;
}

/** Takes on the round's tasks one by one until none is left. Both threads run it. */
function* prepareShare(
  { tasks, stagedBy }: Round,
  workspace: Workspace,
): Generator<Weighed<Prepared[]>> {
  function prepareSome(): Prepared[] {
    const prepared: Prepared[] = [];
    for (const task of takeForSlice(tasks)) {
      const version = taskVersion(workspace, task, stagedBy)?.analysis;
      const rows = version && rowsOf(workspace, task, stagedBy);
      if (rows) prepared.push([task, version, rows]);
    }
    return prepared;
  }
  while (hasUntaken(tasks)) yield { item: workspace.snapshot(prepareSome), weight: 0 };
}

export const PREPARE_ROWS: Job<Round, Prepared[], Workspace> = {
  name: 'prepare-rows',
  run: (round, _signal, workspace) => prepareShare(round, workspace),
};

export interface ManyOptions extends BatchOptions {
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
    const [, version, rows] = ready.get(task) ?? [];
    ready.delete(task);
    if (!clear(task)) return;
    if (rows && version === taskVersion(workspace, task, stagedBy)?.analysis)
      writeRows(workspace, task, rows, stagedBy);
    else deriveTask(workspace, task, stagedBy);
  }
  if (!second) {
    await writer.second?.release();
    return writer.inBatches(tasks, write, { signal, before, after });
  }

  function begin(from: number) {
    const round = { tasks: sharedList(tasks.slice(from, from + TASKS_A_ROUND)), stagedBy };
    async function helped(): Promise<void> {
      if (round.tasks.items.length === 0) return;
      for await (const some of second!.run(PREPARE_ROWS, round, signal)) keep(some);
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
    await writer.inBatches(round.tasks.items, write, {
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
  options: Omit<BatchOptions, 'before'>,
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
