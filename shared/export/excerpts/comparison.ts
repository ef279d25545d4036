import { z } from 'zod';
import type { ComparedRow, ComparedStep, Comparison } from '../../task/compare/compare.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import { nextOffsetSchema, pageOf } from './bounds.ts';
import { outcomeOf, outcomeSchema, stepSchema } from './step-parts.ts';

const MOST_ROWS = 25;

const sideSchema = z
  .object({
    step: stepSchema,
    name: z.string(),
    input: z.string().optional(),
    output: z.string().optional(),
    failed: z.string().optional(),
    refusal: z.string().optional().describe('Where it refuses what the other run does not.'),
  })
  .optional()
  .describe('The start of its content. Absent if this run has no such step.');

export const comparisonSchema = z.object({
  outcome: outcomeSchema,
  other_outcome: outcomeSchema,
  approximate: z.boolean().describe('The runs were too long to align exactly.'),
  total: z.int(),
  divergences: z
    .array(
      z.object({
        this_run: sideSchema,
        other_run: sideSchema,
        changes: z
          .array(
            z.object({
              in: z.string(),
              this_run: z.string().optional(),
              other_run: z.string().optional(),
            }),
          )
          .optional(),
      }),
    )
    .describe('In order. Mere rewordings are left out.'),
  next_offset: nextOffsetSchema,
});
export type RunComparison = z.infer<typeof comparisonSchema>;

function sideOf(side: ComparedStep | undefined): z.infer<typeof sideSchema> {
  if (!side) return undefined;
  const { place, name, input, output, failed, refusal } = side;
  return { step: stepNumber(place), name, input, output, failed, refusal };
}

function divergenceOf({ left, right, differences }: ComparedRow) {
  const changes = differences
    .filter(({ substantial }) => substantial)
    .map(({ aspect, path, left, right }) => ({
      in: path ? `${aspect} ${path}` : aspect,
      this_run: left,
      other_run: right,
    }));
  return {
    this_run: sideOf(left),
    other_run: sideOf(right),
    changes: changes.length > 0 ? changes : undefined,
  };
}

export function comparisonPage(comparison: Comparison, offset: number): RunComparison {
  const { rows, divergences: all, correct, approximate } = comparison;
  const chosen = all.slice(offset, offset + MOST_ROWS).map((row) => divergenceOf(rows[row]!));
  const { items: divergences, next_offset } = pageOf(chosen, offset, all.length);
  return {
    outcome: outcomeOf(correct.left),
    other_outcome: outcomeOf(correct.right),
    approximate,
    total: all.length,
    divergences,
    next_offset,
  };
}
