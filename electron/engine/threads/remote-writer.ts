import { Worker } from 'node:worker_threads';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import { connectEngine, type Reply, type Request } from '../../../shared/api/commands/protocol.ts';
import { type Message, message, UserError } from '../../../shared/i18n/message.ts';
import { detailOf } from '../system/errors.ts';
import { locationOf, THREAD_LIMITS } from './second-thread.ts';

export interface WriterSetup {
  path: string;
  lockWaitMs?: number;
  indexing?: boolean;
  /** Paths by handle. */
  grants: Map<string, string>;
}

export type ToWriter =
  | Request
  | { type: 'grant'; handle: string; path: string }
  | { type: 'settle' }
  | { type: 'close' };

export type FromWriter = Reply | { type: 'settled'; failure?: Message };

/** The commands as one thread answers them: this one, or another. */
export interface EngineThread extends EngineClient {
  allow(handle: string, path: string): void;
  settled(): Promise<void>;
  close(): Promise<void>;
}

/** A thread that dies fails the calls under way; the next call starts another. */
export function startRemoteWriter(script: URL | string, setup: WriterSetup): EngineThread {
  const settling: PromiseWithResolvers<void>[] = [];
  const remote = connectEngine(send);
  let worker: Worker | null = start();

  function send(request: ToWriter): void {
    (worker ??= start()).postMessage(request);
  }

  function answerSettling(waiting: PromiseWithResolvers<void> | undefined, failure?: Message) {
    if (failure) waiting?.reject(new UserError(failure.key, failure.values));
    else waiting?.resolve();
  }

  function start(): Worker {
    let cause: unknown;
    return new Worker(locationOf(script), {
      workerData: { ...setup, script: String(script) },
      resourceLimits: THREAD_LIMITS,
    })
      .on('message', (reply: FromWriter) => {
        if (reply.type === 'settled') answerSettling(settling.shift(), reply.failure);
        else remote.receive(reply);
      })
      .on('error', (error) => (cause = error))
      .on('exit', (code) => {
        worker = null;
        const reason = message('engine.writerStopped', { detail: detailOf(cause ?? code) });
        remote.abandon(reason);
        for (const waiting of settling.splice(0)) answerSettling(waiting, reason);
      });
  }

  return {
    call: remote.call,
    onChange: remote.onChange,
    allow(handle, path) {
      setup.grants.set(handle, path);
      send({ type: 'grant', handle, path });
    },
    settled() {
      const waiting: PromiseWithResolvers<void> = Promise.withResolvers();
      settling.push(waiting);
      send({ type: 'settle' });
      return waiting.promise;
    },
    async close() {
      if (!worker) return;
      const ended = new Promise((resolve) => worker?.once('exit', resolve));
      send({ type: 'close' });
      await ended;
    },
  };
}
