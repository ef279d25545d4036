export interface Pauses {
  leastMs: number;
  mostMs: number;
  /** How long it rests for each millisecond of its last run, so that a stream cannot keep a core busy. */
  restPerMs: number;
}

/** Runs its work a pause after it is woken, one run at a time. A run that fails is tried again later. */
export class BackgroundJob {
  readonly #work: (signal: AbortSignal) => Promise<void>;
  readonly #pauses: Pauses;
  readonly #stop = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #isWanted = false;
  #pause: number;

  constructor(work: (signal: AbortSignal) => Promise<void>, pauses: Pauses) {
    this.#work = work;
    this.#pauses = pauses;
    this.#pause = pauses.leastMs;
  }

  wake(): void {
    this.#isWanted = true;
    if (this.#stop.signal.aborted || this.#running) return;
    this.#timer ??= setTimeout(() => {
      [this.#timer, this.#isWanted] = [undefined, false];
      this.#running = this.#run().finally(() => {
        this.#running = undefined;
        if (this.#isWanted) this.wake();
      });
    }, this.#pause).unref();
  }

  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#stop.abort();
    await this.#running;
  }

  async #run(): Promise<void> {
    const { leastMs, mostMs, restPerMs } = this.#pauses;
    const began = performance.now();
    // Lets `wake` record this run before the work can wake it again.
    await Promise.resolve();
    try {
      await this.#work(this.#stop.signal);
      this.#pause = Math.min(mostMs, leastMs + restPerMs * (performance.now() - began));
    } catch {
      [this.#pause, this.#isWanted] = [mostMs, true];
    }
  }
}
