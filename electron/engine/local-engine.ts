import type { CallOptions, Change } from '../../shared/api/commands/client.ts';
import { type CommandName, COMMANDS } from '../../shared/api/commands/index.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { readAnalysed, waitsForAnalysis } from './commands/await-analysis.ts';
import type { Context } from './commands/context.ts';
import { HANDLERS } from './commands/handlers.ts';
import { Streams } from './ingest/live/streams.ts';
import { readSettings } from './store/sqlite/annotations/stored-settings.ts';
import { explainFailure } from './store/sqlite/database/failures.ts';
import type { Workspace } from './store/sqlite/database/workspace.ts';
import { Writer } from './store/sqlite/database/writer.ts';
import { Indexer } from './store/sqlite/indexer.ts';
import { createTaskLoader } from './store/sqlite/records/analyse-stored.ts';
import { Upkeep } from './store/sqlite/upkeep.ts';
import { stopIfCancelled } from './system/errors.ts';
import type { WritingEnd } from './threads/remote-writer.ts';
import type { SecondThread } from './threads/second-thread.ts';

interface LocalOptions {
  /** The thread that does the writing and the upkeep, if this one only answers queries. */
  writing?: WritingEnd;
  lockWaitMs?: number;
  indexing?: boolean;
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

/** Answers commands in this thread, on a connection that it then owns. */
export function startLocalEngine(
  workspace: Workspace,
  { writing, lockWaitMs, indexing, second, grants = new Map() }: LocalOptions = {},
): WritingEnd {
  const listeners = new Set<(change: Change) => void>();
  const emit = (change: Change) => listeners.forEach((listener) => listener(change));
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();
  const loadTask = createTaskLoader(workspace);
  const writer = new Writer(workspace, lockWaitMs, second);
  const upkeep = new Upkeep(workspace, writer, emit);
  const streams = new Streams(workspace, writer, emit);
  const settled = () => (writing ?? upkeep).settled();
  if (writing) workspace.db.pragma('query_only = ON');
  else upkeep.start();
  const indexer = indexing && !writing ? new Indexer(workspace, writer, emit) : undefined;
  indexer?.wake();
  listeners.add(({ topic }) => topic === 'tasks' && indexer?.wake());

  async function answer(name: CommandName, input: unknown, options: CallOptions) {
    if (closing.signal.aborted) throw new UserError('engine.closed');
    const checked = checkInput(name, input);
    stopIfCancelled(options.signal);
    const context: Context = {
      workspace,
      writer,
      streams,
      grants,
      loadTask,
      emit,
      settings: () => readSettings(workspace),
      signal: options.signal ? AbortSignal.any([options.signal, closing.signal]) : closing.signal,
      progress: (progress) => options.onProgress?.(progress),
      reanalyse: () => upkeep.wake(),
    };
    const handle = () => HANDLERS[name](checked as never, context);
    try {
      if (COMMANDS[name].access === 'write') return await handle();
      return await (waitsForAnalysis(name)
        ? readAnalysed<unknown>(workspace, handle, settled, context.signal)
        : workspace.snapshot(handle));
    } catch (error) {
      throw explainFailure(error, workspace.path);
    } finally {
      // An import that is undone queues tasks again, with no change to announce.
      if (COMMANDS[name].access === 'write') indexer?.wake();
    }
  }

  return {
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
      await Promise.allSettled([...running, upkeep.stop(), indexer?.stop()]);
      await streams.stop();
      await second?.close();
      workspace.db.close();
    },
  };
}
