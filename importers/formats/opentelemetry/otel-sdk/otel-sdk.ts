import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import type { Instant } from '../../../../shared/model/events/event.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import type { Format } from '../../../common/format.ts';
import {
  epochInstant,
  flatAttributes,
  objectOr,
  objectsIn,
  readSpanId,
  readStatusCode,
  wholeNumber,
} from '../../../common/span-values.ts';
import { sharePrompts } from '../../../common/spans/resent-prompts.ts';
import { assembleSpans, type ReadSpan, storeSpan } from '../../../common/spans/span-format.ts';
import { WarningCounter } from '../../../read/warning-counter.ts';
import { isBareLog, LogStore, readStoredLog } from '../otlp/log-record.ts';
import { nodeConsole } from './node-console.ts';

// Spans as the SDKs hold or print them: Python's console exporter, and JavaScript's objects and console.

/** What Node prints in place of a deep value, or of the end of a long one. */
const LEFT_OUT = /"\[(?:Object|Array)\]"|"\.\.\. \d+ more items?"/;

function idsOf(span: JsonObject) {
  const context = objectOr(span.spanContext ?? span._spanContext ?? span.context ?? span);
  return {
    traceId: readSpanId(context.traceId ?? context.trace_id),
    spanId: readSpanId(context.spanId ?? context.span_id ?? context.id),
  };
}

function isSdkSpan(value: JsonObject): boolean {
  const { spanContext, _spanContext, kind, traceId, timestamp, duration } = value;
  const python = typeof kind === 'string' && kind.startsWith('SpanKind.');
  const printed =
    traceId && timestamp && duration !== undefined && typeof kind === 'number' && value.attributes;
  return Boolean((spanContext ?? _spanContext ?? (python || printed)) && idsOf(value).spanId);
}

/** ISO text, or JavaScript's `[seconds, nanoseconds]`. */
function readTime(value: Json | undefined): Instant | undefined {
  if (!Array.isArray(value)) return readInstant(value ?? null);
  const [seconds, nanoseconds] = value.map(wholeNumber);
  return seconds ? epochInstant(seconds * 1_000_000_000n + (nanoseconds ?? 0n), 9) : undefined;
}

function timesOf(span: JsonObject): Pick<ReadSpan, 'start' | 'end'> {
  const start = wholeNumber(span.timestamp);
  if (start) {
    const end = start + (wholeNumber(span.duration) ?? 0n);
    return { start: epochInstant(start, 6), end: epochInstant(end, 6) };
  }
  return {
    start: readTime(span.startTime ?? span.start_time),
    end: readTime(span.endTime ?? span.end_time),
  };
}

function readSpan(span: JsonObject): ReadSpan {
  const { traceId, spanId = '' } = idsOf(span);
  const status = objectOr(span.status);
  const resource = objectOr(span.resource);
  const parent =
    objectOr(span.parentSpanContext).spanId ?? span.parentSpanId ?? span.parentId ?? span.parent_id;
  return {
    id: spanId,
    name: readText(span.name) ?? '',
    containerId: readSpanId(parent),
    links: objectsIn(span.links)
      .map(idsOf)
      .flatMap((link) => (link.traceId === traceId ? (link.spanId ?? []) : [])),
    ...timesOf(span),
    status: readStatusCode(status.code ?? status.status_code),
    statusMessage: readText(status.message ?? status.description),
    attributes: flatAttributes(span.attributes),
    events: objectsIn(span.events).map((event) => ({
      name: readText(event.name) ?? '',
      attributes: flatAttributes(event.attributes),
    })),
    service: readText(
      flatAttributes(resource.attributes ?? resource._attributes).get('service.name'),
    ),
    dropped: Number(span.droppedAttributesCount ?? span._droppedAttributesCount) > 0,
  };
}

export const otelSdk: Format = {
  name: 'otel-sdk',
  detect: (values) => values.some(isSdkSpan),
  binary: nodeConsole,
  open() {
    const logs = new LogStore();
    const printedInPart = new WarningCounter();
    return {
      split(source, output) {
        if (LEFT_OUT.test(source.text)) printedInPart.add(source.line);
        if (isBareLog(source.value)) logs.add(source.value, undefined, source, output);
        else storeSpan(output, source, idsOf(source.value), source.value);
      },
      finish: () => ({ warnings: printedInPart.warnings('spans.printed-in-part') }),
    };
  },
  condense: ({ attributes }, resent) => sharePrompts(attributes, resent),
  assemble: assembleSpans(readSpan, readStoredLog),
};
