import type { JsonObject } from '../../../shared/base/json.ts';
import { ensure } from '../../../shared/base/maps.ts';
import { message } from '../../../shared/i18n/message.ts';
import type { AssembledTask } from '../../read/source.ts';
import type { SourceValue } from '../../read/values.ts';
import type { Format, ParsedRecord, SplitOutput } from '../format.ts';
import type { Span, SpanHints } from '../span.ts';
import { joinLogs, type LogRecord, type StoredLog } from './log-records.ts';
import { spansToEvents } from './spans-to-events.ts';
import { withUntracedTools } from './untraced-tools.ts';
import { hintsOf } from './vocabularies/index.ts';

export type ReadSpan = Omit<Span, 'records'>;

/** Stores one span as a record of its own, so that a span sent twice is the same record twice. */
export function storeSpan(
  output: SplitOutput,
  source: SourceValue,
  ids: { traceId: string | undefined; spanId: string | undefined },
  record: JsonObject,
): void {
  const text = record === source.value ? source.text : JSON.stringify(record);
  if (ids.traceId === undefined || ids.spanId === undefined) {
    output.reject({ ...source, text }, message('spans.no-id'));
  } else output.record({ taskId: ids.traceId, line: source.line, text });
}

export function taskOfSpans(
  spans: Span[],
  records: ParsedRecord[],
  logs: StoredLog[] = [],
): AssembledTask {
  const warnings = joinLogs(spans, logs);
  // Going through the vocabularies is much of a span's cost, and both steps need it.
  const read = new Map<Span, SpanHints>();
  const readHints = (span: Span) => ensure(read, span, () => hintsOf(span));
  const all = withUntracedTools(spans, readHints);
  const options = records.at(-1)?.options ?? {};
  return { events: spansToEvents(all, options, warnings, readHints), warnings };
}

/** A later copy of a span replaces the earlier. */
export function latestCopies(copies: Iterable<Span>): Span[] {
  const spans = new Map<string, Span>();
  for (const span of copies) {
    // Two different spans that share an id both stay, and the graph warns of the clash.
    const identity = `${span.id} ${Math.floor(span.start?.ms ?? 0)}`;
    const earlier = spans.get(identity)?.records;
    earlier?.push(...span.records);
    spans.set(identity, earlier ? { ...span, records: earlier } : span);
  }
  return [...spans.values()];
}

/** For a format whose records are one span each, but for those that `readLog` knows. */
export function assembleSpans(
  readSpan: (record: JsonObject) => ReadSpan,
  readLog?: (record: JsonObject) => LogRecord | undefined,
): Format['assemble'] {
  return (records) => {
    const spans: Span[] = [];
    const logs: StoredLog[] = [];
    for (const { key, value } of records) {
      const log = readLog?.(value);
      if (log) logs.push({ ...log, key });
      else spans.push({ ...readSpan(value), records: [key] });
    }
    return taskOfSpans(latestCopies(spans), records, logs);
  };
}
