import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../shared/model/events/values.ts';
import {
  type ChatMessage,
  copyOfMessage,
  decoded,
  extendMessage,
  objectOr,
  objectsIn,
  type Role,
} from '../chat-message.ts';
import { ag2 } from './dialects/ag2.ts';
import { type PlainMessage, readRole } from './dialects/dialect.ts';
import { pydanticAi } from './dialects/pydantic-ai.ts';
import { shareGpt } from './dialects/sharegpt.ts';
import { withTagsRead } from './dialects/tags.ts';
import { vercelUi } from './dialects/vercel-ui.ts';
import { PartReader, readLogprobs, standsAlone } from './read-parts.ts';
import { readOnce } from './read-once.ts';
import { readCall, readResult, readSources } from './read-tools.ts';

export type { ChatMessage, ToolCall, ToolResult } from '../chat-message.ts';

/** A message, with the object that it was read from. */
export interface Written {
  message: ChatMessage;
  fields?: JsonObject;
}

export interface MessageList {
  written: Written[];
  /** The items that are no messages. */
  unread: Json[];
}

const DIALECTS = [pydanticAi, vercelUi, shareGpt, ag2];
const CONTENT_KEYS = ['content', 'parts', 'tool_calls', 'toolCalls', 'function_call'];
/** Where requests, responses and their choices keep messages. */
const ENVELOPE_KEYS = [
  'messages',
  'choices',
  'candidates',
  'generations',
  'contents',
  'message',
  'output',
  'input',
  'content',
  'prompt',
];
const DEEPEST_ENVELOPE = 8;

function roleNamed(name: Json | undefined): Role | undefined {
  return typeof name === 'string' ? readRole(name.replace(/message(?:chunk)?$/i, '')) : undefined;
}

/** A message's role and fields, from under LangChain's wrappings if need be. */
function opened(value: JsonObject): PlainMessage | undefined {
  const className = value.lc && Array.isArray(value.id) ? value.id.at(-1) : undefined;
  const wrapped = className ? value.kwargs : value.role ? undefined : value.data;
  const fields = isJsonObject(wrapped) ? wrapped : value;
  const role = roleNamed(fields.role) ?? roleNamed(className ?? value.type);
  return role && CONTENT_KEYS.some((key) => key in fields) ? { role, fields } : undefined;
}

const dialectOf = (value: JsonObject) => DIALECTS.find((dialect) => dialect.claims(value));

/** Whether this is one message or one Responses item, not an envelope around some. */
export function isMessage(value: Json | undefined): boolean {
  return (
    isJsonObject(value) && ((opened(value) ?? dialectOf(value)) !== undefined || standsAlone(value))
  );
}

function readMessage(role: Role, fields: JsonObject): ChatMessage[] {
  const reader = new PartReader(role);
  const parsed = 'tool_calls' in fields || 'toolCalls' in fields;
  // Where there are both, `content` is at most the text of the parts.
  const hasParts = typeof fields.content === 'string' && objectsIn(fields.parts).length > 0;
  const given = hasParts ? fields.parts : (fields.content ?? fields.parts);
  const content = withTagsRead(role, given, parsed);
  if (role === 'tool') {
    reader.addContent(Array.isArray(content) ? content : undefined);
    const { messages } = reader;
    if (messages.some(({ toolResults, approval }) => approval ?? toolResults.length > 0)) {
      // A tag around a result leaves its id on the message.
      const [only, ...others] = messages.flatMap(({ toolResults }) => toolResults);
      const callId = readText(fields.tool_call_id);
      if (only && callId && others.length === 0) only.callId ??= callId;
      return messages;
    }
    const whole = new PartReader(role);
    whole.addResult(
      readResult({
        ...fields,
        id: undefined,
        content: fields.parts ? reader.current().text : content,
      }),
    );
    return whole.messages;
  }

  const reasoning = readText(fields.reasoning_content ?? fields.reasoning);
  if (reasoning) reader.addReasoning(reasoning);
  reader.addContent(content ?? fields.refusal);
  // LangChain lists a call both among the parts and beside them.
  const known = new Set(reader.messages.flatMap(({ toolCalls }) => toolCalls.map(({ id }) => id)));
  const listed = objectsIn(decoded(fields.tool_calls ?? fields.toolCalls));
  const written =
    listed.length > 0 ? listed : objectsIn(objectOr(fields.additional_kwargs).tool_calls);
  for (const call of written.map(readCall)) if (!known.has(call.id)) reader.addCall(call);
  if (isJsonObject(fields.function_call)) reader.addCall(readCall(fields.function_call));
  for (const source of readSources(fields.annotations)) reader.current().citations.push(source);

  if (reader.messages.length === 0) reader.current();
  const name = readText(fields.name);
  if (name) for (const message of reader.messages) message.name = name;
  return withLogprobs(reader.messages, objectOr(fields.response_metadata).logprobs);
}

