export const spans = {
  'spans.no-id': 'This span has no valid trace id or no valid span id.',
  'spans.not-a-span': 'This record holds no spans.',
  'spans.not-a-request': 'This record is not an OTLP trace request: it has no “resourceSpans”.',
  'spans.annotation-apart':
    'This is a Phoenix annotation apart from its span. Download the spans with their annotations included.',
  'spans.undecodable':
    'The body is not an OTLP {signal, select, logs {log} other {trace}} request in {encoding, select, json {JSON} other {protobuf}}. Traces go to /v1/traces, and logs to /v1/logs.',
  'spans.damaged-message':
    'This message is damaged, or is not an OTLP trace request. Its spans were not read.',
  'spans.lost-place':
    'This message is over {megabytes, number} MB, or its length is damaged, so the rest of the file was not read.',
  'spans.unpacks-too-large':
    'This message unpacks to more than {megabytes, number} MB. Its spans were not read.',
  'spans.cut-off': 'The file ends part of the way through this message. Its spans were not read.',
  'spans.other-signal':
    'This is OpenTelemetry data, but it holds only metrics or ordinary logs: no spans, and no messages of a model. Export the traces instead.',
  'spans.log-without-span':
    'This log record holds a message or an evaluation, but names no span. Switch tracing on in the program that sends it.',
  'spans.messages-without-span':
    '{count, plural, one {One step is} other {# steps are}} known only from log records, and may be out of place. Import or send the spans of this trace too, and they will be joined.',
  'spans.evaluations-without-span':
    '{count, plural, one {One evaluation belongs} other {# evaluations belong}} to no span that has arrived. Import or send the spans of this trace too, and they will be joined.',
  'spans.messages-cut':
    'The messages of {count, plural, one {the span {first}} other {# spans, first {first},}} were cut short when they were recorded, so only their start is shown. Raise the tracing library’s limit on the length of an attribute.',
  'spans.printed-in-part':
    'The console left out parts of {count, plural, one {the record at line {line}} other {# records, first at line {line}}}, such as tool calls. An OTLP exporter keeps everything.',
  'spans.console-followed':
    '{file} is the output of JavaScript’s console exporter, and cannot be followed. Import it, or send the spans to the receiver.',
  'spans.attributes-only':
    'This holds only a span’s attributes, with no ids or times. Export whole spans instead, as OTLP for example.',
};
