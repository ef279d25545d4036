import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type { CheckedInputOf, CommandName, ResultOf } from '../../../shared/api/commands/index.ts';
import type { DrillDown } from '../../../shared/fleet/common/fleet-view.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Streams } from '../ingest/live/streams.ts';
import type { LongCall } from '../store/long-call.ts';
import type { Store } from '../store/store.ts';
import type { SecondThread } from '../threads/second-thread.ts';
import type { GateProfiles } from './gate-profiles.ts';

/** What a handler works with. A query sees one state until it waits for something other than the store. */
export interface Context extends LongCall {
  store: Store;
  /** By the workspace's settings, and cached. Null when the task is not stored. */
  loadTask(ref: TaskRef): Promise<AnalysedTask | null>;
  /** Has it cached by the time it is likely to be asked for. */
  loadTaskSoon(ref: TaskRef): void;
  /** Waits, if it must, until the live batches stored so far are analysed. */
  catchUp(): Promise<void>;
  gateProfiles: GateProfiles;
  /** Picking reads every task's facts, and the list asks again for the figure that has just been clicked. */
  lastDrillDown: { asked?: string; answer?: DrillDown };
  streams: Streams;
  /** Paths by the handles that the host issued. */
  grants: ReadonlyMap<string, string>;
  second: SecondThread | undefined;
}

export type Handlers<Names extends CommandName = CommandName> = {
  [Name in Names]: (
    input: CheckedInputOf<Name>,
    context: Context,
  ) => ResultOf<Name> | Promise<ResultOf<Name>>;
};
