// Tables with the columns and keys of those that the OpenTelemetry Collector and Langfuse make. For
// each, a span as its row, and as that program would export it to a file.
//
// A span is `{ trace, id, parent, name, type, start, end, input, output, attributes, failure }`, with
// times in milliseconds. A score is `{ trace, id, name, value, time }`.

const PROJECT = 'claims';
const TEXTS = 'Map(LowCardinality(String), String)';
const VERSIONED = 'event_ts DateTime64(3), is_deleted UInt8';
const USAGE = `usage_details Map(LowCardinality(String), UInt64),
  cost_details Map(LowCardinality(String), Decimal64(12))`;

const iso = (ms) => new Date(ms).toISOString();
const text = (value) =>
  value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
const mapValues = (object, change) =>
  Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, change(value)]],
    ),
  );

const KINDS = { GENERATION: 'LLM', TOOL: 'TOOL', AGENT: 'AGENT' };

const otelAttributes = ({ type, input, output, attributes }) => ({
  'openinference.span.kind': KINDS[type],
  'input.value': text(input),
  'output.value': text(output),
  ...attributes,
});

function typed(value) {
  if (typeof value === 'number') return { doubleValue: value };
  return typeof value === 'boolean' ? { boolValue: value } : { stringValue: text(value) };
}

function collector(attributes, columnOf) {
  return {
    tables: {
      otel_traces: `(
        Timestamp DateTime64(9) CODEC(Delta, ZSTD(1)), TraceId String CODEC(ZSTD(1)), SpanId String, ParentSpanId String,
        SpanName LowCardinality(String), SpanKind LowCardinality(String), ServiceName LowCardinality(String),
        ResourceAttributes ${attributes}, SpanAttributes ${attributes} CODEC(ZSTD(1)), Duration UInt64,
        StatusCode LowCardinality(String), StatusMessage String,
        Events Nested (Timestamp DateTime64(9), Name LowCardinality(String), Attributes ${attributes}),
        Links Nested (TraceId String, SpanId String, TraceState String, Attributes ${attributes}),
        INDEX idx_trace_id TraceId TYPE bloom_filter(0.001) GRANULARITY 1)
        ENGINE = MergeTree PARTITION BY toDate(Timestamp) ORDER BY (ServiceName, SpanName, toDateTime(Timestamp))`,
    },
    spanTable: 'otel_traces',
    traceColumn: 'TraceId',
    idColumn: 'SpanId',
    rowOf: (span) => ({
      Timestamp: iso(span.start),
      Duration: (span.end - span.start) * 1e6,
      TraceId: span.trace,
      SpanId: span.id,
      ParentSpanId: span.parent ?? '',
      SpanName: span.name,
      SpanKind: 'Internal',
      ServiceName: 'desk',
      ResourceAttributes: { 'service.name': 'desk' },
      SpanAttributes: mapValues(otelAttributes(span), columnOf),
      StatusCode: span.failure ? 'Error' : 'Unset',
      StatusMessage: span.failure ?? '',
    }),
    exported: (spans) => [
      {
        resourceSpans: [
          {
            resource: { attributes: [{ key: 'service.name', value: typed('desk') }] },
            scopeSpans: [
              {
                spans: spans.map((span) => ({
                  traceId: span.trace,
                  spanId: span.id,
                  parentSpanId: span.parent,
                  name: span.name,
                  startTimeUnixNano: `${span.start}000000`,
                  endTimeUnixNano: `${span.end}000000`,
                  status: span.failure && { code: 2, message: span.failure },
                  attributes: Object.entries(mapValues(otelAttributes(span), typed)).map(
                    ([key, value]) => ({ key, value }),
                  ),
                })),
              },
            ],
          },
        ],
      },
    ],
  };
}

const SCORES = `(
  id String, timestamp DateTime64(3), project_id String, trace_id Nullable(String), observation_id Nullable(String),
  name String, value Float64, data_type String, string_value Nullable(String), ${VERSIONED})
  ENGINE = ReplacingMergeTree(event_ts, is_deleted) PARTITION BY toYYYYMM(timestamp)
  ORDER BY (project_id, toDate(timestamp), name, id)`;

const versionOf = ({ project = PROJECT, version = 0, deleted }) => ({
  project_id: project,
  event_ts: iso(Date.UTC(2025, 5, 1) + version * 1000),
  is_deleted: deleted ? 1 : 0,
});

