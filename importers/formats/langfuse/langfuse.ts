import { isJsonObject, type JsonObject } from '../../../shared/events/json.ts';
import { readAmount } from '../../../shared/events/values.ts';
import { message } from '../../../shared/wording/message.ts';
import type { Span } from '../../spans/span.ts';
import { objectOr, objectsIn } from '../../spans/values.ts';
import type { Format, ParsedRecord, SourceValue, SplitOutput } from '../format.ts';
import { attributesOf, instantAt, mergeById, type MergedRow, storeRow } from '../vendor/rows.ts';
import { attachScores, type LooseScore, rootsOf } from '../vendor/scores.ts';
import { taskOf } from '../vendor/task.ts';
import { contentOf, readObservation, scoreColumns } from './observation.ts';
import { isLangfuseRow, rowType, textColumn } from './rows.ts';

/** A download is `{trace, observations}` or `{observations, scores}`; the API nests both in the trace. */
function rowsIn(value: JsonObject): JsonObject[] {
  if (!Array.isArray(value.observations) && !isJsonObject(value.trace)) return [value];
  const holder = isJsonObject(value.trace) ? value.trace : value;
  const { observations, scores, ...trace } = holder;
  const lists = [observations, scores];
  if (holder !== value) lists.push(value.observations, value.scores);
  const rows = lists.flatMap(objectsIn);
  return rowType(trace) === 'trace' ? [trace, ...rows] : rows;
}

function split(source: SourceValue, output: SplitOutput): void {
  const rows = rowsIn(source.value);
  const traceOf = (row: JsonObject) => textColumn(row, rowType(row) === 'trace' ? 'id' : 'traceId');
  const enclosing = rows[0] && rowType(rows[0]) === 'trace' ? traceOf(rows[0]) : undefined;
  for (const row of rows) {
    const type = rowType(row);
    const taskId = traceOf(row) ?? enclosing;
    if (type === 'score' && taskId === undefined) output.skip('session score');
    else storeRow(row, type === 'score' || (type && row.id) ? taskId : undefined, source, output);
  }
}

function readScore({ value: row, key }: ParsedRecord): LooseScore[] {
  const name = textColumn(row, 'name');
  const dataType = textColumn(row, 'dataType') ?? 'NUMERIC';
  // The number beside a category is its index, which measures nothing.
  const value =
    dataType === 'NUMERIC'
      ? (readAmount(row.value ?? null) ?? row.value)
      : (textColumn(row, 'stringValue') ??
        (dataType === 'BOOLEAN' || typeof row.value === 'string' ? row.value : undefined));
  if (name === undefined || value === undefined || value === null) return [];
  return [{ name, value, spanId: textColumn(row, 'observationId'), record: key }];
}

/** Older SDKs record the request and the answer on the trace alone. */
function addTrace(spans: Span[], id: string, { row, records }: MergedRow): void {
  const [input, output] = [contentOf(row, 'input'), contentOf(row, 'output')];
  const roots = rootsOf(spans).filter(({ containerId }) => containerId === undefined);
  const [root] = roots;
  if (root?.hints && roots.length === 1) {
    root.hints.input ??= input;
    root.hints.output ??= output;
    if (root.hints.output !== undefined) root.hints.withheld = undefined;
    root.scores = root.scores?.concat(scoreColumns(row));
    root.records = root.records.concat(records);
  } else if (spans.length === 0 || input !== undefined || output !== undefined) {
    const traceSpanId = `trace:${id}`;
    for (const span of roots) span.containerId = traceSpanId;
    spans.push({
      id: traceSpanId,
      name: textColumn(row, 'name') ?? id,
      start: instantAt(row.timestamp),
      attributes: attributesOf(objectOr(contentOf(row, 'metadata'))),
      scores: scoreColumns(row),
      hints: { role: 'step', input, output },
      records,
    });
  } else {
    attachScores(
      spans,
      scoreColumns(row).map((score) => ({ ...score, record: records[0]! })),
    );
  }
}

export const langfuse: Format = {
  name: 'langfuse',
  detect: (values) => values.some((value) => rowsIn(value).some(isLangfuseRow)),
  open: () => ({ split }),
  assemble(records) {
    const byType = Map.groupBy(records, ({ value }) => rowType(value));
    const observations = [...mergeById(byType.get('observation') ?? []).values()];
    const containers = new Set(
      observations.map(({ row }) => textColumn(row, 'parentObservationId')),
    );
    const spans = observations.map(({ row, records }) =>
      readObservation(row, records, containers.has(textColumn(row, 'id'))),
    );
    const noContent =
      spans.length > 0 && observations.every(({ row }) => !('input' in row || 'output' in row));
    if (noContent) for (const span of spans) span.hints = { ...span.hints, withheld: 'dropped' };
    for (const [id, trace] of mergeById(byType.get('trace') ?? [])) addTrace(spans, id, trace);
    attachScores(spans, (byType.get('score') ?? []).flatMap(readScore));

    return taskOf(spans, records, noContent ? [message('vendors.langfuse-no-content')] : []);
  },
};
