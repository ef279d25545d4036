import type { Change } from '../../../shared/api/commands/client.ts';
import type { DatabaseStatus } from '../../../shared/model/imports/database.ts';
import type { AnnotationStore } from './annotation-store.ts';
import type { FleetStore } from './fleet-store.ts';
import type { IngestStore } from './ingest-store.ts';
import type { ListStore } from './list-store.ts';
import type { TaskStore } from './task-store.ts';

/**
 * Where a workspace is kept: all that commands and ingest know of it. Each call sees one state, and
 * each write is whole or absent.
 */
export interface Store {
  /** The file that it is kept in, which must never be imported. Null when there is none. */
  readonly path: string | null;
  readonly list: ListStore;
  readonly tasks: TaskStore;
  readonly fleet: FleetStore;
  readonly annotations: AnnotationStore;
  readonly ingest: IngestStore;

  /**
   * For reads that span calls. They see one state, whatever is written meanwhile, for as long as
   * `read` waits for nothing but the store that it is given. ClickHouse has no snapshots: there they
   * share one set of settings and blocks, and `signal` ends their queries.
   */
  snapshot<Result>(read: (store: Store) => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  /** Null for a file. */
  status(): Promise<DatabaseStatus | null>;
  analysisState(): Promise<AnalysisState>;
  /** Resolves when no re-analysis is outstanding. */
  settled(): Promise<void>;
  /** Tells of its own writes, apart from a live import's, and of those of other processes. */
  onChange(listener: (change: Change) => void): void;
  /** A `UserError` where the cause lies with the storage, such as a full disk; else the error as it was. */
  explainFailure(error: unknown): unknown;
  /** Stops the background work. What is left undone is resumed on the next opening. */
  stop(): Promise<void>;
  close(): void;
}

export interface AnalysisState {
  /** Some task waits to be analysed again. */
  stale: boolean;
  /** Changes with the rules and with the settings that they read. */
  version: string | undefined;
}
