import { z } from 'zod';
import { RULES, VERDICTS } from '../../analysis/finding.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import { foldText } from './terms.ts';
import { runsIn } from './tokens.ts';

export const OUTCOMES = ['right', 'wrong', 'unknown'] as const;

/**
 * Chooses tasks, for the list and the fleet views alike. Every condition that is present must be
 * met; a list matches by any of its members.
 */
const taskFilterSchema = z.strictObject({
  /** A search: part of the task's id, or the words, phrases and filters that `parseQuery` reads. */
  text: z.string().optional(),
  /** In any namespace. */
  taskId: z.string().optional(),
  inNamespace: z.string().optional(),
  verdicts: z.array(z.enum(VERDICTS)).optional(),
  rules: z.array(z.enum(RULES)).optional(),
  /** Of some step that is no internal span. */
  agent: z.string().optional(),
  /** The task's own, as `versionOf` gives it. */
  version: z.string().optional(),
  outcomes: z.array(z.enum(OUTCOMES)).optional(),
  /** Epoch milliseconds, compared with the task's start; `until` is left out. A task with no time matches neither. */
  since: z.number().optional(),
  until: z.number().optional(),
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

/** The conditions that a fleet view takes: those that its tables and reports can state. */
export const viewFilterSchema = taskFilterSchema.pick({
  since: true,
  until: true,
  version: true,
  agent: true,
  importId: true,
  taskId: true,
});

/** Callers of the list may still name two conditions as its first release did. */
export const listFilterSchema = taskFilterSchema
  .extend({ before: z.number().optional(), onlyId: z.string().optional() })
  .transform(({ before, onlyId, ...filter }): TaskFilter => ({
    ...filter,
    until: filter.until ?? before,
    taskId: filter.taskId ?? onlyId,
  }));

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