const observationRow = (span) => ({
  ...versionOf(span),
  trace_id: span.trace,
  type: span.type ?? 'SPAN',
  name: span.name,
  start_time: iso(span.start),
  end_time: iso(span.end),
  level: span.failure ? 'ERROR' : 'DEFAULT',
  status_message: span.failure,
  input: text(span.input),
  output: text(span.output),
});

const langfuse = {
  traceColumn: 'trace_id',
  scoreRowOf: (score) => ({
    ...versionOf(score),
    id: score.id,
    trace_id: score.trace,
    timestamp: iso(score.time),
    name: score.name,
    value: score.value,
    data_type: 'NUMERIC',
  }),
  exported: (spans, scores = []) => [
    ...spans.map((span) => ({
      id: span.id,
      traceId: span.trace,
      parentObservationId: span.parent ?? null,
      type: span.type ?? 'SPAN',
      name: span.name,
      startTime: iso(span.start),
      endTime: iso(span.end),
      level: span.failure ? 'ERROR' : 'DEFAULT',
      statusMessage: span.failure,
      input: span.input ?? null,
      output: span.output ?? null,
      metadata: span.attributes,
    })),
    ...scores.map(({ id, trace, name, value }) => ({
      id,
      traceId: trace,
      name,
      value,
      dataType: 'NUMERIC',
    })),
  ],
};

export const LAYOUTS = {
  collector: collector(TEXTS, text),
  'collector with JSON columns': collector('JSON', (value) =>
    typeof value === 'object' ? text(value) : value,
  ),

  'Langfuse 3': {
    ...langfuse,
    tables: {
      observations: `(
        id String, trace_id String, project_id String, type LowCardinality(String),
        parent_observation_id Nullable(String), start_time DateTime64(3), end_time Nullable(DateTime64(3)),
        name String, metadata ${TEXTS}, level LowCardinality(String), status_message Nullable(String),
        input Nullable(String), output Nullable(String), provided_model_name Nullable(String), ${USAGE}, ${VERSIONED})
        ENGINE = ReplacingMergeTree(event_ts, is_deleted) PARTITION BY toYYYYMM(start_time)
        ORDER BY (project_id, type, toDate(start_time), id)`,
      traces: `(
        id String, timestamp DateTime64(3), name String, project_id String, metadata ${TEXTS},
        input Nullable(String), output Nullable(String), ${VERSIONED})
        ENGINE = ReplacingMergeTree(event_ts, is_deleted) PARTITION BY toYYYYMM(timestamp)
        ORDER BY (project_id, toDate(timestamp), id)`,
      scores: SCORES,
    },
    spanTable: 'observations',
    idColumn: 'id',
    rowOf: (span) => ({
      ...observationRow(span),
      id: span.id,
      parent_observation_id: span.parent,
      metadata: mapValues(span.attributes ?? {}, text),
    }),
    traceRowOf: (trace) => ({
      ...versionOf(trace),
      id: trace.id,
      timestamp: iso(trace.start),
      name: trace.name,
      input: text(trace.input),
      output: text(trace.output),
    }),
  },

  'Langfuse 4': {
    ...langfuse,
    tables: {
      events_full: `(
        project_id String, trace_id String, span_id String, parent_span_id String, is_app_root Bool,
        start_time DateTime64(6), end_time Nullable(DateTime64(6)), name String, type LowCardinality(String),
        level LowCardinality(String), status_message String, input String, output String,
        provided_model_name String, ${USAGE}, metadata_names Array(String), metadata_values Array(String), ${VERSIONED})
        ENGINE = ReplacingMergeTree(event_ts, is_deleted) PARTITION BY toYYYYMM(start_time)
        ORDER BY (project_id, toStartOfMinute(start_time), xxHash32(trace_id), span_id, start_time)`,
      scores: SCORES,
    },
    spanTable: 'events_full',
    idColumn: 'span_id',
    rowOf(span) {
      const metadata = mapValues(span.attributes ?? {}, text);
      return {
        ...observationRow(span),
        span_id: span.id,
        parent_span_id: span.parent ?? '',
        metadata_names: Object.keys(metadata).map((name) => `attributes.${name}`),
        metadata_values: Object.values(metadata),
      };
    },
  },
};
