import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type { Change, Progress } from '../../../shared/api/commands/client.ts';
import type { CheckedInputOf, CommandName, ResultOf } from '../../../shared/api/commands/index.ts';
import type { Settings } from '../../../shared/model/settings/settings.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Streams } from '../ingest/live/streams.ts';
import type { Workspace } from '../store/sqlite/database/workspace.ts';
import type { Writer } from '../store/sqlite/database/writer.ts';

/** What a handler works with. Until its first `await`, a query sees one state of the workspace. */
export interface Context {
  workspace: Workspace;
  settings(): Settings;
  /** Null when the workspace does not hold the task. */
  loadTask(ref: TaskRef): AnalysedTask | null;
  signal: AbortSignal;
  progress(progress: Progress): void;
  emit(change: Change): void;
  /** For commands declared with `write`; a query may be on a connection that refuses writes. */
  writer: Writer;
  streams: Streams;
  /** Starts background work on the tasks that are marked stale. */
  reanalyse(): void;
  /** Paths by the handles that the host issued. */
  grants: ReadonlyMap<string, string>;
}

export type Handlers<Names extends CommandName = CommandName> = {
  [Name in Names]: (
    input: CheckedInputOf<Name>,
    context: Context,
  ) => ResultOf<Name> | Promise<ResultOf<Name>>;
};
