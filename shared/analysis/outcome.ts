import { z } from 'zod';
import type { LabelledStep } from './labelled-step.ts';

export const outcomeSchema = z.strictObject({ score: z.string() }).nullable().default(null);

/** Whether the log says that the task ended well. */
export function outcomeOf(
  steps: readonly LabelledStep[],
  _setting: z.infer<typeof outcomeSchema>,
): boolean | null {
  const graded = steps.findLast(
    ({ kind, event }) => kind === 'outcome' && event.correct !== undefined,
  );
  return graded?.event.correct ?? null;
}
