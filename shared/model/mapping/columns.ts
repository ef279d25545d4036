import { excerptOf, isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { listAt } from '../../base/maps.ts';

/** A place where records hold values. */
export interface ColumnSample {
  path: string;
  /** A few different values, cut short. */
  examples: string[];
}

const MOST_LEVELS = 4;
const MOST_COLUMNS = 300;
const EXAMPLES = 3;

/** The values at every path, objects and what is inside them alike, in order of first appearance. */
export function valuesByPath(records: JsonObject[]): Map<string, Json[]> {
  const columns = new Map<string, Json[]>();
  function visit(object: JsonObject, prefix: string, level: number): void {
    for (const [key, value] of Object.entries(object)) {
      const path = prefix + key;
      if (value == null || value === '') continue;
      if (columns.size >= MOST_COLUMNS && !columns.has(path)) continue;
      listAt(columns, path).push(value);
      if (isJsonObject(value) && level < MOST_LEVELS) visit(value, `${path}.`, level + 1);
    }
  }
  for (const record of records) visit(record, '', 1);
  return columns;
}

export function sampleColumns(records: JsonObject[]): ColumnSample[] {
  return Array.from(valuesByPath(records), ([path, values]) => ({
    path,
    examples: [...new Set(values.map((value) => excerptOf(value, 40)))].slice(0, EXAMPLES),
  }));
}
