import type { Edit, RootCause } from '../../../shared/analysis/conclusion-edit.ts';
import type { NotesByStep } from '../../../shared/export/search-hit.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import type { TaskWithProposals } from '../../../shared/model/proposal.ts';
import type { Settings } from '../../../shared/model/settings/settings.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Attempt } from '../../../shared/task/gates/gate.ts';
import type { Authorship, Recorded } from '../../../shared/task/view/task-conclusions.ts';

/** The user's own work. It names tasks by their ids, so it outlives their records. */
export interface AnnotationStore {
  /** The same object for as long as the settings stay the same. */
  settings(): Promise<Settings>;
  /**
   * Re-analysis goes on in the background. Where a team shares them, only what differs from `base`
   * is changed, and it is refused if someone else has changed that too.
   */
  saveSettings(settings: Settings, signal: AbortSignal, base?: Settings): Promise<void>;

  conclusions(task: TaskRef): Promise<Recorded>;
  /** Undefined where a workspace has one author. */
  authorship(task: TaskRef): Promise<Authorship[] | undefined>;
  rootCause(task: TaskRef): Promise<RootCause | null>;
  /** All that people wrote on the task, to be searched. */
  passages(task: TaskRef): Promise<NotesByStep>;
  /** The stored tasks on which a model's proposals wait, the latest first. */
  withProposals(): Promise<TaskWithProposals[]>;
  /** Analyses the task again if need be, and gives the edit that takes this one back. */
  edit(task: TaskRef, edit: Edit): Promise<Edit>;

  triedGate(task: TaskRef): Promise<{ attempt: Attempt; triedAt: number } | null>;
  saveTriedGate(task: TaskRef, attempt: Attempt | null, signal: AbortSignal): Promise<void>;

  mappings(): Promise<SavedMapping[]>;
  updateMappings(
    update: (saved: SavedMapping[]) => SavedMapping[],
    signal: AbortSignal,
  ): Promise<void>;
}

/** How files with these columns are to be read. */
export interface SavedMapping {
  format: string;
  columns: string[];
  options: ReadOptions;
}
