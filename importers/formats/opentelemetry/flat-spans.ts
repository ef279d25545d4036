import { isJsonObject, type JsonObject } from '../../../shared/base/json.ts';
import { roleOf } from '../../../shared/model/events/keys.ts';
import { readInstant } from '../../../shared/model/events/time.ts';
import { readText } from '../../../shared/model/events/values.ts';
import { message, UserError } from '../../../shared/i18n/message.ts';
import { assembleSpans, type ReadSpan, storeSpan } from '../../common/spans/span-format.ts';
import { decoded, objectOr, objectsIn, readStatusCode } from '../../common/span-values.ts';
import type { Format } from '../../common/format.ts';
import { isBareLog, LogStore, readStoredLog } from './otlp/log-record.ts';
import { field, idsOf, readOtlpSpan } from './otlp/read-span.ts';

// Spans with OTLP's fields and no request around them: Strands evals, AgentCore and Phoenix's API.

/** A record that keeps these beside its attributes is a plain event. */
const EVENT_KEYS = new Set<string | undefined>(['input', 'output', 'confidence', 'evidence']);

const TIMES = ['startTimeUnixNano', 'endTimeUnixNano', 'startTime', 'endTime'];

function isSpan(value: JsonObject): boolean {
  const { traceId, spanId } = idsOf(value);
  return (
    Boolean(traceId && spanId && TIMES.some((name) => field(value, name))) &&
    typeof decoded(value.attributes) === 'object' &&
    !Object.keys(value).some((key) => EVENT_KEYS.has(roleOf(key).key))
  );
}

/** CloudWatch keeps each record as the text of a log event. */
const logEventText = (value: JsonObject) =>
  value['@message'] ?? ('ingestionTime' in value ? value.message : undefined);

function entriesIn(value: JsonObject): JsonObject[] {
  const list = value.spans ?? value.sessionSpans;
  if (Array.isArray(list)) return objectsIn(list);
  const content = decoded(logEventText(value));
  return [isJsonObject(content) ? content : value];
}

/** Other programs' logs have a body and a time too, but not in OTLP's own words. */
const isOtlpLog = (value: JsonObject) => isBareLog(value) && 'scope' in value;

function readSpan(span: JsonObject): ReadSpan {
  const events = span.events ?? span.span_events;
  const read = readOtlpSpan({ span: { ...span, events }, resource: span.resource });
  const status = objectOr(decoded(span.status));
  return {
    ...read,
    containerId: read.containerId ?? idsOf({ spanId: field(span, 'parentId') }).spanId,
    start: read.start ?? readInstant(field(span, 'startTime') ?? null),
    end: read.end ?? readInstant(field(span, 'endTime') ?? null),
    status: readStatusCode(
      status.code ?? field(status, 'statusCode') ?? field(span, 'statusCode') ?? span.status,
    ),
    statusMessage: readText(status.message ?? status.description ?? field(span, 'statusMessage')),
  };
}

export const flatSpans: Format = {
  name: 'flat-spans',
  detect: (values) => values.flatMap(entriesIn).some((one) => isSpan(one) || isOtlpLog(one)),
  open() {
    const logs = new LogStore();
    let hasSpans = false;
    return {
      split(source, output) {
        const entries = entriesIn(source.value);
        if (entries.length === 0) output.reject(source, message('spans.not-a-span'));
        for (const entry of entries) {
          const isOtherText = logEventText(source.value) !== undefined && !isSpan(entry);
          if (isBareLog(entry)) logs.add(entry, undefined, source, output);
          else if (isOtherText) output.skip('log record');
          else {
            hasSpans = true;
            storeSpan(output, source, idsOf(entry), entry);
          }
        }
      },
      finish() {
        if (!hasSpans && logs.taken === 0) throw new UserError('spans.other-signal');
        return {};
      },
    };
  },
  assemble: assembleSpans(readSpan, readStoredLog),
};
