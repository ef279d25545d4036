import { isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import type { SpanScore } from '../../../common/span.ts';
import { decoded } from '../../../common/span-values.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import type { LooseScore } from '../../../common/vendors/scores.ts';
import { has, textColumn } from './rows.ts';

export interface Subject {
  /** Such as `trace`, `observation` or `session`. Absent if the export left the subject out. */
  kind?: string;
  traceId?: string;
  spanId?: string;
}

/** What a score judges. Version 3 of the scores API says so under `subject`. */
export function subjectOf(score: JsonObject): Subject {
  if (!isJsonObject(score.subject)) {
    const traceId = textColumn(score, 'traceId');
    const kind = has(score, 'traceId') || has(score, 'sessionId') ? 'session' : undefined;
    return { kind: traceId ? 'trace' : kind, traceId, spanId: textColumn(score, 'observationId') };
  }
  const [kind, id] = [readText(score.subject.kind), readText(score.subject.id)];
  if (kind === 'trace') return { kind, traceId: id };
  const traceId = textColumn(score.subject, 'traceId');
  return kind === 'observation' ? { kind, traceId, spanId: id } : { kind };
}

export function readScore({ value: row, key }: ParsedRecord): LooseScore[] {
  const name = textColumn(row, 'name');
  const dataType = textColumn(row, 'dataType') ?? 'NUMERIC';
  // The number beside a category is its index, which measures nothing.
  const value =
    dataType === 'NUMERIC'
      ? (readAmount(row.value ?? null) ?? row.value)
      : (textColumn(row, 'stringValue') ??
        (dataType === 'BOOLEAN' || typeof row.value === 'string' ? row.value : undefined));
  if (name === undefined || value === undefined || value === null) return [];
  return [{ name, value, spanId: subjectOf(row).spanId, record: key }];
}

/** A batch export has a column for each score name, holding a list of its values. */
export function scoreColumns(row: JsonObject): SpanScore[] {
  return Object.entries(row).flatMap(([name, cell]) => {
    const values = name === 'input' || name === 'output' ? undefined : decoded(cell);
    if (!Array.isArray(values) || !values.every((value) => typeof value === 'number')) return [];
    return values.map((value) => ({ name, value }));
  });
}
