import { randomUUID } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { EngineClient } from '../../shared/api/commands/client.ts';
import type { FileHandle } from '../../shared/api/host/host.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { readAnalysed } from './commands/await-analysis.ts';
import { commandNamed, startLocalEngine } from './local-engine.ts';
import { openWorkspace } from './store/sqlite/open-workspace.ts';
import { sqliteStore } from './store/sqlite/sqlite-store.ts';
import { startRemoteWriter } from './threads/remote-writer.ts';

export { backUp } from './store/sqlite/back-up.ts';

export interface EngineOptions {
  /** Null opens a temporary workspace, which leaves nothing behind. */
  path: string | null;
  /**
   * The bundle of `writer-thread.ts`, to keep writing off this thread. A temporary workspace has
   * only one connection, and does without.
   */
  writerScript?: URL | string;
  /** How long a write waits for another process's lock. */
  lockWaitMs?: number;
  /** Keeps the search index and the roll-ups filled. Only a window has a use for it. */
  indexing?: boolean;
}

export interface Engine extends EngineClient {
  /** One handle for each file or folder. Nothing is read, or refused, until it is imported. */
  grant(paths: string[]): FileHandle[];
  /** Resolves when no re-analysis is outstanding. */
  settled(): Promise<void>;
  /** Like `settled`, but waits only if some task is stale, and never for tidying alone. */
  analysed(signal: AbortSignal): Promise<void>;
  /** Cancels the calls under way, and resolves once they have been undone. */
  close(): Promise<void>;
}

/** Rejects with a `UserError` when the workspace cannot be used. */
export async function openEngine(options: EngineOptions): Promise<Engine> {
  const { writerScript, lockWaitMs, indexing } = options;
  const path = options.path === null ? null : resolve(options.path);
  const workspace = openWorkspace(path);
  const remote =
    writerScript !== undefined && path !== null
      ? startRemoteWriter(writerScript, { path, lockWaitMs, indexing, grants: new Map() })
      : undefined;
  const store = sqliteStore(workspace, { readOnly: remote !== undefined, lockWaitMs, indexing });
  const local = startLocalEngine(store, { writing: remote });
  const writing = remote ?? local;
  const closing = new AbortController();
  let closed: Promise<void> | undefined;

  /** The queries stop first, or one that waits for analysis would start another writer. */
  async function closeBoth(): Promise<void> {
    await local.close();
    await remote?.close();
  }

  return {
    async call(name, input, callOptions) {
      if (closed) throw new UserError('engine.closed');
      const end = commandNamed(name).access === 'write' ? writing : local;
      return end.call(name, input, callOptions);
    },
    onChange: (listener) => writing.onChange(listener),
    grant(paths) {
      if (closed) throw new UserError('engine.closed');
      return paths.map((given) => {
        const [handle, absolute] = [randomUUID(), resolve(given)];
        writing.allow(handle, absolute);
        return { handle, name: basename(absolute) };
      });
    },
    settled: () => closed ?? writing.settled(),
    analysed: (signal) =>
      readAnalysed(
        store,
        async () => {},
        writing.settled,
        AbortSignal.any([signal, closing.signal]),
      ),
    close() {
      closing.abort();
      return (closed ??= closeBoth());
    },
  };
}
