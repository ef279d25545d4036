import { type Message, message, UserError } from '../../i18n/message.ts';
import {
  type CallOptions,
  Cancelled,
  type Change,
  type EngineClient,
  type Progress,
} from './client.ts';
import type { CommandName } from './index.ts';

export type Request =
  { type: 'call'; id: number; name: CommandName; input: unknown } | { type: 'cancel'; id: number };

export type Reply =
  | { type: 'result'; id: number; result: unknown }
  | { type: 'refused'; id: number; reason: Message }
  | { type: 'cancelled'; id: number }
  | { type: 'progress'; id: number; progress: Progress }
  | { type: 'change'; change: Change };

export function reasonOf(error: unknown): Message {
  if (error instanceof UserError) return error.reason;
  return message('error.unexpected', {
    detail: error instanceof Error ? error.message : String(error),
  });
}

export interface RemoteEngine extends EngineClient {
  receive(reply: Reply): void;
  /** Fails every call under way, as when the other end has died. */
  abandon(reason: Message): void;
}

interface PendingCall extends Pick<CallOptions, 'onProgress'> {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The calling end of any transport that carries messages. */
export function connectEngine(send: (request: Request) => void): RemoteEngine {
  const pending = new Map<number, PendingCall>();
  const listeners = new Set<(change: Change) => void>();
  let lastId = 0;

  return {
    call(name, input, { signal, onProgress } = {}) {
      if (signal?.aborted) return Promise.reject(new Cancelled());
      const id = ++lastId;
      const cancel = () => send({ type: 'cancel', id });
      signal?.addEventListener('abort', cancel);
      return new Promise<never>((resolve, reject) => {
        pending.set(id, { resolve, reject, onProgress });
        send({ type: 'call', id, name, input });
      }).finally(() => {
        pending.delete(id);
        signal?.removeEventListener('abort', cancel);
      });
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    receive(reply) {
      if (reply.type === 'change') return listeners.forEach((listener) => listener(reply.change));
      const call = pending.get(reply.id);
      if (reply.type === 'progress') call?.onProgress?.(reply.progress);
      else if (reply.type === 'result') call?.resolve(reply.result);
      else if (reply.type === 'cancelled') call?.reject(new Cancelled());
      else call?.reject(new UserError(reply.reason.key, reply.reason.values));
    },
    abandon(reason) {
      pending.forEach((call) => call.reject(new UserError(reason.key, reason.values)));
    },
  };
}

export interface EngineService {
  receive(request: Request): void;
  /** Stops pushing changes, and cancels the calls under way. */
  close(): void;
}

/** The answering end. The engine checks each name and input, so a transport need not. */
export function serveEngine(engine: EngineClient, send: (reply: Reply) => void): EngineService {
  const running = new Map<number, AbortController>();
  const unsubscribe = engine.onChange((change) => send({ type: 'change', change }));

  async function answer(id: number, name: CommandName, input: unknown): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const result = await engine.call(name, input as never, {
        signal: controller.signal,
        onProgress: (progress) => send({ type: 'progress', id, progress }),
      });
      send({ type: 'result', id, result });
    } catch (error) {
      send(
        error instanceof Cancelled
          ? { type: 'cancelled', id }
          : { type: 'refused', id, reason: reasonOf(error) },
      );
    } finally {
      running.delete(id);
    }
  }

  return {
    receive(request) {
      if (request.type === 'cancel') running.get(request.id)?.abort();
      else void answer(request.id, request.name, request.input);
    },
    close() {
      unsubscribe();
      running.forEach((controller) => controller.abort());
    },
  };
}
