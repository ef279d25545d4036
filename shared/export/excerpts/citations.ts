import { z } from 'zod';
import type { Json } from '../../base/json.ts';
import { gistOf } from '../../base/text.ts';
import { type Message, message, UserError } from '../../i18n/message.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import { findQuotation } from './quotations.ts';
import { indexOfStep, partsOf, type ShownTask, stepSchema } from './step-parts.ts';

/** Enough to tell a model that it named the wrong step, without reading all of a huge task. */
const NEARBY_STEPS = 100;

export const citationsSchema = z
  .array(
    z.object({
      step: stepSchema,
      quote: z
        .string()
        .min(1)
        .max(500)
        .describe('One unbroken passage of that step, copied exactly.'),
    }),
  )
  .max(10);

export interface Citation {
  index: number;
  text: string;
  /** It is from the step itself, and not from the system prompt that the step was sent. */
  isOwn: boolean;
}

function contentAt({ task }: ShownTask, index: number): Json[] {
  const { event } = task.steps[index]!;
  return [...Object.values(partsOf(event)), event.name ?? ''];
}

function whyNotFound(shown: ShownTask, index: number, quote: string): Message {
  const values = { number: stepNumber(index), quote: gistOf(quote, 80) };
  const end = Math.min(shown.task.steps.length, index + NEARBY_STEPS);
  for (let other = Math.max(0, index - NEARBY_STEPS); other < end; other++)
    if (findQuotation(contentAt(shown, other), quote) !== undefined)
      return message('proposal.quote-elsewhere', { ...values, found: stepNumber(other) });
  return message('proposal.quote-absent', values);
}

/** Refuses them all, and says why for each, unless every one is in its step. */
export function checkCitations(
  shown: ShownTask,
  citations: z.infer<typeof citationsSchema>,
): Citation[] {
  const faults: Message[] = [];
  const checked = citations.flatMap(({ step, quote }) => {
    const index = indexOfStep(shown, step);
    const own = findQuotation(contentAt(shown, index), quote);
    const text = own ?? findQuotation([shown.promptAt(index, 'system') ?? ''], quote);
    if (text === undefined) faults.push(whyNotFound(shown, index, quote));
    return text === undefined ? [] : { index, text, isOwn: own !== undefined };
  });
  if (faults.length === 0) return checked;
  const reasons = faults.reduce((one, next) => message('proposal.two-reasons', { one, next }));
  throw new UserError('proposal.refused', { reasons });
}
