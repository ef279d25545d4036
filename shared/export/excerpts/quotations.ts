import { z } from 'zod';
import { standsAlone } from '../../analysis/data-flow/match.ts';
import { jsonToText } from '../../base/json.ts';
import { gistOf } from '../../base/text.ts';
import { type Message, message, UserError } from '../../i18n/message.ts';
import type { LogEvent } from '../../model/events/event.ts';
import { stepNumber } from '../../task/view/step-words.ts';
import { indexOfStep, partsOf, type ShownTask, stepSchema } from './step-parts.ts';

const LONGEST_QUOTATION = 500;
/** Enough to tell a model that it named the wrong step, without reading all of a huge task. */
const NEARBY_STEPS = 100;

export const citationsSchema = z
  .array(
    z.object({
      step: stepSchema,
      quote: z
        .string()
        .min(1)
        .max(LONGEST_QUOTATION)
        .describe('One unbroken passage of that step, copied exactly.'),
    }),
  )
  .max(10);

/** What copying out of JSON or Markdown loses or adds, and no meaning rests on. */
const LAYOUT = /\\[nrt]|[\s\\"'`‘’“”*]/g;

const bare = (text: string) => text.replace(LAYOUT, '');

/** A capital that is longer in lower case keeps its place, so that offsets still hold. */
const lowered = (text: string) =>
  text.replace(/\p{Lu}/gu, (letter) => (letter === 'İ' ? letter : letter.toLowerCase()));

/** Turns offsets in `bare(text)`, asked in rising order, into offsets in `text`. */
function offsetsIn(text: string): (offset: number) => number {
  const dropped = text.matchAll(LAYOUT);
  let [next, shift] = [dropped.next().value, 0];
  return (offset) => {
    for (; next && next.index <= offset + shift; next = dropped.next().value)
      shift += next[0].length;
    return offset + shift;
  };
}

/** A passage of JSON may begin or end inside a string, whose quotation mark it then needs. */
function withPairedQuotes(text: string, start: number, end: number): string {
  const passage = text.slice(start, end);
  if (!passage.includes('"')) return passage;
  return text.slice(start - Number(text[start - 1] === '"'), end + Number(text[end] === '"'));
}

/** The passage as `text` has it. “$10” is not found in “$105”, nor “able” in “unable”. */
function findIn(text: string, wanted: string): string | undefined {
  const folded = lowered(text);
  const [searched, startOf, endOf] = [lowered(bare(text)), offsetsIn(text), offsetsIn(text)];
  for (let at = searched.indexOf(wanted); at >= 0; at = searched.indexOf(wanted, at + 1)) {
    const [start, end] = [startOf(at), endOf(at + wanted.length - 1) + 1];
    const afterEscape = /^\\[nrt]$/.test(text.slice(start - 2, start));
    const from = afterEscape ? start : Math.max(0, start - 2);
    if (standsAlone(folded.slice(from, end + 4), [start - from, end - from]))
      return withPairedQuotes(text, start, end);
  }
  return undefined;
}

/** Looks in all that a model may have read of a step. Gives the log's own words, on one line. */
export function findQuotation(event: LogEvent, quote: string, prompt = ''): string | undefined {
  const wanted = lowered(bare(quote).replace(/^(?:…|\.\.\.)|(?:…|\.\.\.)$/g, ''));
  if (!/[\p{L}\p{N}]/u.test(wanted) && !/^(?:\[\]|\{\})$/.test(wanted)) return undefined;
  const texts = [...Object.values(partsOf(event)).map(jsonToText), event.name ?? '', prompt];
  const found = texts
    .values()
    .map((text) => findIn(text, wanted))
    .find((passage) => passage !== undefined);
  return found
    ?.replace(/\\n|\s+/g, ' ')
    .replaceAll('**', '')
    .slice(0, 2 * LONGEST_QUOTATION);
}

function whyNotFound({ task: { steps } }: ShownTask, index: number, quote: string): Message {
  const values = { number: stepNumber(index), quote: gistOf(quote, 80) };
  const from = Math.max(0, index - NEARBY_STEPS);
  const nearby = steps.slice(from, index + NEARBY_STEPS);
  const other = nearby.findIndex(({ event }) => findQuotation(event, quote));
  return other < 0
    ? message('proposal.quote-absent', values)
    : message('proposal.quote-elsewhere', { ...values, found: stepNumber(from + other) });
}

/** Refuses them all, and says why for each, unless every one is in its step. */
export function checkCitations(
  shown: ShownTask,
  citations: z.infer<typeof citationsSchema>,
  promptAt: (index: number) => string | undefined,
): { index: number; text: string }[] {
  const faults: Message[] = [];
  const checked = citations.flatMap(({ step, quote }) => {
    const index = indexOfStep(shown, step);
    const text = findQuotation(shown.task.steps[index]!.event, quote, promptAt(index));
    if (text === undefined) faults.push(whyNotFound(shown, index, quote));
    return text === undefined ? [] : { index, text };
  });
  if (faults.length === 0) return checked;
  const reasons = faults.reduce((one, next) => message('proposal.two-reasons', { one, next }));
  throw new UserError('proposal.refused', { reasons });
}
