import { randomUUID } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { UserError } from '../../shared/i18n/message.ts';
import { isDatabaseAddress } from '../../shared/model/imports/database.ts';
import { readAnalysed } from './commands/await-analysis.ts';
import { openDatabaseEngine } from './database-engine.ts';
import type { Engine } from './engine.ts';
import { commandNamed, startLocalEngine } from './local-engine.ts';
import type { ClickHouseOptions } from './store/clickhouse/clickhouse-store.ts';
import type { scan as scanClickHouse } from './store/clickhouse/scan/scan.ts';
import { openWorkspace } from './store/sqlite/open-workspace.ts';
import { sqliteStore } from './store/sqlite/sqlite-store.ts';
import { startRemoteWriter } from './threads/remote-writer.ts';

export type { Engine };
export { backUp } from './store/sqlite/back-up.ts';
export type { ScanRequest } from './store/clickhouse/scan/scan.ts';
export type { Pass } from './store/clickhouse/scan/scanner.ts';

/** ClickHouse's client is loaded only by those who use it. */
export const scan: typeof scanClickHouse = async (request, call) =>
  (await import('./store/clickhouse/scan/scan.ts')).scan(request, call);

export interface EngineOptions {
  /** A file, or an address in ClickHouse. Null opens a temporary workspace, which leaves nothing behind. */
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
  clickHouse?: Omit<ClickHouseOptions, 'watching'>;
}

/** Rejects with a `UserError` when the workspace cannot be used. */
export async function openEngine(options: EngineOptions): Promise<Engine> {
  const { writerScript, lockWaitMs, indexing } = options;
  if (options.path !== null && isDatabaseAddress(options.path))
    return openDatabaseEngine(options.path, { ...options.clickHouse, watching: indexing });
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
