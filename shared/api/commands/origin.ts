import { z } from 'zod';
import { LONGEST_VALUE } from '../../analysis/data-flow/match.ts';
import type { Origin } from '../../analysis/data-flow/origin.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import { query } from './command.ts';

export const originCommands = {
  /** Null when the workspace does not hold the step. */
  'origin.trace': query<Origin | null>()(
    z.object({
      task: taskRefSchema,
      stepId: z.string(),
      value: z.string().trim().min(1).max(LONGEST_VALUE),
    }),
  ),
};
