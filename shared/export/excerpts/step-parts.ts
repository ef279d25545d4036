import { z } from 'zod';
import { type Json, opened } from '../../base/json.ts';
import { UserError } from '../../i18n/message.ts';
import type { LogEvent } from '../../model/events/event.ts';
import type { ComparedTask } from '../../task/differences/comparison.ts';
import { namesItself, speakerOf } from '../../task/view/speaker.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import type { StepView, TaskView } from '../../task/view/task-view.ts';

/** A task as a model is to see it: already redacted, if it is to be. */
export interface ShownTask {
  task: ComparedTask;
  view: TaskView;
  /** What a model call was sent, where the log has that. Steps leave it out, since it repeats them. */
  promptAt: (index: number, only?: 'system') => string | undefined;
}

const partSchemas = {
  thinking: z.unknown(),
  input: z.unknown().describe('A call’s arguments, or what the step was given.'),
  output: z.unknown().describe('What was said, or the call’s result.'),
  error: z.unknown(),
  evidence: z.unknown(),
  caveats: z.unknown(),
  fields: z.unknown(),
  review: z.unknown(),
  scores: z.unknown(),
  other: z.unknown().describe('Whatever else the log recorded.'),
};
export type PartName = keyof typeof partSchemas;
export const PART_NAMES = Object.keys(partSchemas) as PartName[];
export type StepParts = Partial<Record<PartName, Json>>;

export const partsSchema = z.object(partSchemas).partial();

/** All that a step holds of the log's content. JSON inside a string is opened, to save its escapes. */
export function partsOf(event: LogEvent): StepParts {
  const { input, output, evidence, caveats, fields, review } = event;
  const { reasoning, error, scores, ...extra } = event.extra ?? {};
  const { alternatives, counterEvidence, about, writes, asserts } = event;
  const other = Object.entries({ ...extra, alternatives, counterEvidence, about, writes, asserts });
  const given = other.filter(([, value]) => value !== undefined);
  const parts = {
    thinking: reasoning === output ? undefined : reasoning,
    input,
    output,
    error: error === output ? undefined : error,
    evidence,
    caveats,
    fields,
    review,
    scores,
    other: given.length > 0 ? Object.fromEntries(given) : undefined,
  };
  return Object.fromEntries(
    Object.entries(parts).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, opened(value as Json)]],
    ),
  );
}

export const stepSchema = z.int().min(1).describe('A step’s number, as the window shows it.');

export const headingSchema = z.object({
  step: stepSchema,
  role: z
    .string()
    .describe(
      '`system`, `user`, `agent` (a reply), `thought`, `model`, `tool`, `action` (a write that worked), `hand-off`, `failure`, `input`, `person`, `outcome` or `step`.',
    ),
  name: z.string().optional(),
  agent: z.string().optional(),
  confidence: z.number().optional().describe('Absent where the log states none.'),
  withheld: z.string().optional().describe('Why the log lacks its output.'),
});

export function headingOf(step: StepView, index: number): z.infer<typeof headingSchema> {
  const { name, agent, confidence, withheld } = step;
  const role = speakerOf(step);
  const isNamed = namesItself(step) && role !== 'system';
  return {
    step: stepNumber(index),
    role,
    name: isNamed ? name : undefined,
    agent,
    confidence,
    withheld,
  };
}

/** A join has a number that nothing shows, since it is no step of the log. */
export function indexOfStep({ view: { steps } }: ShownTask, step: number): number {
  if (steps[step - 1] && steps[step - 1]!.role !== 'join') return step - 1;
  throw new UserError('excerpt.no-step', { number: step, last: steps.length });
}

export const outcomeSchema = z.enum(['good', 'bad', 'unknown']);

export function outcomeOf(correct: boolean | null): z.infer<typeof outcomeSchema> {
  return correct === null ? 'unknown' : correct ? 'good' : 'bad';
}
