import { BackgroundJob } from '../../../system/background-job.ts';
import { stopIfCancelled } from '../../../system/errors.ts';
import type { Job, Weighed } from '../../../threads/second-thread.ts';
import {
  hasUntaken,
  type SharedList,
  sharedList,
  takeForSlice,
} from '../../../threads/shared-list.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { forgetTask, rowsOf, writeRows } from '../derived/derive.ts';
import { grownTasks, isGrown, isLarge, markGrown } from '../derived/grown-tasks.ts';

/** While no query waits, the batches of a pause share an analysis. */
const PAUSES = { leastMs: 500, mostMs: 10_000, restPerMs: 2 };

/** The rows of some tasks, as they stood at that revision. */
interface Prepared {
  revision: number;
  tasks: [task: number, rows: unknown[] | undefined][];
}

function* prepareShare(
  round: SharedList<number>,
  workspace: Workspace,
): Generator<Weighed<Prepared>> {
  const prepareSome = (): Prepared => ({
    revision: workspace.revision(),
    tasks: Array.from(takeForSlice(round), (task) => [task, rowsOf(workspace, task, 0)]),
  });
  while (hasUntaken(round)) yield { item: workspace.snapshot(prepareSome), weight: 0 };
}

export const PREPARE_GROWN: Job<SharedList<number>, Prepared, Workspace> = {
  name: 'prepare-grown',
  run: (round, _signal, workspace) => prepareShare(round, workspace),
};

/** Analyses the tasks that live batches have marked as grown, after those batches' commits. */
export class LiveAnalysis {
  readonly #workspace: Workspace;
  readonly #writer: Writer;
  readonly #reindex: () => void;
  readonly #stop = new AbortController();
  readonly #job = new BackgroundJob(async () => {
    this.begin();
    await Promise.all(this.#rounds.values());
  }, PAUSES);
  /** Those under way, each with its end. No task is in two. */
  readonly #rounds = new Map<SharedList<number>, Promise<void>>();

  constructor(workspace: Workspace, writer: Writer, reindex: () => void) {
    this.#workspace = workspace;
    this.#writer = writer;
    this.#reindex = reindex;
  }

  /** Call when tasks may have been marked as grown. */
  wake(): void {
    this.#job.wake();
  }

  /** Without waiting for a pause. A failure is met again, and reported, by the next query. */
  begin(): void {
    const begun = new Set(this.#rounds.keys().flatMap(({ items }) => items));
    const tasks = grownTasks(this.#workspace).filter((task) => !begun.has(task));
    if (tasks.length === 0 || this.#stop.signal.aborted) return;
    const round = sharedList(tasks);
    const end = this.#analyse(round).finally(() => this.#rounds.delete(round));
    this.#rounds.set(round, end);
    end.then(this.#reindex, () => undefined);
  }

  /** Resolves when the batches stored before the call are analysed, however many follow them. */
  async catchUp(): Promise<void> {
    const [workspace, { signal }] = [this.#workspace, this.#stop];
    const revision = workspace.revision();
    while (!signal.aborted && grownTasks(workspace, revision).length > 0) {
      this.begin();
      const rounds = [...this.#rounds];
      // A large task would keep this thread from the next batch.
      for (const [round] of rounds.toReversed())
        if (!round.items.some((task) => isLarge(workspace, task))) await this.#takePart(round);
      await Promise.all(rounds.map(([, end]) => end));
    }
  }

  /** What is left undone is resumed on the next opening. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await Promise.allSettled([this.#job.stop(), ...this.#rounds.values()]);
  }

  async #analyse(round: SharedList<number>): Promise<void> {
    const [{ signal }, { second }] = [this.#stop, this.#writer];
    if (!second) return this.#takePart(round);
    try {
      for await (const prepared of second.run(PREPARE_GROWN, round, signal))
        await this.#store(prepared);
    } catch {
      stopIfCancelled(signal);
      // What the second thread fails to bring is derived here.
      await this.#takePart(sharedList(round.items));
    }
  }

  async #takePart(round: SharedList<number>): Promise<void> {
    for (const { item } of prepareShare(round, this.#workspace)) await this.#store(item);
  }

  #store({ revision, tasks }: Prepared): Promise<void> {
    const [workspace, writer] = [this.#workspace, this.#writer];
    return writer.batch(() => {
      writer.announce();
      writer.postponeLull();
      for (const [task, rows] of tasks) {
        // Otherwise it has been derived since, from a later state.
        if (!isGrown(workspace, task, revision)) continue;
        forgetTask(workspace, task);
        if (rows) writeRows(workspace, task, rows, 0);
        if (workspace.value('SELECT growth > ? FROM tasks WHERE key = ?', revision, task))
          markGrown(workspace, task, revision + 1);
      }
    }, this.#stop.signal);
  }
}