function withLogprobs(messages: ChatMessage[], written: Json | undefined): ChatMessage[] {
  const logprobs = readLogprobs(written);
  const last = messages.at(-1);
  return logprobs && last ? messages.with(-1, { ...last, logprobs }) : messages;
}

/** Among ordinary messages, a role such as `critic` is one more agent. */
export function readOtherSpeaker(value: Json): ChatMessage[] {
  const fields = objectOr(value);
  const content = fields.content ?? fields.value;
  const name = readText(fields.role ?? (content ? fields.from : undefined));
  const speaks = content !== undefined || CONTENT_KEYS.some((key) => key in fields);
  return name && speaks ? readMessage('assistant', { name, ...fields, content }) : [];
}

function readList(list: Json[], depth: number): MessageList | undefined {
  const written: Written[] = [];
  const unread: Json[] = [];
  let afterItem = false;
  let known = 0;
  let extended: ChatMessage | undefined;
  for (const value of list) {
    const read = typeof value === 'string' ? undefined : readAny(value, depth + 1);
    const messages = read ?? readOtherSpeaker(value);
    if (read) known++;
    else if (messages.length === 0) unread.push(value);
    // Responses writes one turn as several items: its reasoning, its text and each call.
    const isItem = isJsonObject(value) && standsAlone(value);
    for (const message of messages) {
      const last = written.at(-1);
      const sameTurn = (isItem || afterItem) && message.role === 'assistant';
      if (sameTurn && last?.message.role === 'assistant') {
        // A resent message stands in other lists too.
        if (last.message !== extended) last.message = extended = copyOfMessage(last.message);
        extendMessage(extended, message);
      } else written.push({ message, fields: objectOr(value) });
    }
    if (read) afterItem = isItem;
  }
  const isMessages = known > 0 && written.length > 0 && unread.length * 2 <= list.length;
  return isMessages ? { written, unread } : undefined;
}

function readPlain({ role, fields, marks = {} }: PlainMessage): ChatMessage[] {
  return readMessage(role, fields).map((message) => ({ ...message, ...withoutAbsent(marks) }));
}

function readEnvelope(envelope: JsonObject, depth: number): ChatMessage[] | undefined {
  for (const key of ENVELOPE_KEYS) {
    const content = envelope[key];
    if (typeof content !== 'object') continue;
    // Further choices are rival answers, not later turns.
    const isRivals = (key === 'choices' || key === 'candidates') && Array.isArray(content);
    const messages = readAny(isRivals ? content[0] : content, depth + 1);
    if (messages) return withLogprobs(messages, envelope.logprobs ?? envelope.logprobsResult);
  }
  return undefined;
}

function readLone(value: JsonObject): ChatMessage[] | undefined {
  const dialect = dialectOf(value);
  if (dialect) return dialect.rewrite(value).flatMap(readPlain);
  const message = opened(value);
  if (message) return readMessage(message.role, message.fields);
  if (!standsAlone(value)) return undefined;
  const reader = new PartReader('assistant');
  reader.addContent(value);
  return reader.messages;
}

function readAny(value: Json | undefined, depth: number): ChatMessage[] | undefined {
  if (depth > DEEPEST_ENVELOPE) return undefined;
  if (Array.isArray(value)) {
    const [speaker, content] = value;
    const role = value.length === 2 && typeof content === 'string' ? roleNamed(speaker) : undefined;
    if (role) return readMessage(role, { content });
    return readList(value, depth)?.written.map(({ message }) => message);
  }
  if (!isJsonObject(value)) return undefined;
  return readOnce(value, readLone) ?? readEnvelope(value, depth);
}

/**
 * Reads a message, a list of them, or a request or response that holds them, as JSON or as JSON in
 * a string. Undefined if it is none of these. Tool results always come in messages of role `tool`.
 */
export function readMessages(value: Json | undefined): ChatMessage[] | undefined {
  return readAny(decoded(value), 0);
}

/** As `readMessages`, with the item of the list that each came from and the items that gave none. */
export function readMessageList(given: Json | undefined): MessageList | undefined {
  const value = decoded(given);
  const list = Array.isArray(value) ? readList(value, 0) : undefined;
  if (list) return list;
  const written = readAny(value, 0)?.map((message) => ({ message }));
  return written && { written, unread: [] };
}
