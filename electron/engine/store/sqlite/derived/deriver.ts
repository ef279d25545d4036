import type { AnalysedTask } from '../../../../../shared/analysis/analyse.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { Workspace } from '../database/workspace.ts';

/** Keeps tables that can be rebuilt from the records, task by task. They need no migration. */
export interface Deriver<Row = unknown> {
  /** The tables that `schema` creates. */
  tables: string[];
  schema: string;
  /**
   * The costly part. It may run in another thread, so it gives plain data. A live task `grows`. For
   * a task from several files, `imports` has the imports that hold each record.
   */
  rowOf(analysed: AnalysedTask, ref: TaskRef, grows: boolean, imports?: Map<number, number[]>): Row;
  /** The task has no rows when this is called. `stagedBy` is the pending import that brings it, or 0. */
  write(workspace: Workspace, task: number, row: Row, stagedBy: number): void;
  delete(workspace: Workspace, task: number): void;
}
