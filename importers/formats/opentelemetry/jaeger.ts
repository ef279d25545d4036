import type { Json, JsonObject } from '../../../shared/base/json.ts';
import { readText } from '../../../shared/model/events/values.ts';
import { message } from '../../../shared/i18n/message.ts';
import { assembleSpans, type ReadSpan, storeSpan } from '../../common/spans/span-format.ts';
import type { Attributes } from '../../common/span.ts';
import {
  objectOr,
  objectsIn,
  readSpanId,
  statusInTags,
  timesInMicroseconds,
} from '../../common/span-values.ts';
import type { Format } from '../../common/format.ts';
import { sharePrompts } from '../../common/spans/resent-prompts.ts';

const isSpan = (value: JsonObject) => 'spanID' in value && 'operationName' in value;

/** A download, one trace, or one span as Jaeger's stores hold it. */
function tracesOf(value: JsonObject): JsonObject[] {
  if (isSpan(value)) return [{ spans: [value] }];
  return [value, ...objectsIn(value.data)].filter((trace) => objectsIn(trace.spans).some(isSpan));
}

/** Jaeger may leave out an id's leading zeros. */
function readId(value: Json | undefined): string | undefined {
  const id = readSpanId(value);
  return id && /^[\da-f]{13,31}$/.test(id) ? id.padStart(id.length > 16 ? 32 : 16, '0') : id;
}

function readTags(tags: Json | undefined): Attributes {
  const attributes = new Map<string, Json>();
  for (const { key, value } of objectsIn(tags)) {
    if (typeof key === 'string' && value !== undefined && value !== null)
      attributes.set(key, value);
  }
  return attributes;
}

function readSpan(span: JsonObject): ReadSpan {
  const attributes = readTags(span.tags);
  const traceId = readId(span.traceID);
  const references = objectsIn(span.references).filter(
    (to) => (readId(to.traceID) ?? traceId) === traceId,
  );
  // OpenTelemetry's links arrive as FOLLOWS_FROM.
  const container = references.find(({ refType }) => refType !== 'FOLLOWS_FROM');
  return {
    id: readId(span.spanID) ?? '',
    name: readText(span.operationName) ?? '',
    containerId: readId(container?.spanID ?? span.parentSpanID),
    links: references.flatMap((to) => (to === container ? [] : (readId(to.spanID) ?? []))),
    ...timesInMicroseconds(span.startTime, span.duration),
    ...statusInTags(attributes),
    attributes,
    events: objectsIn(span.logs).map((log) => {
      const fields = readTags(log.fields);
      return { name: readText(fields.get('event')) ?? '', attributes: fields };
    }),
    service: readText(objectOr(span.process).serviceName),
    dropped: Number(attributes.get('otel.dropped_attributes_count')) > 0,
  };
}

export const jaeger: Format = {
  name: 'jaeger',
  detect: (values) => values.some((value) => tracesOf(value).length > 0),
  open: () => ({
    split(source, output) {
      const traces = tracesOf(source.value);
      if (traces.length === 0) output.reject(source, message('spans.not-a-span'));
      for (const trace of traces) {
        const processes = new Map(Object.entries(objectOr(trace.processes)));
        for (const span of objectsIn(trace.spans)) {
          const traceID = span.traceID ?? trace.traceID;
          const process = span.process ?? processes.get(readText(span.processID) ?? '');
          const ids = { traceId: readId(traceID), spanId: readId(span.spanID) };
          storeSpan(output, source, ids, { ...span, traceID, process });
        }
      }
    },
  }),
  condense: ({ tags }, resent) => sharePrompts(tags, resent),
  assemble: assembleSpans(readSpan),
};
