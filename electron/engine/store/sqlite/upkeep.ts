import { Cancelled, type Change } from '../../../../shared/api/commands/client.ts';
import { explainFailure } from './database/failures.ts';
import { removeUnfinishedCopies } from './database/workspace-copy.ts';
import type { Workspace } from './database/workspace.ts';
import type { Writer } from './database/writer.ts';
import { deletionCount, needsWiping, wipe } from './deletion/wipe.ts';
import { refreshTasks } from './derived/derive-many.ts';
import type { LiveAnalysis } from './imports/live-analysis.ts';
import { sweepImports } from './imports/withdraw.ts';

const WATCH_MS = 400;
const RETRY_MS = 5000;
/** Each report makes the window query again. */
const REPORT_MS = 500;

/** The writer's background work: re-analysing, sweeping, and noticing other processes. */
export class Upkeep {
  readonly #workspace: Workspace;
  readonly #writer: Writer;
  readonly #emit: (change: Change) => void;
  readonly #liveAnalysis: LiveAnalysis;
  readonly #stop = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | null = null;
  #failure: { error: unknown; at: number } | null = null;
  #opening = true;
  #seen: { version?: unknown; revision?: number; settings?: string; deletions?: number } = {};

  constructor(
    workspace: Workspace,
    writer: Writer,
    emit: (change: Change) => void,
    liveAnalysis: LiveAnalysis,
  ) {
    this.#workspace = workspace;
    this.#writer = writer;
    this.#emit = emit;
    this.#liveAnalysis = liveAnalysis;
  }

  start(): void {
    this.#seen = this.#look();
    this.#timer = setInterval(() => this.#watch(), WATCH_MS).unref();
    this.#liveAnalysis.wake();
    this.wake();
  }

  /** Call after marking tasks stale. */
  wake(): void {
    if (this.#stop.signal.aborted) return;
    this.#failure = null;
    this.#running ??= this.#run();
  }

  async settled(): Promise<void> {
    await this.#running;
    // Tasks may have been left stale since, by a process that has ended.
    this.wake();
    await this.#running;
    if (this.#failure) throw explainFailure(this.#failure.error, this.#workspace.path);
    await this.#liveAnalysis.catchUp();
  }

  /** What is left undone is resumed on the next opening. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#stop.abort();
    await Promise.all([this.#running, this.#liveAnalysis.stop()]);
  }

  async #run(): Promise<void> {
    const workspace = this.#workspace;
    const staleTasks = () => workspace.column<number>('SELECT task FROM stale_tasks');
    try {
      await sweepImports(workspace, this.#writer, this.#stop.signal);
      // Only once, because a full disk would have the file rewritten over and over.
      const unwiped = this.#opening && needsWiping(workspace);
      if (this.#opening && workspace.path !== null) removeUnfinishedCopies(workspace.path);
      this.#opening = false;
      if (unwiped) await wipe(workspace, this.#writer);
      for (let stale = staleTasks(); stale.length > 0; stale = staleTasks())
        await this.#reanalyse(stale);
    } catch (error) {
      if (!(error instanceof Cancelled)) this.#failure = { error, at: Date.now() };
    }
    // In the same turn as the last look at the stale tasks, so that no waking is missed.
    this.#running = null;
  }

  async #reanalyse(tasks: number[]): Promise<void> {
    const total = tasks.length;
    this.#emit({ topic: 'reanalysis', done: 0, total });
    let reportedAt = Date.now();
    await refreshTasks(this.#workspace, this.#writer, tasks, {
      signal: this.#stop.signal,
      after: (done) => {
        if (done < total && Date.now() - reportedAt < REPORT_MS) return;
        reportedAt = Date.now();
        this.#emit({ topic: 'reanalysis', done, total });
      },
    });
    this.#emit({ topic: 'tasks' });
    this.#emit({ topic: 'imports' });
  }

  #look() {
    const workspace = this.#workspace;
    return workspace.snapshot(() => ({
      revision: workspace.revision(),
      settings: workspace.property('settings'),
      deletions: deletionCount(workspace),
      // Moves only when another connection commits.
      version: workspace.db.pragma('data_version', { simple: true }),
    }));
  }

  #watch(): void {
    if (this.#failure && Date.now() - this.#failure.at > RETRY_MS) this.wake();
    const before = this.#seen;
    try {
      this.#seen = this.#look();
    } catch (error) {
      this.#failure ??= { error, at: Date.now() };
      return;
    }
    const { version, revision, settings, deletions } = this.#seen;
    if (version === before.version || revision === before.revision) return;
    if (settings !== before.settings) this.#emit({ topic: 'settings' });
    if (deletions !== before.deletions) this.#emit({ topic: 'deletion' });
    this.#emit({ topic: 'tasks' });
    this.#emit({ topic: 'imports' });
    this.wake();
  }
}
