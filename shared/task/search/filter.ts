import { z } from 'zod';
import { RULES, VERDICTS } from '../../analysis/finding.ts';
import { foldText } from './terms.ts';
import { runsIn } from './tokens.ts';
import { taskRefSchema } from '../../model/task-ref.ts';

export const OUTCOMES = ['right', 'wrong', 'unknown'] as const;

/** Every condition that is present must hold; a list matches by any of its members. */
export const taskFilterSchema = z.strictObject({
  /** A search: part of the task's id, or the words, phrases and filters that `parseQuery` reads. */
  text: z.string().optional(),
  onlyId: z.string().optional(),
  inNamespace: z.string().optional(),
  verdicts: z.array(z.enum(VERDICTS)).optional(),
  rules: z.array(z.enum(RULES)).optional(),
  agent: z.string().optional(),
  version: z.string().optional(),
  outcomes: z.array(z.enum(OUTCOMES)).optional(),
  /** Epoch milliseconds, compared with the task's start. A task with no time matches neither. */
  since: z.number().optional(),
  before: z.number().optional(),
  /** Some step holds the field, with this value in any letter case if one is given. */
  field: z.strictObject({ name: z.string(), value: z.string().optional() }).optional(),
  /** Some step states a confidence in this range, ends included. */
  confidence: z
    .strictObject({ from: z.number().min(0).max(1), to: z.number().min(0).max(1) })
    .optional(),
  importId: z.number().int().optional(),
  lowConfidence: z.literal(true).optional(),
  warned: z.literal(true).optional(),
  dismissed: z.literal(true).optional(),
  /** The tasks behind a figure, and what its chip says. An empty list matches nothing. */
  among: z.object({ label: z.string(), tasks: z.array(taskRefSchema) }).optional(),
});
export type TaskFilter = z.infer<typeof taskFilterSchema>;

/** A blank search is no condition, though the search box still holds it. */
export function isFiltered({ text = '', ...others }: TaskFilter): boolean {
  return foldText(text).trim() !== '' || Object.values(others).some((value) => value !== undefined);
}

/** Punctuation alone can be searched for, but a stray hyphen is part of nearly every id. */
export function canDeleteBy({ text = '', ...others }: TaskFilter): boolean {
  return runsIn(foldText(text)).length > 0 || isFiltered(others);
}

/** `best` ranks by the words of the filter's text, and is `worst` when it has none. */
export const TASK_SORTS = ['best', 'worst', 'newest', 'oldest', 'largest', 'id'] as const;
export type TaskSort = (typeof TASK_SORTS)[number];
