import type { CheckedInputOf } from '../../../shared/api/commands/index.ts';
import type { TaskFacets, TaskPage } from '../../../shared/api/commands/tasks.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Traits } from '../../../shared/task/search/query.ts';
import type { TaskSummary } from '../../../shared/task/view/summary.ts';
import type { LongCall } from './long-call.ts';

/** The task list and its search. It answers from summaries, and reads no task. */
export interface ListStore {
  page(query: CheckedInputOf<'tasks.list'>): Promise<TaskPage>;
  /** Where the task stands in that list, from 0; null when it is not in it. */
  indexOf(query: CheckedInputOf<'tasks.place'>): Promise<number | null>;
  /** In the list's own order, so that the first is its top row. */
  worstFirst(tasks: TaskRef[]): Promise<TaskRef[]>;
  /** Null for a task that is not listed. */
  summary(task: TaskRef): Promise<TaskSummary | null>;
  /** Changes whenever any listed task may have. */
  revision(): Promise<string>;
  facets(): Promise<TaskFacets>;
  /** The distinct names in order, up to a limit. */
  names(of: NameKind): Promise<string[]>;
  hasStepWith(traits: Traits): Promise<boolean>;
  /** How many tasks are stored but not yet listed. */
  countUnlisted(): Promise<number>;
  countUnindexed(): Promise<number>;
  /** Completes the search index now. */
  index(call: LongCall): Promise<void>;
}

export type NameKind = 'version' | 'field' | 'tool' | 'agent';
