import type { CallOptions, Change } from '../../shared/api/commands/client.ts';
import { type CommandName, COMMANDS } from '../../shared/api/commands/index.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { readAnalysed, waitsForAnalysis, waitsForLiveBatches } from './commands/await-analysis.ts';
import { GateProfiles } from './commands/gate-profiles.ts';
import { HANDLERS } from './commands/handlers.ts';
import { TaskCache } from './commands/task-cache.ts';
import { Streams } from './ingest/live/streams.ts';
import type { Store } from './store/store.ts';
import { stopIfCancelled } from './system/errors.ts';
import type { EngineThread } from './threads/remote-writer.ts';
import type { SecondThread } from './threads/second-thread.ts';

interface LocalOptions {
  /** The thread that does the writing, if this one only answers queries. */
  writing?: EngineThread;
  grants?: Map<string, string>;
  second?: SecondThread;
}

export function commandNamed(name: string) {
  if (typeof name !== 'string' || !Object.hasOwn(COMMANDS, name))
    throw new UserError('engine.unknownCommand', { name: String(name) });
  return COMMANDS[name as CommandName];
}

function checkInput(name: CommandName, input: unknown): unknown {
  const checked = commandNamed(name).input.safeParse(input);
  if (checked.success) return checked.data;
  const detail = checked.error.issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
  throw new UserError('engine.badInput', { name, detail });
}

/** Answers commands in this thread, from a store that it then owns. */
export function startLocalEngine(
  store: Store,
  { writing, second, grants = new Map() }: LocalOptions = {},
): EngineThread {
  const listeners = new Set<(change: Change) => void>();
  const emit = (change: Change) => listeners.forEach((listener) => listener(change));
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();
  const [taskCache, gateProfiles, lastDrillDown] = [new TaskCache(), new GateProfiles(), {}];
  const streams = new Streams(store, emit, second);
  const settled = () => (writing ?? store).settled();
  store.onChange(emit);

  async function answer(name: CommandName, input: unknown, options: CallOptions) {
    if (closing.signal.aborted) throw new UserError('engine.closed');
    const checked = checkInput(name, input);
    stopIfCancelled(options.signal);
    const signal = options.signal
      ? AbortSignal.any([options.signal, closing.signal])
      : closing.signal;
    async function catchUp(): Promise<void> {
      if (await store.ingest.isBehind())
        await (writing ?? engine).call('live.catchUp', {}, { signal });
    }
    const handle = async (seen: Store): Promise<unknown> =>
      HANDLERS[name](checked as never, {
        store: seen,
        loadTask: (ref) => taskCache.load(seen, ref),
        loadTaskSoon: (ref) => taskCache.loadSoon(store, ref),
        catchUp,
        gateProfiles,
        lastDrillDown,
        streams,
        grants,
        second,
        signal,
        progress: (progress) => options.onProgress?.(progress),
      });
    try {
      if (COMMANDS[name].access === 'write') return await handle(store);
      if (waitsForLiveBatches(name)) await catchUp();
      return await (waitsForAnalysis(name)
        ? readAnalysed(store, handle, settled, signal)
        : store.snapshot(handle, signal));
    } catch (error) {
      throw store.explainFailure(error);
    }
  }

  const engine: EngineThread = {
    call(name, input, options = {}) {
      const call = answer(name, input, options).finally(() => running.delete(call));
      running.add(call);
      return call as Promise<never>;
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    allow: (handle, path) => void grants.set(handle, path),
    settled,
    async close() {
      closing.abort();
      await Promise.allSettled([...running, store.stop()]);
      taskCache.stop();
      await streams.stop();
      await second?.close();
      store.close();
    },
  };
  return engine;
}
