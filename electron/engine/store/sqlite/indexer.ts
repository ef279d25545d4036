import type { Change } from '../../../../shared/api/commands/client.ts';
import type { Workspace } from './database/workspace.ts';
import type { Writer } from './database/writer.ts';
import { fillIndex } from './derived/fill-index.ts';
import { firstUnindexed } from './derived/text-index.ts';

const PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 5000;
/** Each report makes the window search again. */
const REPORT_MS = 1000;

/** Fills the search index in the background. What is left undone is resumed on the next opening. */
export class Indexer {
  readonly #workspace: Workspace;
  readonly #writer: Writer;
  readonly #emit: (change: Change) => void;
  readonly #stop = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #pause = PAUSE_MS;

  constructor(workspace: Workspace, writer: Writer, emit: (change: Change) => void) {
    this.#workspace = workspace;
    this.#writer = writer;
    this.#emit = emit;
  }

  /** Call when tasks have changed. */
  wake(): void {
    if (this.#stop.signal.aborted || this.#running) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#running = this.#run();
    }, this.#pause).unref();
  }

  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#stop.abort();
    await this.#running;
  }

  #hasWork(): boolean {
    return firstUnindexed(this.#workspace, 1).length > 0;
  }

  async #run(): Promise<void> {
    const { signal } = this.#stop;
    const began = Date.now();
    let reportedAt = began;
    // Lets `wake` record this run before it can end.
    await Promise.resolve();
    try {
      // The last look is in the same turn as the end of the run, so that no waking is missed.
      while (this.#hasWork()) {
        await this.#writer.lull(signal);
        await fillIndex(this.#workspace, this.#writer, signal, async () => {
          const more = this.#hasWork();
          if (!more || Date.now() - reportedAt >= REPORT_MS) {
            reportedAt = Date.now();
            this.#emit({ topic: 'search' });
          }
          if (more) await this.#writer.lull(signal);
        });
      }
      // A long task that keeps growing must not be read over and over without rest.
      this.#pause = Math.min(LONGEST_PAUSE_MS, PAUSE_MS + Date.now() - began);
      this.#running = undefined;
    } catch {
      // The window goes on saying that the index is incomplete, until a later try succeeds.
      this.#pause = LONGEST_PAUSE_MS;
      this.#running = undefined;
      this.wake();
    }
  }
}
