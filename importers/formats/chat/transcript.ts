import { hash } from 'node:crypto';
import type { Instant } from '../../../shared/model/events/event.ts';
import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { readInstant } from '../../../shared/model/events/time.ts';
import { readText } from '../../../shared/model/events/values.ts';
import { type ChatMessage, decoded, emptyMessage, objectOr } from '../../common/chat-message.ts';
import {
  isMessage,
  type MessageList,
  readMessageList,
  readMessages,
  readOtherSpeaker,
  type Written,
} from '../../common/messages/read-messages.ts';
import { isAgentsMessage } from './group-chat.ts';

/** What one record holds, if it is more than a single message. */
export interface Transcript {
  /** The messages that were sent, system prompt first. They may repeat an earlier record's. */
  history: Written[];
  /** The items among them that are no messages. */
  unread: Json[];
  answer: ChatMessage[];
  request: JsonObject;
  response: JsonObject;
}

const LIST_KEYS = [
  'messages',
  'traj',
  'trajectory',
  'conversation',
  'conversations',
  'transcript',
  'history',
  'chat_history',
  'contents',
];

function isResponse(value: JsonObject): boolean {
  if ('stopReason' in value && isMessage(objectOr(value.output).message)) return true;
  return value.object === 'response' || Array.isArray(value.choices ?? value.candidates);
}

/** Batch files and HTTP recordings keep the payload under `body`, and Bedrock's logs under keys of their own. */
function bodyOf(written: Json | undefined): JsonObject {
  const value = objectOr(decoded(written));
  const body = decoded(value.body ?? value.inputBodyJson ?? value.outputBodyJson);
  return isJsonObject(body) ? body : value;
}

/** Unless the object is `sure` to be a request, its `input` is a prompt only beside a `model`. */
function readHistory(request: JsonObject, sure: boolean): MessageList {
  const { input, model, system, instructions, systemInstruction } = request;
  let list: MessageList | undefined;
  for (const key of LIST_KEYS) list ??= readMessageList(request[key]);
  if ((sure || model !== undefined) && input !== undefined) {
    list ??=
      typeof input === 'string'
        ? { written: [{ message: { ...emptyMessage('user'), text: input } }], unread: [] }
        : readMessageList(input);
  }
  if (!list) return { written: [], unread: [] };
  const content = system ?? instructions ?? objectOr(systemInstruction).parts;
  const prompt = content ? readMessageList({ role: 'system', content }) : undefined;
  return { ...list, written: (prompt?.written ?? []).concat(list.written) };
}

export function readTranscript(record: JsonObject): Transcript | undefined {
  const logged = record.schemaType === 'ModelInvocationLog' ? record : {};
  const request = bodyOf(record.request ?? record.params ?? logged.input ?? record);
  const response = isResponse(record)
    ? record
    : bodyOf(record.response ?? logged.output ?? objectOr(record.result).message);
  const { written: history, unread } = readHistory(
    request,
    request !== record && isResponse(response),
  );
  // One record may hold both what was sent and what came back.
  const reply = isResponse(response) ? { ...response, messages: undefined } : response;
  const answer = isResponse(reply) || isMessage(reply) ? (readMessages(reply) ?? []) : [];
  if (
    typeof record.response === 'string' &&
    answer.length === 0 &&
    history.length > 0 &&
    !response.error
  )
    answer.push({ ...emptyMessage('assistant'), text: record.response });
  // A bare `model` and text `input` could as well be a plain event.
  const isVague = request === record && typeof record.input === 'string' && answer.length === 0;
  if (history.length + answer.length === 0 || isVague) return undefined;
  return { history, unread, answer, request, response };
}

/** The messages of a record that is one message, not a transcript. */
export function readSingle(record: JsonObject): ChatMessage[] | undefined {
  if (isMessage(record)) return readMessages(record) ?? [];
  return isAgentsMessage(record) && !readTranscript(record) ? readOtherSpeaker(record) : undefined;
}

export function timeOf(fields: JsonObject | undefined): Instant | undefined {
  return readInstant(
    fields?.timestamp ?? fields?.created_at ?? fields?.createdAt ?? fields?.created ?? null,
  );
}

export function previousResponseOf({ request, response }: Transcript): string | undefined {
  return readText(request.previous_response_id ?? response.previous_response_id);
}

const prints = new WeakMap<ChatMessage, string>();

/** What stays the same when a message is sent again: clients drop its reasoning and rejoin its text. */
export function fingerprint(message: ChatMessage): string {
  const known = prints.get(message);
  if (known) return known;
  const { role, text, toolCalls, toolResults } = message;
  const calls = toolCalls.map(({ id, name, input }) => [name, id ?? input]);
  const results = toolResults.map(({ callId, output }) => callId ?? output);
  const print = hash(
    'sha1',
    JSON.stringify([role, text?.replace(/\s+/g, '') ?? '', calls, results]),
  );
  prints.set(message, print);
  return print;
}
