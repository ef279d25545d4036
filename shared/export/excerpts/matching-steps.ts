import { z } from 'zod';
import { LONGEST_VALUE, matcherFor } from '../../analysis/data-flow/match.ts';
import { occurrencesIn } from '../../analysis/data-flow/occurrences.ts';
import { traceOrigin } from '../../analysis/data-flow/origin.ts';
import { gistOf } from '../../base/text.ts';
import { parseQuery } from '../../task/search/query.ts';
import { matchSteps, type Searched } from '../../task/search/steps.ts';
import { filtersMet } from '../../task/search/traits.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import { snippetAt } from '../search-hit.ts';
import { nextOffsetSchema, offsetSchema, pageOf } from './bounds.ts';
import { headingOf, headingSchema, indexOfStep, type ShownTask, stepSchema } from './step-parts.ts';

const MOST_STEPS = 40;

const matchesSchema = z.object({
  total: z.number(),
  steps: z.array(headingSchema.extend({ snippet: z.string() })).describe('In task order.'),
  next_offset: nextOffsetSchema,
});

function matchesOf(
  { view }: ShownTask,
  indexes: number[],
  offset: number,
  snippetOf: (index: number) => string,
): z.infer<typeof matchesSchema> {
  const rows = indexes.slice(offset, offset + MOST_STEPS).map((index) => ({
    ...headingOf(view.steps[index]!, index),
    snippet: gistOf(snippetOf(index), 300),
  }));
  const { items: steps, next_offset } = pageOf(rows, offset, indexes.length);
  return { total: indexes.length, steps, next_offset };
}

export const stepSearchInput = z.object({ query: z.string().trim().min(1), offset: offsetSchema });

export const stepSearchSchema = matchesSchema.extend({
  partial: z.boolean().describe('No step has every word, so these are the ones with the most.'),
});
export type StepSearch = z.infer<typeof stepSearchSchema>;

export function searchSteps(
  shown: ShownTask,
  texts: readonly Searched[],
  { query: text, offset }: z.output<typeof stepSearchInput>,
): StepSearch {
  const [query, { task }] = [parseQuery(text), shown];
  const met = filtersMet(task, query);
  const isFiltered = query.steps.length + query.rules.length > 0;
  const { steps, partial } = matchSteps(texts, query.terms, met);
  const snippetOf = (index: number) =>
    snippetAt(task.steps[index]!, undefined, query)?.pieces.join('') ?? '';
  const found = steps.filter((index) => !isFiltered || met[index]);
  return { partial, ...matchesOf(shown, found, offset, snippetOf) };
}

export const traceInput = z.object({
  value: z.string().trim().min(1).max(LONGEST_VALUE).describe('Such as an id, amount or date.'),
  step: stepSchema
    .optional()
    .describe('The step that used it. Default: the last one that holds it.'),
  offset: offsetSchema,
});

export const traceSchema = matchesSchema.extend({
  traced_from: stepSchema.nullable(),
  first_step: stepSchema.nullable().describe('The earliest step upstream that holds it.'),
  supplied_by: stepSchema
    .nullable()
    .describe(
      'The user’s message or tool result that supplied it. Null if none did: the agent worked it out, took it from its instructions, or made it up.',
    ),
  unrecorded_steps: z
    .number()
    .describe('Earlier steps whose content the log lacks. Any could be the true source.'),
});
export type ValueTrace = z.infer<typeof traceSchema>;

/** It yields often, so that a caller can pause or give up. */
export function* tracingValue(
  shown: ShownTask,
  { value, step, offset }: z.output<typeof traceInput>,
): Generator<unknown, ValueTrace> {
  const { steps } = shown.task;
  const matcher = matcherFor(value);
  const snippets = new Map<number, string>();
  for (const [index, { event, role }] of steps.entries()) {
    const [found] = role === 'join' ? [] : occurrencesIn(event, matcher);
    if (found) {
      const { part, key, before, match, after } = found;
      snippets.set(index, `${part}${key ? `.${key}` : ''}: ${before}${match}${after}`);
    }
    yield;
  }
  const holders = [...snippets.keys()];
  const asking = step === undefined ? holders.at(-1) : indexOfStep(shown, step);
  const origin = yield* traceOrigin(steps, asking ?? steps.length - 1, value);
  const numberOf = (index?: number | null) =>
    typeof index === 'number' ? stepNumber(index) : null;
  return {
    traced_from: numberOf(asking),
    first_step: numberOf(origin.first),
    supplied_by: numberOf(origin.source),
    unrecorded_steps: origin.unrecorded,
    ...matchesOf(shown, holders, offset, (index) => snippets.get(index)!),
  };
}
