export const files = {
  'files.gzip-cut-off':
    'The compressed file breaks off before its end, so later records are missing.',
  'files.gzip-damaged': '“{file}” is compressed with gzip, but is damaged and cannot be unpacked.',
  'files.unpacks-too-large':
    '“{file}” unpacks to more than {times, number} times its size, which is unlike a log. If you trust it, unpack it first.',

  'files.quote-unclosed':
    'A quotation mark in this row is never closed, so nothing from here to the end of the file could be read.',
  'files.row-unreadable': 'The quotation marks in this row do not pair up.',
  'files.row-too-large':
    'The row on line {line} of “{file}” does not end within {megabytes, number} MB. A quotation mark may be missing.',
  'files.row-long':
    'The row has {cells, number} cells, but the header has {columns, number}. Text or a decimal comma may need quotation marks around it.',
  'files.row-short': 'The row breaks off after {cells, number} of its {columns, number} cells.',
  'files.rows-short':
    '{count, plural, one {The row on line {line} has fewer cells than the header.} other {# rows have fewer cells than the header, the first on line {line}.}} The last columns were taken to be empty.',
  'files.id-rounded':
    '“{key}” is {value}: a spreadsheet has rounded this id. Export the file again with the column formatted as text.',

  'files.unmapped':
    'Some columns look like event keys under other names, and were not read as such.',
  'files.no-scores':
    'Scores and log-probabilities apply to traces and transcripts, and this file holds plain events.',
  'files.mapping-applied': 'The file was read with the options saved for files of this shape.',
  'files.task-id-reused':
    'The task id “{task}” is also used in “{other}”, for what looks like another task, and the two were merged.',
  'files.version-kept-apart':
    'This file runs the tasks of “{other}” again, under version {version}. Its tasks are kept apart, in the namespace “{namespace}”.',
  'files.format':
    '{format, select, inquest {Plain events} inquest_task {Inquest task file} otlp {OpenTelemetry (OTLP)} otel_sdk {OpenTelemetry SDK spans} jaeger {Jaeger} phoenix {Phoenix} langfuse {Langfuse} langsmith {LangSmith} mlflow {MLflow} openai_agents {OpenAI Agents} chat {Chat transcript} coding_agent {Claude Code} codex {Codex} gemini_cli {Gemini CLI} gemini_stream {Gemini CLI stream} swe_agent {SWE-agent} mini_swe_agent {mini-swe-agent} openhands {OpenHands} inspect {Inspect} atif {ATIF} google_adk {Google ADK} autogen {AutoGen} bedrock_agents {Bedrock Agents} dify {Dify} n8n {n8n} zipkin {Zipkin} flat_spans {Span dump} other {{id}}}',
  'files.format-heading': 'Format',
} as const;
