import { json, jsonObject, jsonObjects, type Layout } from './layout.ts';

const START = 'toUnixTimestamp64Nano(Timestamp)';

/** The OpenTelemetry Collector's exporter. Its attributes may be maps or JSON columns. */
export const collector: Layout = {
  name: 'otel',
  format: 'otlp',
  columns: ['Timestamp', 'TraceId', 'SpanId', 'ParentSpanId', 'SpanName', 'SpanAttributes'],
  tables: () => [
    {
      holds: 'spans',
      traceId: 'TraceId',
      time: 'Timestamp',
      markedBy: 'SpanId, Timestamp, Duration',
      rowId: 'SpanId',
      record: jsonObject({
        span: jsonObject({
          traceId: json('TraceId'),
          spanId: json('SpanId'),
          parentSpanId: json('ParentSpanId'),
          name: json('SpanName'),
          kind: json('SpanKind'),
          startTimeUnixNano: json(`toString(${START})`),
          endTimeUnixNano: json(`toString(${START} + toInt64(Duration))`),
          status: jsonObject({ code: json('StatusCode'), message: json('StatusMessage') }),
          attributes: json('SpanAttributes'),
          events: jsonObjects({ name: '`Events.Name`', attributes: '`Events.Attributes`' }),
          links: jsonObjects({ traceId: '`Links.TraceId`', spanId: '`Links.SpanId`' }),
        }),
        resource: jsonObject({
          attributes: json(`map('service.name', toString(ServiceName))`),
        }),
      }),
    },
  ],
};
