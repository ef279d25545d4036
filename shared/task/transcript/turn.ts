import { dataFlowOf } from '../../analysis/data-flow/data-flow.ts';
import { spokenText } from '../../analysis/steps/exchange.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { isJsonObject, type Json, jsonToText, opened } from '../../base/json.ts';
import { gistOf } from '../../base/text.ts';
import type { LogEvent } from '../../model/events/event.ts';
import { type ComparedTask, wantedFrom } from '../differences/comparison.ts';
import { type Argument, type Link, viewArguments } from './arguments.ts';
import { type Passage, passageOf } from './passage.ts';
import { type ResultView, viewResult } from './result-view.ts';

/** What the transcript shows of one step, small enough to draw at once whatever the step holds. */
export interface Turn {
  stepId: string;
  /** Markdown, as models write it. */
  text?: Passage;
  thinking?: Passage;
  error?: Passage;
  /** The values of its text whose source is known. */
  links: Link[];
  /** The values that later steps took from it. */
  supplied: string[];
  /** It holds a value that a later call should have sent. */
  holdsWanted?: true;
  arguments?: { rows: Argument[]; isCut: boolean };
  result?: ResultView;
  caveats?: string[];
  /** It is a group that only repeats a step inside it. */
  repeats?: true;
  model?: string;
  tokens?: number;
  milliseconds?: number;
  scores?: { name: string; value: string }[];
}

const TEXT_LENGTH = 20_000;
const ERROR_LENGTH = 1200;
const MOST_MARKED = 200;
const MOST_LISTED = 20;

function scoresOf({ extra }: LogEvent): Turn['scores'] {
  const listed = Array.isArray(extra?.scores) ? extra.scores.filter(isJsonObject) : [];
  const scores = listed.slice(0, MOST_LISTED).flatMap(({ name, value }) =>
    typeof name === 'string' && value !== undefined
      ? {
          name: gistOf(name),
          value: gistOf(typeof value === 'number' ? Number(value.toFixed(3)) : value),
        }
      : [],
  );
  return scores.length > 0 ? scores : undefined;
}

/** Text, where that is all there is; a request with other keys beside its words is shown as data. */
function plainText(output: Json): string | undefined {
  const value = opened(output);
  return typeof value === 'string'
    ? value
    : isJsonObject(value) && Object.keys(value).length > 1
      ? undefined
      : spokenText(value);
}

/** A group's own step comes just after those inside it, bar a little routing. */
export function repeatsInner(steps: readonly LabelledStep[], index: number): boolean {
  const { echo, event } = steps[index]!;
  const isSame = (inner: LabelledStep) =>
    inner.group === index && inner.event.output === event.output;
  return (
    echo || (event.output !== undefined && steps.slice(Math.max(0, index - 4), index).some(isSame))
  );
}

/** How the importers write a model's output that holds only tool calls. */
const CALLS_ONLY = /^[\w.-]+\(\{.*\}\)(?:\n|$)/;
/** As Markdown, its plus and minus signs would both become bullets. */
const PATCH = /^\s*diff --git /;

/** Size 0 is how a turn is first shown; each size above shows more of whatever was folded or cut. */
export function viewTurn(task: ComparedTask, index: number, size = 0): Turn {
  const { steps } = task;
  const step = steps[index]!;
  const { input, output, status, extra, start, end, tokens, caveats, evidence, review } =
    step.event;
  const flow = dataFlowOf(steps);
  const [used, supplied] = [
    flow.used[index]!,
    (flow.supplied.get(index) ?? []).slice(0, MOST_MARKED),
  ];
  const wanted = wantedFrom(task, index);
  const passage = (text: string, length = TEXT_LENGTH) =>
    passageOf(text, length + size * TEXT_LENGTH * 2);
  const isCall = turnKindOf(step) === 'call';

  const turn: Turn = {
    stepId: step.id,
    links: used.map(({ text, source }) => ({ text, source })),
    supplied: [...wanted, ...supplied].map(({ text }) => text),
    caveats: caveats?.slice(0, MOST_LISTED).map((caveat) => gistOf(caveat, 400)),
    model: typeof extra?.model === 'string' ? gistOf(extra.model) : undefined,
    tokens,
    milliseconds: start && end && end.ms >= start.ms ? end.ms - start.ms : undefined,
    scores: scoresOf(step.event),
  };
  if (wanted.length > 0) turn.holdsWanted = true;
  if (repeatsInner(steps, index)) turn.repeats = true;
  if (typeof extra?.reasoning === 'string' && extra.reasoning !== output)
    turn.thinking = passage(extra.reasoning);
  if ((isCall || step.kind === 'action') && input !== undefined)
    turn.arguments = viewArguments(input, used, size);

  const found =
    isCall || step.kind === 'input' ? evidence?.map(({ id, text }) => ({ id, text })) : undefined;
  const result = output ?? review?.decision ?? review?.action ?? found;
  const error = status === 'ok' ? undefined : (extra?.error ?? (isCall ? result : undefined));
  if (error !== undefined) turn.error = passage(jsonToText(error), ERROR_LENGTH);
  if (result === undefined || result === error) return turn;

  const text = isCall ? undefined : plainText(result);
  const isCode = isCall || CALLS_ONLY.test(text ?? '') || PATCH.test(text ?? '');
  const isText = text !== undefined && !isCode;
  if (isText) turn.text = passage(text);
  // A message's documents stand under its words.
  const data = isText ? found : result;
  if (data !== undefined)
    turn.result = viewResult(
      data,
      [...new Map([...wanted, ...supplied].map((value) => [value.key, value])).values()],
      isText || isCode || turnKindOf(step) === 'other' ? size : size + 1,
    );
  return turn;
}
