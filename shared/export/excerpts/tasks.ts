import { z } from 'zod';
import { gistOf } from '../../base/text.ts';
import type { Words } from '../../i18n/words.ts';
import { isoTime } from '../../model/events/time.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import { TASK_SORTS } from '../../task/search/filter.ts';
import { requestOf, shownVerdict, type TaskRow } from '../../task/view/summary.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import type { Redactor } from '../redaction/redact-task.ts';
import type { Hit } from '../search-hit.ts';
import { offsetSchema } from './bounds.ts';
import { verdictSchema } from './overview.ts';
import { outcomeOf, outcomeSchema, stepSchema } from './step-parts.ts';

export const taskSearchInput = z.object({
  query: z.string().default('').describe('Empty lists every task.'),
  since: z.iso.date().optional().describe('Only tasks that began on this day or later, in UTC.'),
  until: z.iso.date().optional().describe('Only tasks that began before this day.'),
  sort: z
    .enum(TASK_SORTS)
    .default('best')
    .describe('`best` is the best match, then the worst task.'),
  limit: z.int().min(1).max(50).default(15),
  offset: offsetSchema,
});

export const taskHitSchema = z.object({
  request: z.string().optional().describe('The start of what it was asked.'),
  outcome: outcomeSchema,
  laundering: verdictSchema
    .optional()
    .describe('Absent where the log states no confidence, so that it cannot be assessed.'),
  steps: z.number(),
  started: z.string().optional(),
  rules: z.array(z.string()).optional().describe('The rules that have a finding in it.'),
  too_large: z.string().optional().describe('Why it cannot be read.'),
  match: z
    .object({
      step: stepSchema.optional(),
      name: z.string().optional(),
      in_system_prompt: z.literal(true).optional(),
      snippet: z.string(),
    })
    .optional(),
});

export interface TaskHits {
  total: number;
  /** As a `TaskPage` has it. */
  searchedSince?: number;
  /** As a `DrillDown` has it. */
  amongLatest?: number;
  /** `shown` is `task`, redacted. */
  hits: { task: TaskRef; shown: TaskRef; facts: z.infer<typeof taskHitSchema> }[];
}

export function taskHit(row: TaskRow, redactor: Redactor, { step, snippet }: Hit, words: Words) {
  const { task, correct, steps, start, rules, tooLarge } = row;
  const index = redactor.task.steps.findIndex(({ id }) => id === step?.id);
  const verdict = shownVerdict({ ...row, statesConfidence: row.eventsWithConfidence > 0 });
  const facts: z.infer<typeof taskHitSchema> = {
    request: requestOf(redactor.task.steps) ?? undefined,
    outcome: outcomeOf(correct),
    laundering: verdict === 'no-confidence' ? undefined : verdict,
    steps,
    started: start === null ? undefined : isoTime(start),
    rules: rules.length > 0 ? rules : undefined,
    too_large: tooLarge && words.say(redactor.message(tooLarge)),
    match: snippet
      ? {
          step: index < 0 ? undefined : stepNumber(index),
          name: step ? gistOf(step.name) : undefined,
          in_system_prompt: snippet.part === 'prompt' || undefined,
          snippet: gistOf(snippet.pieces.join(''), 300),
        }
      : undefined,
  };
  const shown = { namespace: redactor.name(task.namespace), id: redactor.name(task.id) };
  return { task, shown, facts };
}
