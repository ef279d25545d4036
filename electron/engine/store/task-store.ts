import type { Prompts } from '../../../importers/common/messages/prompts.ts';
import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type {
  DeletionPreview,
  DeletionResult,
  DeletionScope,
} from '../../../shared/api/commands/deletion.ts';
import type { PageRequest } from '../../../shared/api/commands/export.ts';
import type { RawRecord } from '../../../shared/api/commands/tasks.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import type { Settings } from '../../../shared/model/settings/settings.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Reference } from '../../../shared/task/differences/comparison.ts';
import type { GateOutline } from '../../../shared/task/gates/outline.ts';
import type { StepDetail } from '../../../shared/task/view/step-detail.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import type { LongCall } from './long-call.ts';

/** Whole tasks, one at a time. Only complete imports count. */
export interface TaskStore {
  /** The files and streams that its records came from, oldest first. None if it is not stored. */
  sources(task: TaskRef): Promise<{ name: string; format: string }[]>;
  /** The same for as long as its analysis would be. Null if it is not stored. */
  version(task: TaskRef): Promise<string | null>;
  /** In file order. Null if it is not stored. */
  events(task: TaskRef): Promise<LogEvent[] | null>;
  /** What its model calls were sent. Null if it is not stored. */
  prompts(task: TaskRef): Promise<Prompts | null>;
  /** By the keys in an event's `records`. */
  rawRecords(keys: readonly number[], task: TaskRef): Promise<RawRecord[]>;
  /** Reads and analyses it afresh, with its rulings. Null if it is not stored. */
  analyse(task: TaskRef, settings: Settings): Promise<AnalysedTask | null>;
  /** A view that was made ahead of time, if there is one that still stands. */
  storedView(task: TaskRef): Promise<TaskView | null>;
  /** Likewise a step's details, which are kept for the few steps that such a view opens on. */
  storedDetail(task: TaskRef, stepId: string): Promise<StepDetail | null>;
  /**
   * The item's first runs by id that ended well: as many as a run is compared with, and one to
   * spare. With `settings`, as those would judge them.
   */
  passingRuns(item: string, settings?: Settings): Promise<Reference[]>;
  /** What gates read of the listed tasks, a page at a time. */
  gateOutlines(after?: OutlinePage['next']): Promise<OutlinePage>;
  /** By namespace and id. It may name tasks that only an unfinished import has. */
  refsAfter(request: PageRequest, most: number): Promise<TaskRef[]>;

  previewDeletion(scope: DeletionScope): Promise<DeletionPreview>;
  /** With their annotations, and for good. Once begun, it cannot be cancelled. */
  delete(tasks: TaskRef[], call: LongCall): Promise<DeletionResult>;
}

export interface OutlinePage {
  outlines: { task: TaskRef; outline: GateOutline }[];
  /** Undefined on the last page. */
  next: number | undefined;
}
