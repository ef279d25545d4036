import {
  isJsonObject,
  type Json,
  type JsonObject,
  leavesOf,
  opened,
  pathName,
} from '../../base/json.ts';
import { listAt } from '../../base/maps.ts';

/** A list of objects. A list of such lists, as of flights with several legs, is one too. */
export interface RecordList {
  path: string;
  /** `item` counts the outermost list from 1; `key` names a record in an object of records. */
  records: { item: number; key?: string; value: JsonObject }[];
  items: number;
}

export interface Field {
  /** That of the object around it; empty at the top. */
  path: string;
  key: string;
  value: Json;
}

function recordsOf(value: Json): RecordList['records'] | undefined {
  if (Array.isArray(value)) {
    const records = value.flatMap((item, index) =>
      [item].flat().map((inner) => ({ item: index + 1, value: opened(inner) })),
    );
    return records.length > 0 && records.every((record) => isJsonObject(record.value))
      ? (records as RecordList['records'])
      : undefined;
  }
  const entries = isJsonObject(value) ? Object.entries(value) : [];
  const byId =
    entries.length > 0 && entries.every(([key, inner]) => /\d/.test(key) && isJsonObject(inner));
  return byId
    ? entries.map(([key, inner], index) => ({ item: index + 1, key, value: inner as JsonObject }))
    : undefined;
}

/** Splits a result into its lists of objects and its other fields. */
export function partsOf(result: Json): { fields: Field[]; lists: RecordList[] } {
  const fields: Field[] = [];
  const lists: RecordList[] = [];
  function visit(written: Json, path: string, key: string): void {
    const value = opened(written);
    const name = path ? `${path}.${key}` : key;
    const records = recordsOf(value);
    if (records) lists.push({ path: name, records, items: records.at(-1)!.item });
    else if (isJsonObject(value) && Object.keys(value).length > 0)
      for (const [inner, item] of Object.entries(value)) visit(item ?? null, name, inner);
    else fields.push({ path, key, value });
  }
  visit(result, '', '');
  return { fields, lists };
}

const MOST_LEAVES = 400;

/** A record's values by column. What is nested gets a dotted name, and a list shares one cell. */
export function cellsOf({ key, value }: RecordList['records'][number]): Map<string, string> {
  const cells = new Map<string, string[]>();
  if (key !== undefined && !Object.values(value).includes(key)) cells.set('', [key]);
  for (const leaf of leavesOf(value).take(MOST_LEAVES))
    listAt(cells, pathName(leaf.path)).push(String(leaf.value));
  return new Map([...cells].map(([column, texts]) => [column, texts.join(', ')]));
}
