import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import type { MessageSharing } from '../../../common/format.ts';
import { parseJson } from '../../../read/json/parse.ts';
import { decoded, objectOr } from '../../../common/span-values.ts';
import { unboxed } from '../../../common/vendors/langchain.ts';

/** Downloads encode even text twice. */
function unquoted(written: Json | undefined): Json | undefined {
  let value = written;
  for (let level = 0; level < 2 && typeof value === 'string' && value.startsWith('"'); level++) {
    value = parseJson(value) ?? value;
  }
  return value;
}

/** Tables write an empty cell for what was never recorded. */
export function contentOf(row: JsonObject, name: string): Json | undefined {
  return row[name] === '' ? undefined : unboxed(decoded(unquoted(row[name])), name);
}

export function shareInput(row: JsonObject, resent: MessageSharing): void {
  const input = resent.decode(unquoted(row.input));
  if (typeof input === 'object') row.input = input;
}

/** The LangChain integration appends each tool's definition to a prompt as if it were a result. */
export function withoutToolDefinitions(input: Json | undefined): Json | undefined {
  if (!Array.isArray(input)) return input;
  return input.filter(
    (item) =>
      !isJsonObject(item) || item.role !== 'tool' || objectOr(item.content).type !== 'function',
  );
}

function isCall(item: Json): boolean {
  if (!isJsonObject(item) || 'output' in item || 'result' in item) return false;
  return 'toolCallId' in item ? 'toolName' in item : 'arguments' in objectOr(item.function);
}

const isCallList = (value: Json | undefined): value is Json[] =>
  Array.isArray(value) && value.length > 0 && value.every(isCall);

const asking = (calls: Json[]) => ({ role: 'assistant', tool_calls: calls });

/** A reply that only calls tools may be the bare list of them, or have that list as its text. */
export function withCallsAsMessages(reply: Json | undefined): Json | undefined {
  if (isCallList(reply)) return asking(reply);
  if (!Array.isArray(reply)) return reply;
  return reply.map((item) => {
    const { role, content } = objectOr(item);
    const calls = role === 'assistant' ? decoded(content) : undefined;
    return isCallList(calls) ? asking(calls) : item;
  });
}
