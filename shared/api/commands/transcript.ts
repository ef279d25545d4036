import { z } from 'zod';
import { settingsSchema } from '../../model/settings/settings.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import type { TaskView } from '../../task/view/task-view.ts';
import type { Passage } from '../../task/transcript/passage.ts';
import type { Turn } from '../../task/transcript/turn.ts';
import { query } from './command.ts';

export const MOST_TURNS = 200;

export interface PromptMessage extends Passage {
  role: 'system' | 'user' | 'assistant' | 'tool';
  /** The call before did not have it. */
  isNew: boolean;
}

export interface Prompt {
  messages: PromptMessage[];
  /** The same agent's model call before this one. */
  previous: number | null;
}

export const transcriptCommands = {
  /** By index in task order. */
  'transcript.turns': query<Turn[]>()(
    z.object({
      task: taskRefSchema,
      from: z.number().int().min(0),
      count: z.number().int().min(1).max(MOST_TURNS),
      size: z.number().int().min(0).default(0),
    }),
  ),
  /** With a null size, the view alone. Null when the workspace does not store the task. */
  'transcript.all': query<{ view: TaskView; turns: Turn[] } | null>()(
    z.object({
      task: taskRefSchema,
      size: z.number().int().min(0).nullable(),
      settings: settingsSchema.optional(),
    }),
  ),
  /** Null where the log does not record the step's prompt. */
  'transcript.prompt': query<Prompt | null>()(
    z.object({ task: taskRefSchema, stepId: z.string() }),
  ),
};
