import { DOUBT_KEYS } from '../../../shared/model/events/doubt-signs.ts';
import type { JsonObject } from '../../../shared/base/json.ts';
import { roleOf } from '../../../shared/model/events/keys.ts';
import { objectOr } from '../../common/chat-message.ts';
import type { MessagePart } from '../../common/messages/conversation.ts';
import type { Written } from '../../common/messages/read-messages.ts';
import type { ParsedRecord } from '../../common/format.ts';
import type { Speakers } from './group-chat.ts';
import { timeOf } from './transcript.ts';

/** A message's own keys that say what it is, and would be misread as an event's. */
const STRUCTURE = new Set([
  'role',
  'content',
  'parts',
  'type',
  'id',
  'name',
  'status',
  'output',
  'input',
  'action',
  'metadata',
]);

function attributesOf(fields: JsonObject = {}): JsonObject {
  const own = Object.entries(fields).filter(([key]) => !STRUCTURE.has(key));
  return { ...objectOr(fields.metadata), ...Object.fromEntries(own) };
}

/** What the record around a transcript says of how sure its last reply was. */
export function doubtOn(record: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(attributesOf(record)).filter(([key]) => DOUBT_KEYS.has(roleOf(key).key)),
  );
}

/** An item that gives several of the model's turns has one usage and one confidence: the last turn's. */
export function messagePartsOf(
  written: Written[],
  record: ParsedRecord,
  speakers: Speakers,
): MessagePart[] {
  const read = written.flatMap(({ message, fields }) =>
    speakers.read(message).map((spoken) => ({ message: spoken, fields })),
  );
  const replies = read.filter(({ message }) => message.role === 'assistant');
  const lastReplies = new Map(replies.map(({ fields, message }) => [fields, message]));
  return read.map(({ message, fields }) => {
    const isOwn = (lastReplies.get(fields) ?? message) === message;
    const time = message.time ?? timeOf(fields);
    return { message, record, time, attributes: isOwn ? attributesOf(fields) : {} };
  });
}
