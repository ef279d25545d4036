import type { Json } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { decoded, objectOr, objectsIn } from '../../../common/chat-message.ts';

// A trace has the request only inside the prompt, whose messages are printed as Java prints objects.

const RESULT = /\btool_result\b|\btoolResult=(?!null)|^\s*<(?:function_results|fnr)>/;
const TEXT_START = /^\[\{(?:\w+=(?:null|text), )*text=/;
const FIELD = /^\w+=(?:null|text)$/;

function between(text: string, opening: string, closing: string): string | undefined {
  const start = text.lastIndexOf(opening);
  const end = start < 0 ? -1 : text.indexOf(closing, start);
  return end < 0 ? undefined : readText(text.slice(start + opening.length, end));
}

function unprinted(content: string): string {
  const start = TEXT_START.exec(content)?.[0].length;
  if (start === undefined || !content.endsWith('}]')) return content;
  const pieces = content.slice(start, -2).split(', ');
  while (pieces.length > 1 && FIELD.test(pieces.at(-1)!)) pieces.pop();
  return pieces.join(', ');
}

/** What the model was last told: a request, or the result of a call that the caller ran. */
export function lastTold(prompt: Json | undefined): { request?: string; result?: string } {
  const messages = objectsIn(objectOr(decoded(prompt)).messages);
  if (messages.length === 0)
    return { request: between(readText(prompt) ?? '', '<question>', '</question>') };
  const { content } = messages.findLast(({ role }) => role === 'user') ?? {};
  const text = readText(objectsIn(content)[0]?.text ?? content) ?? '';
  if (!RESULT.test(text)) return { request: readText(unprinted(text)) };
  return {
    result: between(text, ' text=', ', reasoningText=') ?? between(text, '<stdout>', '</stdout>'),
  };
}
