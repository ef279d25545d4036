import { z } from 'zod';
import { LONGEST_VALUE } from '../../analysis/data-flow/match.ts';
import type { Origin } from '../../analysis/data-flow/origin.ts';
import type { Verdict } from '../../analysis/finding.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import type { Explanation } from '../../task/explain/explanation.ts';
import { listFilterSchema, TASK_SORTS } from '../../task/search/filter.ts';
import type { StepDetail } from '../../task/view/step-detail.ts';
import type { TaskRow } from '../../task/view/summary.ts';
import type { TaskView } from '../../task/view/task-view.ts';
import { query } from './command.ts';

export interface TaskPage {
  /** How many tasks match the filter. */
  total: number;
  rows: TaskRow[];
  /** In a large workspace in ClickHouse, a search with no period looks for words only from this time. */
  searchedSince?: number;
}

/** Over the whole workspace. */
export interface TaskFacets {
  total: number;
  verdicts: Record<Verdict, number>;
  agents: string[];
}

/** What the filters can offer, over the whole workspace. */
export interface FilterChoices {
  versions: string[];
  fields: string[];
}

export interface RawRecord {
  file: string;
  line: number;
  text: string;
}

export const taskCommands = {
  'tasks.list': query<TaskPage>()(
    z.object({
      filter: listFilterSchema.default({}),
      sort: z.enum(TASK_SORTS).default('worst'),
      offset: z.number().int().min(0).default(0),
      limit: z.number().int().min(1).max(1000).default(100),
    }),
  ),
  /** Where the task stands in that list, from 0; null when it is not in it. */
  'tasks.place': query<number | null>()(
    z.object({
      task: taskRefSchema,
      filter: listFilterSchema.default({}),
      sort: z.enum(TASK_SORTS).default('worst'),
    }),
  ),
  'tasks.held': query<boolean>()(z.object({ task: taskRefSchema })),
  /** That of the task's first source. */
  'tasks.format': query<string | null>()(z.object({ task: taskRefSchema })),
  'tasks.facets': query<TaskFacets>()(z.object({})),
  /** How many tasks are kept but not yet listed, as after an upgrade. */
  'tasks.unlisted': query<number>()(z.object({})),
  'tasks.choices': query<FilterChoices>()(z.object({})),
  /** Null when the workspace does not store the task. */
  'tasks.open': query<TaskView | null>()(z.object({ task: taskRefSchema })),
  'tasks.step': query<(StepDetail & { records: RawRecord[] }) | null>()(
    z.object({
      task: taskRefSchema,
      stepId: z.string(),
      /** Of a replay that has not ended. */
      moment: z.object({ position: z.int(), running: z.array(z.int()).readonly() }).optional(),
    }),
  ),
  /** Null when the workspace does not store the task. */
  'explain.get': query<Explanation | null>()(
    z.object({ task: taskRefSchema, stepId: z.string().optional() }),
  ),
  /** Null when the workspace does not store the step. */
  'origin.trace': query<Origin | null>()(
    z.object({
      task: taskRefSchema,
      stepId: z.string(),
      value: z.string().trim().min(1).max(LONGEST_VALUE),
    }),
  ),
};
