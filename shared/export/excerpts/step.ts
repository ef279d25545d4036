import { z } from 'zod';
import { findingMessage } from '../../analysis/finding-message.ts';
import { jsonToText } from '../../base/json.ts';
import { gistOf } from '../../base/text.ts';
import { UserError } from '../../i18n/message.ts';
import type { Words } from '../../i18n/words.ts';
import { isoTime } from '../../model/events/time.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import { offsetSchema, PAGE_SIZE, startOf } from './bounds.ts';
import {
  headingOf,
  headingSchema,
  PART_NAMES,
  partsOf,
  partsSchema,
  type ShownTask,
  stepSchema,
} from './step-parts.ts';

const MOST_LISTED = 10;
const TEXT_SIZE = 0.7 * PAGE_SIZE;

export const stepInput = z.object({
  step: stepSchema,
  part: z
    .enum([...PART_NAMES, 'system_prompt', 'prompt'])
    .optional()
    .describe('Only this part. `prompt` is all that a model call was sent, where the log has it.'),
  offset: offsetSchema.describe('The character of `part` at which to start, from `next_offsets`.'),
});
export type StepInput = z.output<typeof stepInput>;

export const stepDetailSchema = headingSchema.extend(partsSchema.shape).extend({
  event_id: z.string(),
  time: z.string().optional(),
  parents: z.array(stepSchema).describe('The first of the steps that it rests on directly.'),
  findings: z.array(z.string()).optional(),
  system_prompt: z.string().optional(),
  prompt: z.string().optional(),
  next_offsets: z
    .record(z.string(), z.number())
    .optional()
    .describe('The parts that were cut. Pass one as `part`, with its `offset`, to go on.'),
});
export type StepInFull = z.infer<typeof stepDetailSchema>;

export function stepInFull(
  { task, view, promptAt }: ShownTask,
  index: number,
  { part, offset }: StepInput,
  words: Words,
): StepInFull {
  if (offset > 0 && !part) throw new UserError('excerpt.offset-needs-part');
  const step = view.steps[index]!;
  const prompt =
    part === 'prompt' || part === 'system_prompt'
      ? promptAt(index, part === 'prompt' ? undefined : 'system')
      : undefined;
  const all = Object.entries({
    ...partsOf(task.steps[index]!.event),
    ...(prompt && { [part!]: prompt }),
  });
  const chosen = all
    .filter(([name]) => name === (part ?? name))
    .map(([name, value]) => ({ name, value, text: jsonToText(value).slice(offset) }));
  if (part && chosen.length === 0) {
    const parts = all.map(([name]) => name).join(', ') || '–';
    throw new UserError('excerpt.no-part', { number: stepNumber(index), part, parts });
  }

  const findings = view.findings.filter((finding) => finding.step === index).slice(0, MOST_LISTED);
  const detail: StepInFull = {
    ...headingOf(step, index),
    event_id: gistOf(step.id, 200),
    time: step.time === undefined ? undefined : isoTime(step.time),
    parents: step.parents.slice(0, MOST_LISTED).map(stepNumber),
    findings: findings.length
      ? findings.map((finding) => gistOf(words.say(findingMessage(finding, view.steps)), 300))
      : undefined,
  };
  // Short parts first, so that the long ones share what those leave.
  let room = TEXT_SIZE;
  chosen.sort((a, b) => a.text.length - b.text.length);
  for (const [done, { name, value, text }] of chosen.entries()) {
    const start = startOf(text, Math.floor(room / (chosen.length - done)));
    room -= start.text.length;
    Object.assign(detail, { [name]: start.left > 0 || offset > 0 ? start.text : value });
    if (start.left > 0)
      detail.next_offsets = { ...detail.next_offsets, [name]: offset + start.text.length };
  }
  return detail;
}
