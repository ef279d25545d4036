import protobuf from 'protobufjs/minimal.js';
import { span, spanId, traceId } from '../../../integration/engine/live/spans.ts';
import { sized } from './protobuf.ts';

export const CHAT = { 'gen_ai.operation.name': 'chat' };

const pairsOf = (object) =>
  Object.entries(object).map(([key, value]) => ({ key, value: typed(value) }));

function typed(value) {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(typed) } };
  if (typeof value === 'object') return { kvlistValue: { values: pairsOf(value) } };
  return typeof value === 'number' ? { doubleValue: value } : { stringValue: value };
}

export const otlpSpan = (id, attributes, place = {}) => ({
  ...span(id, place),
  attributes: pairsOf(attributes),
});

/** Of span 1 in trace 1. */
export const otlpLog = (eventName, body, attributes = {}) => ({
  traceId: traceId(1),
  spanId: spanId(1),
  timeUnixNano: '1740000001000000000',
  eventName,
  body: body && typed(body),
  attributes: pairsOf(attributes),
});

export const said = (content, index = 0) =>
  otlpLog('gen_ai.choice', { index, message: { content } });

export const spansOf = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
export const logsOf = (...logRecords) => ({ resourceLogs: [{ scopeLogs: [{ logRecords }] }] });

/** One record, of the span that `spanRequest(1)` holds. */
export function logsProtobuf(eventName, content) {
  const time = protobuf.Writer.create().uint32(0x59).fixed64(1).finish();
  const body = sized(5, sized(6, sized(1, sized(1, 'content'), sized(2, sized(1, content)))));
  const ids = [sized(9, Buffer.alloc(16, 1)), sized(10, Buffer.alloc(8, 1))];
  return sized(1, sized(1), sized(2, sized(2, body, ...ids, time, sized(12, eventName))));
}
