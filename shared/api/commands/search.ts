import { z } from 'zod';
import { redactionSchema } from '../../export/redaction/redaction.ts';
import type { Hit } from '../../export/search-hit.ts';
import type { Message } from '../../i18n/message.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import type { Snippet } from '../../task/search/matches.ts';
import type { StepMatches } from '../../task/search/steps.ts';
import type { TaskRow } from '../../task/view/summary.ts';
import { query, write } from './command.ts';

export interface SearchHit extends Hit {
  task: TaskRef;
  /** For the task's title. */
  request?: string;
}

export interface SearchHits {
  /** Best first. */
  hits: SearchHit[];
  /** How many tasks the task list would show for the text. */
  total: number;
  /** As a `TaskPage` has it. */
  searchedSince?: number;
}

/** A row of the task list. During a search, the rows in view get their `hit` a moment after they appear. */
export interface ListedRow extends TaskRow {
  hit?: Hit;
}

export interface TaskMatches extends StepMatches {
  /** A note on the whole task holds the text. */
  inTaskNote: boolean;
}

const searched = z.object({ text: z.string() });
const inTask = searched.extend({ task: taskRefSchema });

export const MOST_HITS = 1000;

export const searchCommands = {
  /** How many tasks can so far be found only by their id, their notes and filters. */
  'search.unindexed': query<number>()(z.object({})),
  /** Completes the index now, for a host that does not fill it in the background. */
  'search.index': write<null>()(z.object({})),
  'search.workspace': query<SearchHits>()(
    searched.extend({
      onlyId: z.string().optional(),
      inNamespace: z.string().optional(),
      since: z.number().optional(),
      until: z.number().optional(),
      offset: z.number().int().min(0).default(0),
      limit: z.number().int().min(1).max(MOST_HITS).default(8),
      /** Reads even the longest tasks for their step, and redacts the hits like this. */
      printing: redactionSchema.optional(),
    }),
  ),
  /** For tasks that the list has found. Apart from it, because each has to be read. */
  'search.hits': query<SearchHit[]>()(
    searched.extend({ tasks: z.array(taskRefSchema).max(MOST_HITS) }),
  ),
  'search.names': query<string[]>()(z.object({ of: z.enum(['tool', 'agent']) })),
  /** Says so when the text names a tool or agent that no task has. */
  'search.absent': query<Message | null>()(searched),
  'search.steps': query<TaskMatches>()(inTask),
  'search.snippet': query<Snippet | null>()(inTask.extend({ step: z.number().int().min(0) })),
};
