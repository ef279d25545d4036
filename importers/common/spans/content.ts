import type { Citation } from '../../../shared/model/events/event.ts';
import { isJsonObject, type Json, jsonToText } from '../../../shared/base/json.ts';
import { roleOf } from '../../../shared/model/events/keys.ts';
import { readText, withoutAbsent } from '../../../shared/model/events/values.ts';
import { parseJson } from '../../read/json/parse.ts';
import { type ChatMessage, emptyMessage, type ToolResult } from '../chat-message.ts';
import { readMessages } from '../messages/read-messages.ts';
import { readResult } from '../messages/read-tools.ts';
import type { SpanNode } from './span-tree.ts';
import { decoded, objectOr, objectsIn } from '../span-values.ts';

const REDACTED = /^\s*(?:__REDACTED__|\[REDACTED\]|<REDACTED>)\s*$/i;

export const isRedacted = (value: Json | undefined): boolean =>
  typeof value === 'string' && REDACTED.test(value);

/** Some libraries JSON-encode every value, plain text too. */
function recorded(value: Json | undefined): Json | undefined {
  const isQuoted = typeof value === 'string' && value.startsWith('"');
  return decoded(isQuoted ? (parseJson(value) ?? value) : value);
}

function oneOrAll(values: Json[]): Json | undefined {
  return values.length > 1 ? values : values[0];
}

export const resultsIn = (messages: ChatMessage[]): ToolResult[] =>
  messages.flatMap(({ toolResults }) => toolResults);

const outputsIn = (messages: ChatMessage[]) =>
  oneOrAll(resultsIn(messages).flatMap(({ output }) => (output === undefined ? [] : [output])));

/** `askedBefore` holds the user messages that an earlier model call has shown. */
export function readInput(node: SpanNode, askedBefore: Set<string>): void {
  const value = recorded(node.hints.input);
  const messages = node.role === 'tool' ? undefined : readMessages(value);
  let input = value;
  if (messages) {
    node.heard = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    const asked = messages.findLast(({ role, text }) => role === 'user' && text)?.text;
    const isNew =
      asked !== undefined &&
      (!askedBefore.has(asked) || node.heard.some(({ text }) => text === asked));
    input = isNew ? asked : (outputsIn(node.heard) ?? asked ?? messages.at(-1)?.text);
    if (asked !== undefined && node.role === 'model') askedBefore.add(asked);
    node.asked = asked;
  }
  if (input !== undefined && !isRedacted(input)) node.event.input = input;
}

/** All that a model call was sent. What is no list of messages counts as one from the user. */
export function promptOf({ hints }: SpanNode): ChatMessage[] {
  const value = recorded(hints.input) ?? '';
  return readMessages(value) ?? [{ ...emptyMessage('user'), text: jsonToText(value) }];
}

/** The trailing messages of one speaker, as one. A graph's state holds the whole conversation. */
function lastTurn(messages: ChatMessage[]): ChatMessage[] {
  const role = messages.at(-1)?.role;
  return messages.slice(messages.findLastIndex((message) => message.role !== role) + 1);
}

function statesDoubt(value: Json | undefined): boolean {
  return Object.keys(objectOr(value)).some((name) =>
    ['confidence', 'caveats'].includes(roleOf(name).key ?? ''),
  );
}

function readSpeech(node: SpanNode, value: Json | undefined): Json | undefined {
  const messages = statesDoubt(value) ? undefined : readMessages(value);
  if (!messages) return value;
  const turn = lastTurn(messages);
  const last = turn.findLast(({ text }) => text) ?? turn.at(-1);
  if (!last || last.role === 'tool') return outputsIn(turn);

  // An agent's span may list all that it said. The calls before its last words have been answered.
  const open = node.role === 'agent' && last.text ? turn.slice(turn.indexOf(last)) : turn;
  const toolCalls = open.flatMap((message) => message.toolCalls);
  node.said = { ...last, toolCalls };
  const { event } = node;
  const reasoning = turn.find((message) => message.reasoning)?.reasoning;
  if (reasoning) event.extra = { ...event.extra, reasoning };
  if (node.role === 'model' && last.citations.length > 0) event.evidence = last.citations;
  if (last.text) return decoded(last.text);
  if (toolCalls.length > 0) {
    return toolCalls
      .map(({ name = '', input }) => `${name}(${input === undefined ? '' : jsonToText(input)})`)
      .join('\n');
  }
  if (turn.some(({ opaque }) => opaque)) event.withheld = 'opaque';
  return event.withheld ? undefined : (reasoning ?? last.text);
}

/** A tool's own result, out of the message or MCP envelope that may hold it. */
function toolResultOf(value: Json | undefined): ToolResult {
  const messages = readMessages(value);
  const [only, ...others] = messages?.every(({ role }) => role === 'tool')
    ? resultsIn(messages)
    : [];
  if (only && others.length === 0) return only;
  const envelope = objectOr(value);
  const isMcp =
    objectsIn(envelope.content).length > 0 &&
    Object.keys(envelope).every((key) =>
      /^(?:content|is_?error|structured_?content|_?meta)$/i.test(key),
    );
  return readResult(isMcp ? envelope : { content: value });
}

function documentsIn(value: Json | undefined): Citation[] | undefined {
  const list = isJsonObject(value) ? value.documents : value;
  const documents = objectsIn(list).map((item) => {
    const document = objectOr(item.kwargs ?? item);
    const text = readText(
      document.content ?? document.page_content ?? document.pageContent ?? document.text,
    );
    return withoutAbsent({ id: readText(document.id), text: isRedacted(text) ? undefined : text });
  });
  return documents.length > 0 && documents.every(({ id, text }) => id ?? text)
    ? documents
    : undefined;
}

export function readOutput(node: SpanNode): void {
  const { event, hints, role, span } = node;
  const value = hints.withheld ? undefined : recorded(hints.output);
  let output: Json | undefined;
  if (role === 'tool') {
    const result = toolResultOf(value);
    output = result.output;
    if (event.status === 'ok') event.status = result.status;
  } else if (role === 'retrieval') {
    const found = isJsonObject(value) && Array.isArray(value.documents) ? value.documents : value;
    const evidence = documentsIn(found);
    if (evidence) event.evidence = evidence;
    const isHidden = !evidence && objectsIn(found).some(({ content }) => isRedacted(content));
    output = isHidden ? '__REDACTED__' : found;
  } else output = readSpeech(node, value);

  if (hints.evidence?.length) event.evidence = hints.evidence;
  if (isRedacted(output)) event.withheld = 'redacted';
  else if (output !== undefined && output !== null) event.output = output;
  else if (hints.withheld) event.withheld = hints.withheld;
  else if (span.dropped) event.withheld ??= 'dropped';
}
