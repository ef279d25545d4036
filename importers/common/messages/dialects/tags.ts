import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { decoded, objectOr, type Role } from '../../chat-message.ts';

const OPENS_THOUGHT = /^\s*<(think|thinking)>/;
/** Some chat templates write the opening tag themselves, so the reply has only this. */
const ENDS_THOUGHT = '\n</think>\n';

/** Only at the start: further on, the tags are being talked about. */
export function leadingThought(text: string): { thought?: string; rest: string } {
  const opening = OPENS_THOUGHT.exec(text);
  const closing = opening ? `</${opening[1]}>` : ENDS_THOUGHT;
  const end = text.indexOf(closing);
  if (!opening && (end < 0 || text.includes('<think>'))) return { rest: text };
  const thought = text.slice(opening?.[0].length ?? 0, end < 0 ? undefined : end).trim();
  return { thought, rest: end < 0 ? '' : text.slice(end + closing.length).trimStart() };
}

/** The text before a run of these tags, and what each holds. Undefined unless they end the text. */
function closingTags(
  text: string,
  tag: string,
): { before: string; contents: string[] } | undefined {
  const [before = '', ...pieces] = text.split(`<${tag}>`);
  const content = pieces.map((piece) => piece.trim());
  const end = `</${tag}>`;
  if (content.length === 0 || !content.every((piece) => piece.endsWith(end))) return undefined;
  return {
    before: before.trim(),
    contents: content.map((piece) => piece.slice(0, -end.length).trim()),
  };
}

function withCalls(text: string): Json[] {
  const tags = closingTags(text, 'tool_call');
  const calls = tags?.contents.map((call) => objectOr(decoded(call)));
  if (!tags || !calls?.every(({ name }) => typeof name === 'string')) return [text];
  return [
    tags.before,
    ...calls.map((call) => ({ input: call.parameters, ...call, type: 'tool_use' })),
  ];
}

function taggedResult(text: string): JsonObject {
  const content = objectOr(decoded(text));
  const isWrapped =
    'content' in content &&
    Object.keys(content).every((key) => /^(?:content|name|tool_call_id)$/.test(key));
  return { ...(isWrapped ? content : { content: text }), type: 'tool_result' };
}

function withThought(text: string, readRest: (rest: string) => Json[]): Json[] {
  const { thought, rest } = leadingThought(text);
  const parts = readRest(rest).filter((part) => part !== '');
  return thought ? [{ type: 'thinking', thinking: thought }, ...parts] : parts;
}

function withThoughtInParts(parts: Json[]): Json[] {
  const [first, ...others] = parts;
  if (!isJsonObject(first) || (first.type ?? 'text') !== 'text' || first.thought) return parts;
  const text = first.text ?? first.content;
  if (typeof text !== 'string' || !OPENS_THOUGHT.test(text)) return parts;
  return [...withThought(text, (rest) => (rest ? [{ ...first, text: rest }] : [])), ...others];
}

/**
 * Open models write their thinking, calls and results as tags in the text. Where a server has
 * `parsed` the calls, one that is left in the text was never run.
 */
export function withTagsRead(role: Role, content: Json | undefined, parsed: boolean) {
  if (role === 'assistant' && Array.isArray(content)) return withThoughtInParts(content);
  if (typeof content !== 'string' || role === 'system' || !content.includes('<')) return content;
  if (role === 'assistant') return withThought(content, parsed ? (rest) => [rest] : withCalls);
  const tags = closingTags(content, 'tool_response');
  return tags?.before === '' ? tags.contents.map(taggedResult) : content;
}
