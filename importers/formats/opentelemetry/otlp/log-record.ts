import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import type { SplitOutput } from '../../../common/format.ts';
import { epochInstant } from '../../../common/span-values.ts';
import type { LogRecord } from '../../../common/spans/log-records.ts';
import { EVALUATION, hasMessages } from '../../../common/spans/vocabularies/gen-ai-events.ts';
import type { SourceValue } from '../../../read/values.ts';
import { field, idsOf, readAttributes, readBody, serviceOf } from './read-span.ts';

function readLog(log: JsonObject, resource: Json | undefined): LogRecord {
  const attributes = readAttributes(log.attributes);
  const nanoseconds = (name: string) => epochInstant(field(log, name), 9);
  return {
    name: readText(field(log, 'eventName')) ?? readText(attributes.get('event.name')) ?? '',
    attributes,
    body: readBody(log.body),
    spanId: idsOf(log).spanId,
    time:
      nanoseconds('timeUnixNano') ??
      nanoseconds('observedTimeUnixNano') ??
      readInstant(log.timestamp ?? field(log, 'observedTimestamp') ?? null),
    service: serviceOf(resource),
  };
}

/** Reads a stored record, if it is `{ log, resource }`. */
export function readStoredLog({ log, resource }: JsonObject): LogRecord | undefined {
  return isJsonObject(log) ? readLog(log, resource ?? log.resource) : undefined;
}

/** A log record that stands by itself, as CloudWatch keeps it and the console exporters print it. */
export function isBareLog(value: JsonObject): boolean {
  const marks = ['timeUnixNano', 'observedTimeUnixNano', 'severityNumber', 'eventName'];
  const isPrinted = 'instrumentationScope' in value && !('name' in value);
  const hasMark = isPrinted || marks.some((name) => field(value, name) !== undefined);
  return hasMark && ('body' in value || 'attributes' in value) && !('name' in value);
}

/** Stores the log records that hold messages or evaluations, and counts the others. */
export class LogStore {
  /** Those stored or skipped. */
  taken = 0;
  /** Of the latest span alone: a prompt's messages are sent together. */
  readonly #copies = new Map<string, number>();
  #spanId: string | undefined;

  add(log: JsonObject, resource: Json | undefined, source: SourceValue, output: SplitOutput): void {
    const read = readLog(log, undefined);
    const isEvaluation = read.name === EVALUATION;
    if (!isEvaluation && !hasMessages(read)) return output.skip(read.name || 'log record');
    this.taken++;
    const { traceId, spanId } = idsOf(log);
    const written = JSON.stringify(log);
    if (traceId === undefined || (spanId === undefined && !isEvaluation))
      return output.reject({ ...source, text: written }, message('spans.log-without-span'));

    // A prompt may hold one message twice, and the same record twice would be stored once.
    if (spanId !== this.#spanId) this.#copies.clear();
    this.#spanId = spanId;
    const copy = this.#copies.get(written);
    this.#copies.set(written, (copy ?? 0) + 1);
    const text = JSON.stringify({ log, resource, copy });
    output.record({ taskId: traceId, line: source.line, text });
  }
}
