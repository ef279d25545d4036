import { z } from 'zod';
import { taskRefSchema } from '../../model/task-ref.ts';
import type { Comparison } from '../../task/compare/compare.ts';
import type { Suggestion } from '../../task/compare/likeness.ts';
import { query } from './command.ts';

export const compareCommands = {
  /** Best first. */
  'compare.suggest': query<Suggestion[]>()(z.object({ task: taskRefSchema })),
  /** Null when the workspace does not store both tasks. */
  'compare.runs': query<Comparison | null>()(
    z.object({ task: taskRefSchema, other: taskRefSchema }),
  ),
};
