import { isJsonObject, type JsonObject, jsonToText } from '../../../../shared/base/json.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectsIn } from '../../chat-message.ts';
import type { Dialect, PlainMessage } from './dialect.ts';

function plainPart(part: JsonObject): JsonObject {
  const kind = readText(part.part_kind) ?? 'part';
  const { tool_name: name, tool_call_id: id, content } = part;
  if (kind.endsWith('tool-call')) return { type: 'tool_use', id, name, input: part.args };
  // Elsewhere that word is a pause. Here the call never ended.
  const status = part.outcome === 'interrupted' ? 'cancelled' : part.outcome;
  if (kind.endsWith('tool-return')) return { type: 'tool_result', id, name, content, status };
  if (kind === 'retry-prompt') return { type: 'tool_result', id, name, content, is_error: true };
  return { type: kind, content };
}

function promptContent({ content }: JsonObject) {
  if (!Array.isArray(content)) return content;
  return content.map((item) =>
    isJsonObject(item) ? { type: item.kind ?? 'file', text: item.content } : item,
  );
}

function requestPart(part: JsonObject): PlainMessage {
  const { part_kind: kind, content = '' } = part;
  const marks = { time: readInstant(part.timestamp ?? null) };
  if (kind === 'system-prompt') return { role: 'system', fields: { content }, marks };
  if (kind === 'user-prompt')
    return { role: 'user', fields: { content: promptContent(part) }, marks };
  if (part.tool_name) return { role: 'tool', fields: { content: [plainPart(part)] }, marks };
  // Such as a validator's complaint about the answer. No person wrote it.
  const written = jsonToText(part.content ?? part);
  return { role: 'user', fields: { content: written }, marks: { ...marks, injected: true } };
}

export const pydanticAi: Dialect = {
  claims: ({ kind, parts }) =>
    (kind === 'request' || kind === 'response') &&
    Array.isArray(parts) &&
    objectsIn(parts).every((part) => 'part_kind' in part),
  rewrite({ kind, parts: written, instructions }) {
    const parts = objectsIn(written);
    if (kind === 'response')
      return [{ role: 'assistant', fields: { content: parts.map(plainPart) } }];
    const messages = parts.map(requestPart);
    // Every request of a run repeats them.
    if (instructions && parts.some(({ part_kind }) => part_kind === 'user-prompt'))
      messages.unshift({
        role: 'system',
        fields: { content: instructions },
        marks: { time: messages[0]?.marks?.time },
      });
    return messages;
  },
};
