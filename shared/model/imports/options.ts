import { z } from 'zod';

/** How to read a source. A user gives some; reading settles the rest, and the import remembers all. */
export const readOptionsSchema = z.strictObject({
  scale: z.enum(['unit', 'percent']).optional(),
  /** From an event key to the path in the record that holds it. */
  map: z.record(z.string(), z.string()).optional(),
  /** For a file with no task ids: one task in all, or one for each record. */
  tasks: z.enum(['one', 'each']).optional(),
  /** For dates such as 01/02/2025. */
  dates: z.enum(['day-first', 'month-first']).optional(),
  encoding: z.string().optional(),
  /** The names of further scores to read as confidence, best first. */
  scores: z.array(z.string()).optional(),
  /** Where a step states no confidence, work one out from its tokens' log-probabilities. */
  logprobs: z.boolean().optional(),
  /** Read sentences that hedge as caveats. */
  hedges: z.boolean().optional(),
  /** In our own format, a parent holds its step, as in a trace, and is not its source. */
  containers: z.boolean().optional(),
});
export type ReadOptions = z.infer<typeof readOptionsSchema>;
