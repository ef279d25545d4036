import type { Change } from '../../../../../shared/api/commands/client.ts';
import type { LongCall } from '../../long-call.ts';
import type { Workspace } from './workspace.ts';
import type { Writer } from './writer.ts';

/** What the parts of one open store share. */
export interface Connection {
  workspace: Workspace;
  writer: Writer;
  emit(change: Change): void;
  /** Starts background work on the tasks that are marked stale. */
  reanalyse(): void;
  /** Starts background work on the tasks that wait to be indexed and rolled up. */
  reindex(): void;
}

export type LongWrite = Connection & LongCall;

export function longWrite(connection: Connection, { signal, progress }: LongCall): LongWrite {
  return { ...connection, signal, progress };
}

/** Makes a read of several statements into a call of the store, which sees one state. */
export function reading<Input extends unknown[], Result>(
  workspace: Workspace,
  read: (workspace: Workspace, ...input: Input) => Result,
): (...input: Input) => Promise<Result> {
  return async (...input) => workspace.snapshot(() => read(workspace, ...input));
}

export function inTurn<Result>(
  { writer, reindex }: Connection,
  job: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  // Work that is undone queues tasks again, with no change to announce.
  return writer.inTurn(job, signal).finally(reindex);
}
