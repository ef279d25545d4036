import type { JsonObject } from '../../../shared/base/json.ts';
import type { ChatMessage } from '../chat-message.ts';

/** By each object that stands in several records: the messages read from it, once it has been read. */
const readings = new WeakMap<JsonObject, ChatMessage[] | null>();

export function markResent(written: JsonObject): JsonObject {
  if (!readings.has(written)) readings.set(written, null);
  return written;
}

export const isResent = (written: JsonObject): boolean => readings.has(written);

/** A resent message gives the same objects each time, so nothing may change them. */
export function readOnce(
  written: JsonObject,
  read: (written: JsonObject) => ChatMessage[] | undefined,
): ChatMessage[] | undefined {
  const known = readings.get(written);
  if (known) return known;
  const messages = read(written);
  if (known === null && messages) readings.set(written, messages);
  return messages;
}
