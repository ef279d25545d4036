import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { readAmount, readText } from '../../../shared/model/events/values.ts';
import type { Format, ParsedRecord, SplitOutput } from '../../common/format.ts';
import {
  decoded,
  objectOr,
  objectsIn,
  readSpanId,
  readStatusCode,
} from '../../common/span-values.ts';
import type { Span } from '../../common/span.ts';
import { latestCopies } from '../../common/spans/span-format.ts';
import { roleOfType } from '../../common/spans/vocabularies/vocabulary.ts';
import { isRouting, openToolMessage } from '../../common/vendors/langchain.ts';
import { attributesOf, instantAt, storeRow, taskOf } from '../../common/vendors/rows.ts';
import { attachScores, type LooseScore } from '../../common/vendors/scores.ts';
import { parseJson } from '../../read/json/parse.ts';
import type { SourceValue } from '../../read/values.ts';
import { readOtlpSpan } from '../opentelemetry/otlp/read-span.ts';

const spansOf = (trace: JsonObject) => objectsIn(objectOr(trace.data).spans ?? trace.spans);

/** Every attribute is encoded once more, even a plain string. */
function decodedOnce(value: Json | undefined): Json | undefined {
  const inner = typeof value === 'string' ? parseJson(value) : undefined;
  return inner === undefined ? value : (inner ?? undefined);
}

/** The REST API writes a span as OTLP does, with typed values in lists of keys and values. */
function attributesAndEvents(span: JsonObject): Pick<Span, 'attributes' | 'events'> {
  if (Array.isArray(span.attributes)) return readOtlpSpan({ span });
  const written = Object.entries(objectOr(span.attributes));
  return {
    attributes: attributesOf(
      Object.fromEntries(written.map(([name, value]) => [name, decodedOnce(value)])),
    ),
    events: objectsIn(span.events).map((event) => ({
      name: readText(event.name) ?? '',
      attributes: attributesOf(event.attributes),
    })),
  };
}

const requestIdOf = (span: JsonObject) =>
  readText(decodedOnce(objectOr(span.attributes)['mlflow.traceRequestId']));

/** A search of the REST API gives each trace's info alone. */
function infoOf(trace: JsonObject): JsonObject {
  return objectOr(trace.info ?? trace.trace_info ?? ('trace_location' in trace ? trace : null));
}

/** A search result, as a table, holds each whole trace as text in its `trace` column. */
function tracesIn(value: JsonObject): JsonObject[] {
  if (Array.isArray(value.traces)) return objectsIn(value.traces);
  const inner = decoded(value.trace);
  return [isJsonObject(inner) ? inner : value];
}

function isTrace(trace: JsonObject): boolean {
  const info = infoOf(trace);
  const hasInfo =
    ('trace_id' in info || 'request_id' in info) &&
    (isJsonObject(trace.data) ||
      'trace_location' in info ||
      ('trace_info' in trace && 'spans' in trace));
  return hasInfo || spansOf(trace).some(requestIdOf);
}

const idOf = (span: JsonObject) => readSpanId(span.span_id ?? objectOr(span.context).span_id);

function split(source: SourceValue, output: SplitOutput): void {
  for (const trace of tracesIn(source.value)) {
    const info = infoOf(trace);
    const spans = spansOf(trace);
    const taskId = readText(info.trace_id ?? info.request_id);
    if (spans.length === 0 && taskId !== undefined) output.skip('trace without spans');
    else if (taskId !== undefined) storeRow({ info }, taskId, source, output);
    else if (spans.length === 0) storeRow(trace, undefined, source, output);
    for (const span of spans) {
      storeRow(span, idOf(span) && (taskId ?? requestIdOf(span)), source, output);
    }
  }
}

function readSpan({ value: span, key }: ParsedRecord): Span {
  const written = attributesAndEvents(span);
  const attributes = new Map(written.attributes);
  const take = (name: string) => {
    const value = attributes.get(name);
    attributes.delete(name);
    return value;
  };

  const id = idOf(span) ?? '';
  const name = readText(span.name) ?? id;
  const status = objectOr(span.status);
  const role =
    roleOfType(readText(decodedOnce(attributes.get('mlflow.spanType')))) ??
    (isRouting(name) ? 'plumbing' : 'step');
  const output = take('mlflow.spanOutputs');
  const usage = objectOr(attributes.get('mlflow.chat.tokenUsage'));

  return openToolMessage({
    id,
    name,
    containerId: readSpanId(span.parent_span_id ?? span.parent_id),
    start: instantAt(span.start_time_unix_nano ?? span.start_time),
    end: instantAt(span.end_time_unix_nano ?? span.end_time),
    status: readStatusCode(status.code ?? span.status_code),
    statusMessage: readText(status.message ?? span.status_message),
    attributes,
    events: written.events,
    records: [key],
    hints: {
      role,
      agent: role === 'agent' ? name : undefined,
      input: take('mlflow.spanInputs'),
      output,
      tokens: readAmount(usage.total_tokens ?? null),
    },
  });
}

/** Overridden feedback stays in the file, and an expectation is a reference answer: neither is a score. */
function readAssessments({ value, key }: ParsedRecord): LooseScore[] {
  return objectsIn(objectOr(value.info).assessments).flatMap((assessment) => {
    const name = readText(assessment.assessment_name ?? assessment.name);
    const score = objectOr(assessment.feedback).value ?? undefined;
    if (assessment.valid === false || name === undefined || score === undefined) return [];
    return [{ name, value: score, spanId: readSpanId(assessment.span_id), record: key }];
  });
}

export const mlflow: Format = {
  name: 'mlflow',
  detect: (values) => values.some((value) => tracesIn(value).some(isTrace)),
  open: () => ({ split }),
  assemble(records) {
    const spans = latestCopies(records.filter(({ value }) => !value.info).map(readSpan));
    // A later export of the trace may have overridden what an earlier one held.
    const latest = records.findLast(({ value }) => value.info);
    attachScores(spans, latest ? readAssessments(latest) : []);
    return taskOf(spans, records);
  },
};
