import { isJsonObject } from '../../base/json.ts';
import { STEP_NAMES } from '../../base/step-names.ts';
import type { Citation, LogEvent } from '../../model/events/event.ts';

export type Part =
  | 'name'
  | 'output'
  | 'evidence'
  | 'fields'
  | 'input'
  | 'caveats'
  | 'id'
  | 'writes'
  | 'other'
  | 'prompt'
  | 'note'
  | 'ruling'
  | 'cause';

/** A stretch of searchable text, and the part of its step that it comes from. */
export interface Passage {
  part: Part;
  text: string;
}

const PROMPT_ROLES: readonly unknown[] = ['system', 'developer'];

/** Keys and values as they read, without JSON's quotes and escapes. System messages go to `prompts`, if given. */
function flatten(value: unknown, prompts?: unknown[]): string {
  if (typeof value === 'string') return value;
  const pieces: string[] = [];
  const waiting = [value];
  while (waiting.length > 0) {
    const next = waiting.pop();
    if (Array.isArray(next)) for (const member of next.toReversed()) waiting.push(member);
    else if (prompts && isJsonObject(next) && PROMPT_ROLES.includes(next.role)) prompts.push(next);
    else if (isJsonObject(next))
      for (const key of Object.keys(next).reverse()) waiting.push(next[key], `${key}:`);
    else if (next !== undefined) pieces.push(String(next as string | number | boolean | null));
  }
  return pieces.join(' ');
}

function cited(citations: Citation[] | undefined) {
  return citations?.map(({ text, id }) => [text, id]);
}

/** What search reads of an event, the most telling parts first. */
export function passagesOf(event: LogEvent): Passage[] {
  const { review, alternatives } = event;
  const isPrompt = event.plumbing && event.name === STEP_NAMES.system;
  // A trace keeps the system prompt among the messages that a model call was given.
  const prompts: unknown[] = [];
  const input = event.input === undefined ? undefined : flatten(event.input, prompts);
  const parts: [Part, unknown][] = [
    [isPrompt ? 'prompt' : 'name', event.name],
    [isPrompt ? 'prompt' : 'output', event.output],
    ['evidence', cited(event.evidence)],
    ['evidence', cited(event.counterEvidence)],
    ['fields', event.fields],
    ['input', input],
    ['caveats', event.caveats],
    ['writes', event.writes],
    ['id', event.id],
    ['id', event.requestId],
    ['id', event.itemId],
    ['other', event.agent],
    ['other', event.version],
    ['other', event.about],
    ['other', alternatives?.map(({ label }) => label)],
    ['other', review && Object.values(review)],
    ['other', event.extra],
    ['prompt', prompts.length > 0 ? prompts : undefined],
  ];
  const passages: Passage[] = [];
  for (const [part, value] of parts)
    if (value !== undefined) passages.push({ part, text: flatten(value) });
  return passages;
}

export function textOf(event: LogEvent): string {
  return passagesOf(event)
    .map(({ text }) => text)
    .join('\n');
}
