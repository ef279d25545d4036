import { z } from 'zod';
import { type Json, jsonToText } from '../../base/json.ts';
import { ensure } from '../../base/maps.ts';
import { gistOf, hashOf } from '../../base/text.ts';
import { UserError } from '../../i18n/message.ts';
import { repeatsInner } from '../../task/transcript/turn.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import type { StepView } from '../../task/view/task-view.ts';
import { fitting, PAGE_SIZE, sizeOf, startOf } from './bounds.ts';
import { overviewSchema } from './overview.ts';
import {
  headingOf,
  headingSchema,
  type PartName,
  partsOf,
  partsSchema,
  type ShownTask,
  stepSchema,
} from './step-parts.ts';

export const transcriptInput = z.object({
  from: stepSchema.default(1).describe('The first step to read.'),
  to: stepSchema.optional().describe('The last step to read. A shorter range is cut less.'),
  known_prompts: z
    .array(z.string())
    .default([])
    .describe(
      'The `prompt_id` of each system prompt that you have read, to have its text left out.',
    ),
});

const turnSchema = headingSchema.extend(partsSchema.omit({ other: true }).shape).extend({
  system_prompt: z
    .string()
    .optional()
    .describe(
      'What a model call was told, where no `system` step says it. Each is given once on a page.',
    ),
  prompt_id: z.string().optional().describe('Of a system prompt. The same id means the same text.'),
  uses: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe(
      'By the number of an earlier step: values that this call took from it. Not all are listed; `trace_value` traces any.',
    ),
  cut: z
    .record(z.string(), z.number())
    .optional()
    .describe('By part: how many more characters it has. `read_step` gives them.'),
});
type Turn = z.infer<typeof turnSchema>;

export const transcriptSchema = z.object({
  last_step: z.number(),
  overview: overviewSchema.optional().describe('Of the whole task. Only when `from` is 1.'),
  steps: z
    .array(turnSchema)
    .describe('A missing number is an internal span, or only repeats a step inside it.'),
  next_from: z.number().nullable().describe('Pass it as `from` to go on. Null at the end.'),
});
export type Transcript = z.infer<typeof transcriptSchema>;

/** How much of a result is shown: the most with which the whole range fits a page, else the last. */
const RESULT_SIZES = [PAGE_SIZE, 6000, 3000, 1500];
const LEAST_SIZE = 400;
/** A cut that saves little only costs another call. */
const SLACK = 1.5;
/** Causes lie in what was said and done, and the results of look-ups can be read again. */
const SAID_FACTOR = 2;
const POLICY_FACTOR = 6;
const MOST_USES = 6;

interface Content {
  part: PartName | 'system_prompt';
  value: Json;
  text: string;
}

const isCall = ({ turn, kind }: StepView) => turn === 'call' || kind === 'action';

function sizeFor(step: StepView, part: Content['part'], resultSize: number): number {
  if (step.turn === 'system' || part === 'system_prompt') return resultSize * POLICY_FACTOR;
  const isSaid = step.action ?? part === (isCall(step) ? 'input' : 'output');
  return isSaid ? resultSize * SAID_FACTOR : resultSize;
}

function usesOf(step: StepView): Turn['uses'] {
  if (!isCall(step) || !step.uses) return undefined;
  return Object.fromEntries(
    step.uses
      .slice(0, MOST_USES)
      .map(({ source, values }) => [
        stepNumber(source),
        values.slice(0, MOST_USES).map((value) => gistOf(value, 60)),
      ]),
  );
}

function contentOf({ task, promptAt }: ShownTask, step: StepView, index: number): Content[] {
  const parts = {
    system_prompt: promptAt(index, 'system'),
    ...partsOf(task.steps[index]!.event),
    other: undefined,
  };
  // A scratchpad's argument is its thought.
  if (step.turn === 'thought' && !step.modelCall && parts.output !== undefined) delete parts.input;
  return (Object.entries(parts) as [Content['part'], Json | undefined][]).flatMap(
    ([part, value]) => (value === undefined ? [] : { part, value, text: jsonToText(value) }),
  );
}

const promptId = (text: string) => `${(hashOf(text) >>> 0).toString(36)}-${text.length}`;

/** `told` has the ids of the system prompts that the reader has, and gains this step's. */
function turnOf(
  step: StepView,
  index: number,
  content: Content[],
  resultSize: number,
  told: Set<string>,
): Turn {
  const turn: Turn = headingOf(step, index);
  for (const { part, value, text } of content) {
    if (part === (step.turn === 'system' ? 'output' : 'system_prompt')) {
      turn.prompt_id = promptId(text);
      if (told.has(turn.prompt_id)) continue;
      told.add(turn.prompt_id);
    }
    // A model's input mostly repeats the steps above it.
    const size = part === 'input' && step.modelCall ? LEAST_SIZE : sizeFor(step, part, resultSize);
    const start = startOf(text, text.length > size * SLACK ? size : size * SLACK);
    Object.assign(turn, { [part]: start.left > 0 ? start.text : value });
    if (start.left > 0) turn.cut = { ...turn.cut, [part]: start.left };
  }
  return { ...turn, uses: usesOf(step) };
}

/** A page of a task's numbered transcript. */
export function transcriptOf(
  shown: ShownTask,
  { from, to = Infinity, known_prompts: known }: z.output<typeof transcriptInput>,
  overview: Transcript['overview'],
): Transcript {
  const { steps } = shown.view;
  if (from > steps.length)
    throw new UserError('excerpt.no-step', { number: from, last: steps.length });
  if (to < from) throw new UserError('excerpt.no-range', { from, to });
  const flagged = new Set(shown.view.findings.map(({ step }) => step));
  const contents = new Map<number, Content[]>();

  function isLeftOut({ role, plumbing, turn, status }: StepView, index: number): boolean {
    const isScored = shown.task.steps[index]!.event.extra?.scores !== undefined;
    if (status || isScored || flagged.has(index) || turn === 'system') return false;
    return role === 'join' || plumbing || repeatsInner(shown.task.steps, index);
  }

  function* turns(resultSize: number): Generator<Turn> {
    const told = new Set(known);
    for (let index = from - 1; index < Math.min(to, steps.length); index++) {
      const step = steps[index]!;
      if (isLeftOut(step, index)) continue;
      const content = ensure(contents, index, () => contentOf(shown, step, index));
      yield turnOf(step, index, content, resultSize, told);
    }
  }

  const room = PAGE_SIZE - sizeOf(overview ?? null);
  let page!: { taken: Turn[]; isAll: boolean };
  for (const size of RESULT_SIZES) {
    page = fitting(turns(size), room);
    if (page.isAll && sizeOf(page.taken) <= room) break;
  }
  // One step with many long parts can fill a page alone.
  if (sizeOf(page.taken) > room) page = fitting(turns(LEAST_SIZE), room);
  return {
    last_step: steps.length,
    overview,
    steps: page.taken,
    next_from: page.isAll ? null : page.taken.at(-1)!.step + 1,
  };
}
