import type { Change } from '../../../../shared/api/commands/client.ts';
import { BLOCK_SIZE, type BlockSize } from '../../../../shared/fleet/roll-ups/pack-blocks.ts';
import type { SecondThread } from '../../threads/second-thread.ts';
import type { Store } from '../store.ts';
import { indexJob, rollUpJob } from './background-jobs.ts';
import type { Connection } from './database/connection.ts';
import { explainFailure } from './database/failures.ts';
import type { Workspace } from './database/workspace.ts';
import { Writer } from './database/writer.ts';
import { LiveAnalysis } from './imports/live-analysis.ts';
import { sqliteAnnotations } from './sqlite-annotations.ts';
import { sqliteFleet } from './sqlite-fleet.ts';
import { sqliteIngest } from './sqlite-ingest.ts';
import { sqliteList } from './sqlite-list.ts';
import { sqliteTasks } from './sqlite-tasks.ts';
import { Upkeep } from './upkeep.ts';

export interface SqliteOptions {
  /** Another thread does the writing and the upkeep, and this one only answers queries. */
  readOnly?: boolean;
  /** How long a write waits for another process's lock. */
  lockWaitMs?: number;
  /** Keeps the search index and the roll-ups filled. */
  indexing?: boolean;
  blockSize?: BlockSize;
  second?: SecondThread;
}

/** The store on one connection, which it then owns. */
export function sqliteStore(
  workspace: Workspace,
  { readOnly, lockWaitMs, indexing, blockSize = BLOCK_SIZE, second }: SqliteOptions = {},
): Store {
  const listeners = new Set<(change: Change) => void>();
  const writer = new Writer(workspace, lockWaitMs, second);
  const liveAnalysis = new LiveAnalysis(workspace, writer, wakeJobs);
  const upkeep = new Upkeep(workspace, writer, emit, liveAnalysis);
  const connection: Connection = {
    workspace,
    writer,
    emit,
    reanalyse: () => upkeep.wake(),
    reindex: wakeJobs,
  };
  const jobs =
    indexing && !readOnly ? [indexJob(connection), rollUpJob(connection, blockSize)] : [];

  function wakeJobs(): void {
    for (const job of jobs) job.wake();
  }

  function emit(change: Change): void {
    if (change.topic === 'tasks') wakeJobs();
    for (const listener of listeners) listener(change);
  }

  if (readOnly) workspace.db.pragma('query_only = ON');
  else upkeep.start();
  wakeJobs();

  const store: Store = {
    path: workspace.path,
    list: sqliteList(connection),
    tasks: sqliteTasks(connection),
    fleet: sqliteFleet(connection, blockSize),
    annotations: sqliteAnnotations(connection),
    ingest: sqliteIngest(connection, liveAnalysis),
    snapshot: (read) => workspace.snapshotAcrossCalls(() => read(store)),
    status: async () => null,
    analysisState: async () =>
      workspace.snapshot(() => ({
        stale: workspace.value('SELECT EXISTS (SELECT 1 FROM stale_tasks)') === 1,
        version: workspace.property('derived_stamp'),
      })),
    settled: () => upkeep.settled(),
    onChange: (listener) => void listeners.add(listener),
    explainFailure: (error) => explainFailure(error, workspace.path),
    async stop() {
      await Promise.allSettled([upkeep.stop(), ...jobs.map((job) => job.stop())]);
    },
    close: () => void workspace.db.close(),
  };
  return store;
}
