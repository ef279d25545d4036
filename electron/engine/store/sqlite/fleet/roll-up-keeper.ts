import type { BlockSize } from '../../../../../shared/fleet/roll-ups/pack-blocks.ts';
import type { Connection } from '../database/connection.ts';
import { rollUp } from './roll-up.ts';

/** The task list is drawn first. */
const PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

/** Keeps the roll-ups complete in the background. What is left undone is resumed on the next opening. */
export class RollUpKeeper {
  readonly #connection: Pick<Connection, 'workspace' | 'writer'>;
  readonly #size: BlockSize;
  readonly #stop = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> = Promise.resolve();
  #pause = PAUSE_MS;

  constructor(connection: Pick<Connection, 'workspace' | 'writer'>, size: BlockSize) {
    this.#connection = connection;
    this.#size = size;
  }

  /** Call when tasks have changed. */
  wake(): void {
    if (this.#stop.signal.aborted) return;
    this.#timer ??= setTimeout(() => {
      this.#running = this.#running.then(() => this.#run());
    }, this.#pause).unref();
  }

  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#stop.abort();
    await this.#running;
  }

  async #run(): Promise<void> {
    const { signal } = this.#stop;
    this.#timer = undefined;
    try {
      // After any import that is under way, which stores the first roll-ups itself.
      await this.#connection.writer.inTurn(async () => {}, signal);
      const began = performance.now();
      await rollUp(this.#connection, this.#size, 'all', signal);
      // A stream changes tasks without end, and must not keep a core busy.
      this.#pause = Math.min(LONGEST_PAUSE_MS, PAUSE_MS + 4 * (performance.now() - began));
    } catch {
      // Views are only slower meanwhile, and report any failure that they meet themselves.
      this.#pause = LONGEST_PAUSE_MS;
      this.wake();
    }
  }
}
