import { z } from 'zod';
import type { Explanation } from '../../task/explain/explanation.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import { query } from './command.ts';

export const explainCommands = {
  /** Null when the workspace does not hold the task. */
  'explain.get': query<Explanation | null>()(
    z.object({ task: taskRefSchema, stepId: z.string().optional() }),
  ),
};
