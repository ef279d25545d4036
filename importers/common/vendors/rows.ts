import type { Json, JsonObject } from '../../../shared/base/json.ts';
import { message, type Message } from '../../../shared/i18n/message.ts';
import type { Instant } from '../../../shared/model/events/event.ts';
import { readInstant } from '../../../shared/model/events/time.ts';
import { readText } from '../../../shared/model/events/values.ts';
import type { AssembledTask } from '../../read/source.ts';
import type { SourceValue } from '../../read/values.ts';
import type { ParsedRecord, SplitOutput } from '../format.ts';
import { objectOr } from '../span-values.ts';
import type { Span } from '../span.ts';
import { spansToEvents } from '../spans/spans-to-events.ts';

export const instantAt = (value: Json | undefined): Instant | undefined =>
  value ? readInstant(value) : undefined;

export function attributesOf(...objects: (Json | undefined)[]): Map<string, Json> {
  const attributes = new Map<string, Json>();
  for (const object of objects) {
    for (const [key, value] of Object.entries(objectOr(object))) {
      if (value !== undefined && value !== null) attributes.set(key, value);
    }
  }
  return attributes;
}

export interface MergedRow {
  row: JsonObject;
  records: number[];
}

/** Later records of one span add to the earlier, and a null erases nothing. */
export function mergeById(records: ParsedRecord[]): Map<string, MergedRow> {
  const rows = new Map<string, MergedRow>();
  for (const { value, key } of records) {
    const id = readText(value.id) ?? '';
    const earlier = rows.get(id);
    if (earlier) {
      earlier.row = { ...value, ...earlier.row, ...Object.fromEntries(attributesOf(value)) };
      earlier.records.push(key);
    } else rows.set(id, { row: value, records: [key] });
  }
  return rows;
}

/** Stores a whole value as it was written, or a part of it as a record of its own. */
export function storeRow(
  row: JsonObject,
  taskId: string | undefined,
  source: SourceValue,
  output: SplitOutput,
): void {
  const text = row === source.value ? source.text : JSON.stringify(row);
  if (taskId === undefined) output.reject({ ...source, text }, message('vendors.no-ids'));
  else output.record({ taskId, line: source.line, text });
}

/** Scores and trace records can arrive before their spans, or in a file of their own. */
export function taskOf(
  spans: Span[],
  records: ParsedRecord[],
  warnings: Message[] = [],
): AssembledTask {
  if (spans.length === 0) return { events: [], warnings: [message('vendors.no-spans')] };
  return { events: spansToEvents(spans, records.at(-1)?.options ?? {}, warnings), warnings };
}
