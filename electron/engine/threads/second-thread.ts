import { on } from 'node:events';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';

/** An item for the writer. A job pauses while the weights of its unused items add up to 1. */
export interface Weighed<Item> {
  item: Item;
  weight: number;
  /** Parts of the item that are handed over, and not copied. */
  transfer?: ArrayBuffer[];
}

export type JobOutputs<Item> = AsyncIterable<Weighed<Item>> | Iterable<Weighed<Item>>;

/** Work for the second thread, which finds it by `name`. `Reader` is what that thread reads the store with. */
export interface Job<Input = never, Item = unknown, Reader = never> {
  name: string;
  run(input: Input, signal: AbortSignal, reader: Reader): JobOutputs<Item>;
}

const IDLE_MS = 1000;
/** Left alone, V8 lets each thread's young heap grow to some 200 MB, for no gain in speed. */
export const THREAD_LIMITS = { maxYoungGenerationSizeMb: 48 };

export function locationOf(script: URL | string): URL | string {
  return typeof script === 'string' && script.startsWith('file:') ? new URL(script) : script;
}

export interface SecondThreadSetup {
  second: true;
  path: string;
}

export type ToSecondThread = { job: string; input: unknown; port: MessagePort } | 'close';

/** `weight` is returned once the item is used, which lets the job run further ahead. */
export type FromJob = { item: unknown; weight: number } | { ended: true } | { error: unknown };

/** Reads and computes ahead of the writer, on another core. It never writes, and ends when idle. */
export class SecondThread {
  readonly #script: URL | string;
  readonly #setup: SecondThreadSetup;
  readonly #exits = new Set<Promise<unknown>>();
  #worker: Worker | undefined;
  #jobs = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(script: URL | string, path: string) {
    this.#script = script;
    this.#setup = { second: true, path };
  }

  /** What the job yields. Leaving the loop stops it. */
  async *run<Input, Item>(
    { name: job }: Job<Input, Item>,
    input: Input,
    signal?: AbortSignal,
  ): AsyncGenerator<Item> {
    const { port1: port, port2 } = new MessageChannel();
    const letGo = this.hold();
    try {
      this.#started().postMessage({ job, input, port: port2 } satisfies ToSecondThread, [port2]);
      for await (const [reply] of on(port, 'message', {
        signal,
        close: ['close'],
      }) as AsyncIterable<[FromJob]>) {
        if ('ended' in reply) return;
        if ('error' in reply) throw reply.error;
        port.postMessage(reply.weight);
        yield reply.item as Item;
      }
      throw new Error('The second thread stopped');
    } finally {
      port.close();
      letGo();
    }
  }

  /** Starts it, and keeps it ready until the result is called. */
  hold(): () => void {
    clearTimeout(this.#timer);
    this.#started();
    this.#jobs++;
    return () => {
      if (--this.#jobs === 0) this.#timer = setTimeout(() => this.#dismiss(), IDLE_MS).unref();
    };
  }

  /** Ends it now if it is idle, so that its memory is free for long work that it has no part in. */
  async release(): Promise<void> {
    if (this.#jobs === 0) await this.close();
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#dismiss();
    await Promise.all(this.#exits);
  }

  #dismiss(): void {
    this.#worker?.postMessage('close' satisfies ToSecondThread);
    this.#worker = undefined;
  }

  #started(): Worker {
    if (this.#worker) return this.#worker;
    const options = { workerData: this.#setup, resourceLimits: THREAD_LIMITS };
    // Its death closes the ports of its jobs, which is how they learn of it.
    const worker = new Worker(locationOf(this.#script), options).on('error', () => undefined);
    const exit = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
      this.#exits.delete(exit);
      if (this.#worker === worker) this.#worker = undefined;
    });
    this.#exits.add(exit);
    return (this.#worker = worker);
  }
}
