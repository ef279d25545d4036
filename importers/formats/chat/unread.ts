import { isJsonObject, type JsonObject } from '../../../shared/base/json.ts';
import { readText } from '../../../shared/model/events/values.ts';
import type { ChatMessage } from '../../common/chat-message.ts';
import type { Transcript } from './transcript.ts';

/** Beside a list of messages, these may hold a reply. */
const REPLY_KEYS = ['response', 'completion', 'output', 'chosen', 'rejected'];

/** Of an image, a file or a part of an unknown type, a step keeps the type at most. */
export function unreadParts({ role, text, attachments }: ChatMessage): string[] {
  return role === 'tool' && text?.trim() ? [...attachments, 'text'] : attachments;
}

/** What a record holds that no step will show, each by its type or key. Undefined has neither. */
export function unreadIn(record: JsonObject, transcript: Transcript): (string | undefined)[] {
  const { history, unread, answer, response } = transcript;
  const messages = history.map(({ message }) => message).concat(answer);
  const isAnswered = messages.at(-1)?.role === 'assistant' || Boolean(response.error);
  const rivals = response.choices ?? response.candidates;
  return [
    ...unread.map((item) => (isJsonObject(item) ? readText(item.type ?? item.role) : undefined)),
    ...messages.flatMap(unreadParts),
    ...(isAnswered ? [] : REPLY_KEYS.filter((key) => record[key])),
    ...(Array.isArray(rivals) ? rivals.slice(1).map(() => 'choice') : []),
  ];
}
