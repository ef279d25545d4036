import { stopIfCancelled } from '../../../system/errors.ts';
import type { Job } from '../../../threads/second-thread.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { forgetTask, rowsOf, writeRows } from '../derived/derive.ts';
import { grownTasks, markGrown } from '../derived/grown-tasks.ts';

/** While no query waits, the batches of this long share an analysis. */
const REST_MS = 500;

/** A task's rows, as it stood at that revision. */
interface Prepared {
  revision: number;
  rows: unknown[] | undefined;
}

function prepare(workspace: Workspace, task: number): Prepared {
  return workspace.snapshot(() => ({
    revision: workspace.revision(),
    rows: rowsOf(workspace, task, 0),
  }));
}

export const PREPARE_GROWN: Job<number, Prepared, Workspace> = {
  name: 'prepare-grown',
  run: (task, _signal, workspace) => [{ item: prepare(workspace, task), weight: 0 }],
};

/** Analyses the large tasks that live batches have added to, after those batches' commits. */
export class LiveAnalysis {
  readonly #workspace: Workspace;
  readonly #writer: Writer;
  readonly #reindex: () => void;
  readonly #stop = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;

  constructor(workspace: Workspace, writer: Writer, reindex: () => void) {
    this.#workspace = workspace;
    this.#writer = writer;
    this.#reindex = reindex;
  }

  /** Call when tasks may have been marked as grown. */
  wake(): void {
    if (this.#stop.signal.aborted) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      // The next query tries again, and reports the failure.
      this.catchUp().catch(() => undefined);
    }, REST_MS).unref();
  }

  /** Resolves when the batches stored before the call are analysed, however many follow them. */
  async catchUp(): Promise<void> {
    const revision = this.#workspace.revision();
    while (!this.#stop.signal.aborted) {
      const [task] = grownTasks(this.#workspace, revision);
      if (task === undefined) return;
      await (this.#running ??= this.#analyse(task).finally(() => (this.#running = undefined)));
    }
  }

  /** What is left undone is resumed on the next opening. */
  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#stop.abort();
    await this.#running?.catch(() => undefined);
  }

  async #analyse(task: number): Promise<void> {
    const workspace = this.#workspace;
    const { revision, rows } = await this.#prepare(task);
    await this.#writer.batch(() => {
      // Otherwise it has been derived since, from a later state.
      if (!grownTasks(workspace, revision).includes(task)) return;
      this.#writer.announce();
      forgetTask(workspace, task);
      if (rows) writeRows(workspace, task, rows, 0);
      if (workspace.value('SELECT growth > ? FROM tasks WHERE key = ?', revision, task))
        markGrown(workspace, task, revision + 1);
    }, this.#stop.signal);
    this.#reindex();
  }

  async #prepare(task: number): Promise<Prepared> {
    const { signal } = this.#stop;
    try {
      for await (const prepared of this.#writer.second?.run(PREPARE_GROWN, task, signal) ?? [])
        return prepared;
    } catch {
      // What the second thread fails to bring is derived here.
      stopIfCancelled(signal);
    }
    return prepare(this.#workspace, task);
  }
}
