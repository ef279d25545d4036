import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { readMessages } from '../../messages/read-messages.ts';
import type { SpanEvent } from '../../span.ts';
import { decoded, objectOr, objectsIn } from '../../span-values.ts';
import { someOf } from './vocabulary.ts';

type Side = 'input' | 'output';

const listIn = ({ body }: SpanEvent, side: Side) =>
  objectsIn(objectOr(objectOr(body)[side]).messages);

/** AWS's distribution moves a span's content to one log record, whatever convention it was in. */
export function isMovedContent(event: SpanEvent): boolean {
  return listIn(event, 'input').length + listIn(event, 'output').length > 0;
}

/** The content is an attribute's value, or all the attributes of a span event. */
export function movedMessages(event: SpanEvent, side: Side): JsonObject[] | undefined {
  return someOf(
    listIn(event, side).map(({ role, content }) => {
      const { id, content: contents, message } = objectOr(content);
      const inner = isJsonObject(content) ? (contents ?? message ?? content) : content;
      return { role, content: inner ?? null, tool_call_id: id };
    }),
  );
}

/** What was a whole request or response has been given a role, as if it were one message. */
export function unwrapped(messages: JsonObject[] | undefined): Json | undefined {
  const wholes = messages?.map(({ content }) => decoded(content));
  return wholes?.find((whole) => readMessages(whole)) ?? messages;
}
