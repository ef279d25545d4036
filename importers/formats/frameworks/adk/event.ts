import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonToText,
} from '../../../../shared/base/json.ts';
import { member } from '../../../../shared/model/events/record-keys.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import {
  type ChatMessage,
  emptyMessage,
  objectOr,
  objectsIn,
} from '../../../common/chat-message.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { readSources } from '../../../common/messages/read-tools.ts';

const CODE_TOOL = 'code_execution';
const SEARCH_TOOL = 'google_search';

/** Code that the model ran is a call like any other. */
function plainPart(part: JsonObject): JsonObject {
  const code = member(part, 'executable_code');
  if (isJsonObject(code)) return { functionCall: { name: CODE_TOOL, args: code } };
  const result = member(part, 'code_execution_result');
  if (!isJsonObject(result)) return part;
  const outcome = readText(result.outcome)?.replace('OUTCOME_', '') ?? 'OK';
  const error = /^(?:OK|UNSPECIFIED)$/.test(outcome) ? undefined : outcome;
  return { functionResponse: { name: CODE_TOOL, response: result.output, error } };
}

/** A search that Gemini ran itself shows only in what the reply is grounded on. */
function searchOf(event: JsonObject): ChatMessage[] {
  const grounding = objectOr(member(event, 'grounding_metadata'));
  const found = objectsIn(member(grounding, 'grounding_chunks')).map((chunk) => {
    const { uri, title, text } = objectOr(chunk.web ?? member(chunk, 'retrieved_context'));
    return withoutAbsent({ url: uri, title, cited_text: text });
  });
  if (found.length === 0) return [];
  const queries = member(grounding, 'web_search_queries');
  const name = queries ? SEARCH_TOOL : 'retrieval';
  const input = queries ?? member(grounding, 'retrieval_queries') ?? undefined;
  const result = { name, output: found, status: 'ok' as const, sources: readSources(found) };
  return [
    { ...emptyMessage('assistant'), toolCalls: [{ name, input }] },
    { ...emptyMessage('tool'), toolResults: [result] },
  ];
}

/** Speech in a live session, and a workflow node's result, stand beside the content. */
function otherText(event: JsonObject): Json | undefined {
  const speech = member(event, 'input_transcription') ?? member(event, 'output_transcription');
  return readText(objectOr(speech).text) ?? event.output ?? undefined;
}

export function messagesOf(event: JsonObject): ChatMessage[] {
  const parts = objectsIn(objectOr(event.content).parts).map(plainPart);
  const other = parts.length > 0 ? undefined : otherText(event);
  if (other !== undefined) parts.push({ text: jsonToText(other) });
  if (parts.length === 0) return [];
  // The role says `user` for a tool's result too.
  const name = event.author === 'user' ? undefined : readText(event.author);
  const said = readMessages({ role: event.author === 'user' ? 'user' : 'model', parts }) ?? [];
  return searchOf(event)
    .concat(said)
    .map((message) => ({ ...message, name }));
}

/** The last is what the server sends when a run throws. */
export function failureOf(event: JsonObject): string | undefined {
  return [member(event, 'error_message'), member(event, 'error_code'), event.error]
    .map(readText)
    .find(Boolean);
}
