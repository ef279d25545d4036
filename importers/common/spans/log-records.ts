import { listAt } from '../../../shared/base/maps.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import type { Instant } from '../../../shared/model/events/event.ts';
import type { Span, SpanEvent } from '../span.ts';
import { EVALUATION, hasMessages } from './vocabularies/gen-ai-events.ts';
import { firstText } from './vocabularies/vocabulary.ts';

const RESPONSE_ID = 'gen_ai.response.id';

/** An event that was sent apart from its span. */
export interface LogRecord extends SpanEvent {
  spanId?: string;
  time?: Instant;
  service?: string;
}

export interface StoredLog extends LogRecord {
  key: number;
}

/** It has the span's id, so that notes hold when the span arrives. */
function placeholder(id: string, logs: StoredLog[]): Span {
  const details = logs.find(({ attributes }) => attributes.has('gen_ai.operation.name'));
  return {
    id,
    name: 'chat',
    start: logs[0]?.time,
    end: logs.at(-1)?.time,
    attributes: details?.attributes ?? new Map([['gen_ai.operation.name', 'chat']]),
    service: logs[0]?.service,
    records: [],
  };
}

/** Makes each log record an event of its span. Messages whose span is missing get one, in `spans`. */
export function joinLogs(spans: Span[], logs: StoredLog[]): Message[] {
  if (logs.length === 0) return [];
  const byId = new Map(spans.map((span) => [span.id, span]));
  const byResponse = new Map<string | undefined, string>();
  for (const { id, attributes } of spans) {
    const response = attributes && firstText(attributes, RESPONSE_ID);
    if (response !== undefined) byResponse.set(response, id);
  }

  const bySpan = new Map<string, StoredLog[]>();
  for (const log of logs.toSorted((a, b) => (a.time?.ms ?? 0) - (b.time?.ms ?? 0))) {
    // An evaluation may be sent from the evaluator's span, and name the response that it judges.
    const judged = log.name === EVALUATION && firstText(log.attributes, RESPONSE_ID);
    listAt(bySpan, byResponse.get(judged || undefined) ?? log.spanId ?? '').push(log);
  }

  let [shown, waiting] = [0, 0];
  for (const [id, own] of bySpan) {
    let span = byId.get(id);
    if (!span && own.some(hasMessages)) {
      spans.push((span = placeholder(id, own)));
      shown++;
    }
    if (span) {
      span.events = (span.events ?? []).concat(own);
      span.records = span.records.concat(own.map(({ key }) => key));
    } else waiting += own.length;
  }
  return [
    ...(shown > 0 ? [message('spans.messages-without-span', { count: shown })] : []),
    ...(waiting > 0 ? [message('spans.evaluations-without-span', { count: waiting })] : []),
  ];
}
