import type { Citation } from '../../../../shared/model/events/event.ts';
import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../chat-message.ts';

export function blockText(content: Json | undefined): string | undefined {
  if (typeof content === 'string') return content;
  const texts = objectsIn(content).flatMap(({ text }) => (typeof text === 'string' ? text : []));
  return texts.length > 0 ? texts.join('\n') : undefined;
}

/** A document or search result that was passed to the model as text. A PDF or a link is not read. */
export function readDocument(part: JsonObject): Citation | undefined {
  if (part.type !== 'document' && part.type !== 'search_result') return undefined;
  const source = objectOr(part.source);
  const content = source.type === 'text' ? source.data : (source.text ?? source.content);
  const text = blockText(content ?? part.content);
  return text ? withoutAbsent({ id: readText(part.source), text }) : undefined;
}
