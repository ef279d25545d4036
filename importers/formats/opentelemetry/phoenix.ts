import type { Json, JsonObject } from '../../../shared/base/json.ts';
import { message } from '../../../shared/i18n/message.ts';
import { readInstant } from '../../../shared/model/events/time.ts';
import { readText } from '../../../shared/model/events/values.ts';
import type { Format } from '../../common/format.ts';
import {
  flatAttributes,
  objectOr,
  objectsIn,
  readSpanId,
  readStatusCode,
} from '../../common/span-values.ts';
import { assembleSpans, type ReadSpan, storeSpan } from '../../common/spans/span-format.ts';

const COLUMN = 'attributes.';

/** A data frame's row has `context.span_id` as one key. */
function idsOf(span: JsonObject) {
  const idOf = (name: string) =>
    readSpanId(objectOr(span.context)[name] ?? span[`context.${name}`]);
  return { traceId: idOf('trace_id'), spanId: idOf('span_id') };
}

function attributesOf(span: JsonObject): Map<string, Json> {
  const columns = Object.entries(span).filter(([key]) => key.startsWith(COLUMN));
  const row = Object.fromEntries(columns.map(([key, value]) => [key.slice(COLUMN.length), value]));
  const attributes = new Map([...flatAttributes(span.attributes), ...flatAttributes(row)]);
  if (span.span_kind) attributes.set('openinference.span.kind', span.span_kind);
  return attributes;
}

function readSpan(span: JsonObject): ReadSpan {
  return {
    id: idsOf(span).spanId ?? '',
    name: readText(span.name) ?? '',
    containerId: readSpanId(span.parent_id),
    start: readInstant(span.start_time ?? null),
    end: readInstant(span.end_time ?? null),
    status: readStatusCode(span.status_code),
    statusMessage: readText(span.status_message),
    attributes: attributesOf(span),
    events: objectsIn(span.events).map((event) => ({
      name: readText(event.name) ?? '',
      attributes: flatAttributes(event.attributes),
    })),
    scores: objectsIn(span.annotations).flatMap((annotation) => {
      const name = readText(annotation.name);
      const { score, label } = objectOr(annotation.result ?? annotation);
      const value = score ?? label ?? undefined;
      return name && value !== undefined ? { name, value } : [];
    }),
  };
}

/** It names no trace, so it cannot be filed under its task. */
function isAnnotation(value: JsonObject): boolean {
  const { score, label } = objectOr(value.result);
  const apart =
    'span_id' in value && 'name' in value && !('trace_id' in value || 'task_id' in value);
  return apart && (score !== undefined || label !== undefined);
}

export const phoenix: Format = {
  name: 'phoenix',
  detect: (values) =>
    values.some((value) => 'span_kind' in value && idsOf(value).spanId) ||
    (values.length > 0 && values.every(isAnnotation)),
  open: () => ({
    split: (source, output) =>
      isAnnotation(source.value)
        ? output.reject(source, message('spans.annotation-apart'))
        : storeSpan(output, source, idsOf(source.value), source.value),
  }),
  assemble: assembleSpans(readSpan),
};
