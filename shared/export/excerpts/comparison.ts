import { z } from 'zod';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { gistOf } from '../../base/text.ts';
import { isLookUp } from '../../model/events/event.ts';
import { type ComparedRow, type Comparison, type Side, SIDES } from '../../task/compare/compare.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import { nextOffsetSchema, pageOf } from './bounds.ts';
import { outcomeOf, outcomeSchema, stepSchema } from './step-parts.ts';

const MOST_ROWS = 25;
const MESSAGE_SIZE = 600;

const sideSchema = z
  .object({
    step: stepSchema,
    name: z.string(),
    input: z.string().optional(),
    output: z.string().optional(),
    failed: z.string().optional(),
    refuses: z.literal(true).optional().describe('It refuses what the other run does not.'),
    only_here: z
      .array(z.string())
      .optional()
      .describe('Ids and amounts in this message that the other run never says.'),
  })
  .optional()
  .describe('The start of its content. Absent if this run has no such step.');

const divergenceSchema = z.object({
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
  more_changes: z.number().optional().describe('Further changes. `read_step` gives both steps.'),
  more_lookups: z
    .number()
    .optional()
    .describe('Differing calls of the same read-only tool that follow it.'),
});
type Divergence = z.infer<typeof divergenceSchema>;

export const comparisonSchema = z.object({
  outcome: outcomeSchema,
  other_outcome: outcomeSchema,
  approximate: z.boolean().describe('The runs were too long to align exactly.'),
  total: z.number(),
  divergences: z
    .array(divergenceSchema)
    .describe('In order. Other messages are left out, though they may differ in meaning.'),
  next_offset: nextOffsetSchema,
});
export type RunComparison = z.infer<typeof comparisonSchema>;

type Runs = Record<Side, readonly LabelledStep[]>;

const stepsIn = (row: ComparedRow, runs: Runs) =>
  SIDES.flatMap((side) => (row[side] ? runs[side][row[side].place]! : []));

function divergenceOf(row: ComparedRow, runs: Runs): Divergence {
  const changes = row.differences
    .filter(({ substantial }) => substantial)
    .map(({ aspect, path, left, right }) => ({
      in: path ? `${aspect} ${path}` : aspect,
      this_run: left,
      other_run: right,
    }));
  const [this_run, other_run] = SIDES.map((side): Divergence['this_run'] => {
    if (!row[side]) return undefined;
    const { place, name, input, output, failed, refusal, ownFigures } = row[side];
    const { kind, event } = runs[side][place]!;
    const said =
      isLookUp(kind) || event.output === undefined ? output : gistOf(event.output, MESSAGE_SIZE);
    // The start of a call says less than what changed in it.
    const content = isLookUp(kind) && changes.length > 0 ? {} : { input, output: said };
    const refuses = refusal === undefined ? undefined : true;
    return { step: stepNumber(place), name, ...content, failed, refuses, only_here: ownFigures };
  });
  const more_changes = row.differences.reduce((sum, { more = 0 }) => sum + more, 0) || undefined;
  return { this_run, other_run, changes: changes.length > 0 ? changes : undefined, more_changes };
}

/** A message that names other ids or amounts is often where two runs part, so it counts here. */
function foldedRows({ rows }: Comparison, runs: Runs) {
  const folded: { row: ComparedRow; lookup?: string; more: number }[] = [];
  for (const row of rows) {
    const steps = stepsIn(row, runs);
    const differs = row.weight === 'substance' || SIDES.some((side) => row[side]?.ownFigures);
    if (!differs || steps.every(({ kind }) => kind === 'outcome')) continue;
    const isLookup = steps.every(({ effect, event }) => effect === 'read' && event.status === 'ok');
    const [lookup, last] = [isLookup ? steps[0]!.name : undefined, folded.at(-1)];
    if (last && lookup !== undefined && last.lookup === lookup) last.more++;
    else folded.push({ row, lookup, more: 0 });
  }
  return folded;
}

export function comparisonPage(comparison: Comparison, runs: Runs, offset: number): RunComparison {
  const all = foldedRows(comparison, runs);
  const chosen = all
    .slice(offset, offset + MOST_ROWS)
    .map(({ row, more }) => ({ ...divergenceOf(row, runs), more_lookups: more || undefined }));
  const { items: divergences, next_offset } = pageOf(chosen, offset, all.length);
  return {
    outcome: outcomeOf(comparison.correct.left),
    other_outcome: outcomeOf(comparison.correct.right),
    approximate: comparison.approximate,
    total: all.length,
    divergences,
    next_offset,
  };
}
