import { stat } from 'node:fs/promises';
import { performance } from 'node:perf_hooks';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Cancelled } from '../../../../../shared/api/commands/client.ts';
import { codeOf, stopIfCancelled } from '../../../system/errors.ts';
import { startSlice } from '../../../system/time-slices.ts';
import type { SecondThread } from '../../../threads/second-thread.ts';
import { BUSY_TIMEOUT_MS } from './connect.ts';
import type { Workspace } from './workspace.ts';

const LOCK_WAIT_MS = 15_000;
const LOCK_RETRY_MS = 2;
/** Longer than a retry, so that a waiting process gets the lock. */
const GAP_MS = 6;
const WORK_BETWEEN_GAPS_MS = 200;
const BATCH_MS = 50;
const LULL_MS = 40;
const LONG_LOG_BYTES = 64 * 2 ** 20;

/** Time spent on getting the next write ready, such as decoding a request, is no lull. */
const idleMs = () => performance.eventLoopUtilization().idle;

export interface BatchOptions {
  signal?: AbortSignal;
  /** Runs first in each batch’s transaction. */
  before?: () => void;
  /** Runs after each batch’s commit, with the number of items done so far. */
  after?: (done: number) => void;
}

/** Every change to a workspace goes through here, as a transaction that never spans an `await`. */
export class Writer {
  /** Takes reading and computing off this thread, where the host allows threads. */
  readonly second: SecondThread | undefined;
  readonly #workspace: Workspace;
  readonly #lockWaitMs: number;
  #lastGap = 0;
  #idleAtLastWrite = -Infinity;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(workspace: Workspace, lockWaitMs = LOCK_WAIT_MS, second?: SecondThread) {
    this.second = second;
    this.#workspace = workspace;
    this.#lockWaitMs = lockWaitMs;
    // Interleaved tasks touch the whole index of records in every batch.
    workspace.db.pragma('cache_size = -49152');
    workspace.db.pragma('wal_autocheckpoint = 8000');
    workspace.db.pragma(`journal_size_limit = ${LONG_LOG_BYTES}`);
  }

  /** A small change that users can see. It is on the disk when this resolves. */
  write<Result>(work: () => Result, signal?: AbortSignal): Promise<Result> {
    return this.#commit('FULL', signal, () => {
      this.announce();
      return work();
    }).finally(() => this.postponeLull());
  }

  postponeLull(): void {
    this.#idleAtLastWrite = idleMs();
  }

  /** For work that can wait: resolves once small writes have stopped coming back to back. */
  async lull(signal: AbortSignal): Promise<void> {
    while (idleMs() - this.#idleAtLastWrite < LULL_MS && !signal.aborted) await sleep(LULL_MS);
  }

  /** One step of long work. Small writes and other processes go first. */
  async batch<Result>(work: () => Result, signal?: AbortSignal): Promise<Result> {
    if (performance.now() - this.#lastGap < WORK_BETWEEN_GAPS_MS) await nextTurn();
    else {
      await sleep(GAP_MS);
      this.#lastGap = performance.now();
    }
    return this.#commit('NORMAL', signal, work);
  }

  /** Works through `items` in short batches. */
  async inBatches<Item>(
    items: readonly Item[],
    work: (item: Item) => void,
    { signal, before, after }: BatchOptions = {},
  ): Promise<void> {
    let done = 0;
    while (done < items.length) {
      done = await this.batch(() => {
        const isOver = startSlice(BATCH_MS);
        let next = done;
        before?.();
        do work(items[next++]!);
        while (next < items.length && !isOver());
        return next;
      }, signal);
      after?.(done);
    }
  }

  /** A reader that never rests keeps SQLite from starting its log afresh. Call this when it rests. */
  async restartLongLog(): Promise<void> {
    const { db, path } = this.#workspace;
    const log = await stat(`${path}-wal`).catch(() => undefined);
    if (log && log.size > LONG_LOG_BYTES)
      await this.alone(() => db.pragma('wal_checkpoint(PASSIVE)'));
  }

  /** For what cannot run inside a transaction. A query on this connection may have one open. */
  async alone<Result>(work: () => Result): Promise<Result> {
    while (this.#workspace.db.inTransaction) await nextTurn();
    return work();
  }

  /** Long jobs take turns, so that each sees the whole result of the one before. */
  inTurn<Result>(job: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Cancelled());
      signal.addEventListener('abort', giveUp);
      this.#lastJob = this.#lastJob
        .then(() => {
          signal.removeEventListener('abort', giveUp);
          stopIfCancelled(signal);
          return job();
        })
        .then(resolve, reject);
    });
  }

  /** Within a transaction: tells other processes that it changes what users can see. */
  announce(): void {
    this.#workspace.setProperty('revision', String(this.#workspace.revision() + 1));
  }

  async #commit<Result>(
    durability: 'FULL' | 'NORMAL',
    signal: AbortSignal | undefined,
    work: () => Result,
  ): Promise<Result> {
    const { db } = this.#workspace;
    const deadline = performance.now() + this.#lockWaitMs;
    for (;;) {
      while (db.inTransaction) await nextTurn();
      stopIfCancelled(signal);
      // SQLite's own waiting would block the thread, and with it cancelling.
      db.exec(`PRAGMA busy_timeout = 0; PRAGMA synchronous = ${durability}`);
      try {
        return this.#workspace.transaction('IMMEDIATE', work);
      } catch (error) {
        if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      } finally {
        db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
      }
      await sleep(LOCK_RETRY_MS);
    }
  }
}
