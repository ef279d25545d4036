import type { Json, JsonObject } from '../../../shared/base/json.ts';
import { isJsonObject } from '../../../shared/base/json.ts';
import { type EventKey, roleOf } from '../../../shared/model/events/keys.ts';
import { setOwn } from '../../../shared/model/events/record-keys.ts';
import { parseJson, parseRepaired } from '../json/parse.ts';

export interface Column {
  name: string;
  type: 'id' | 'parents' | 'names' | 'count' | 'amount' | 'anything';
  /** For a header such as `fields.amount`: the object that the cell belongs in, and its key there. */
  inside?: [object: string, key: string];
}

const COLUMN_TYPES: Partial<Record<EventKey, Column['type']>> = {
  task_id: 'id',
  event_id: 'id',
  container_id: 'id',
  item_id: 'id',
  suite: 'id',
  parent_id: 'parents',
  inferred_parent_ids: 'parents',
  about: 'names',
  writes: 'names',
  asserts: 'names',
  low_confidence_fields: 'names',
  tokens: 'count',
  cost: 'amount',
  review_seconds: 'amount',
};
const NESTING_KEYS = new Set<string | undefined>(['fields', 'input', 'output', 'probe', 'extra']);
const PARENT_LISTS =
  /^(?:parents|depends.?on|(?:parent|prev(?:ious)?).?(?:step|node|event)s?(?:.?ids?)?)$/i;
const NO_VALUE = /^(?:null|none|nan|n\/a|#n\/a|\\N|-|–)$/i;
const ROUNDED_ID = /^\d[.,]\d+E\+\d\d$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:[.,'’\s]\d{3})+$/;
const DECIMAL_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:[.\s]\d{3})+),\d+$/;
const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum|[合总小]计)[:：]?$/i;
const SEPARATORS = [';', '|', ',', '\n'];

/** A blank or repeated name gets a number, so that no cell is lost. */
export function columnsOf(header: string[]): Column[] {
  const taken = new Set<string>();
  const written = header.map((cell) => cell.trim().replace(/\s+/g, ' '));
  return written.map((given, index): Column => {
    const name = given && !taken.has(given) ? given : `${given || 'column'} ${index + 1}`;
    taken.add(name);
    const [, object = '', key = ''] = /^([^.]+)\.(.+)$/.exec(name) ?? [];
    if (NESTING_KEYS.has(roleOf(object).key) && !written.includes(object))
      return { name, type: 'anything', inside: [object, key] };
    const role = roleOf(name).key;
    const unlisted = PARENT_LISTS.test(name) ? 'parents' : undefined;
    return { name, type: (role && COLUMN_TYPES[role]) ?? unlisted ?? 'anything' };
  });
}

/** A spreadsheet shows a long number as 1.23457E+17, and saves it so. */
export function roundedId(columns: Column[], cells: string[]) {
  const index = columns.findIndex(
    ({ type }, at) => (type === 'id' || type === 'parents') && ROUNDED_ID.test(cells[at] ?? ''),
  );
  return index < 0 ? undefined : { key: columns[index]!.name, value: cells[index]! };
}

/** A spreadsheet's sums: the word, a few numbers, and nothing else. */
export function isTotal([first = '', ...rest]: string[]): boolean {
  if (!TOTAL.test(first.trim())) return false;
  const filled = rest.filter((cell) => cell.trim());
  return filled.length * 2 <= rest.length && !filled.some((cell) => /\p{L}/u.test(cell));
}

function structureIn(text: string): Json | undefined {
  if (!/^[{[]/.test(text) || !/[}\]]$/.test(text)) return undefined;
  return parseJson(text) ?? (/^[{[\s]+['‘“]/.test(text) ? parseRepaired(text) : undefined);
}

/** A data frame writes a column of whole numbers with gaps as 1.0, 2.0. */
function idOf(text: string): string {
  return text.trim().replace(/^(\d+)\.0$/, '$1');
}

/** Only a number that reads back as it was written, so that 007 and long ids keep every digit. */
function scalarIn(text: string): Json {
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const number = Number(text);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === text ? number : text;
}

interface Row {
  decimalComma: boolean;
  /** A mark that stands in the row’s own ids is part of an id, and divides no list. */
  ids: string;
}

function readCell({ type }: Column, cell: string, row: Row): Json | undefined {
  const text = cell.trim().replace(/^="([^"]*)"$/, '$1');
  if (text === '' || text === 'null' || text === 'NULL') return undefined;
  if (type !== 'anything' && NO_VALUE.test(text)) return undefined;
  if (type === 'id') return idOf(text);
  const structure = structureIn(text);
  if (structure !== undefined) return structure;
  if (type === 'parents' || type === 'names') {
    const mark = SEPARATORS.find((each) => text.includes(each) && !row.ids.includes(each));
    return mark ? text.split(mark).map(idOf) : idOf(text);
  }
  return type === 'anything' ? scalarIn(text) : amountIn(text.normalize('NFKC'), type, row);
}

function amountIn(text: string, type: Column['type'], row: Row): Json {
  if (type === 'count' && THOUSANDS.test(text)) return Number(text.replace(/\D/g, ''));
  if (DECIMAL_COMMA.test(text) && (row.decimalComma || !THOUSANDS.test(text)))
    return Number(text.replace(/[.\s]/g, '').replace(',', '.'));
  return scalarIn(text);
}

/** Some exporters write every cell as JSON, so that text has quotation marks of its own. */
function allJson(cells: string[]): (Json | undefined)[] | undefined {
  if (!cells.some((cell) => cell.startsWith('"'))) return undefined;
  const values = cells.map(parseJson);
  return values.every((value, at) => value !== undefined || !cells[at]) ? values : undefined;
}

/** A row as an object that can be read without its file. An empty cell is absent. */
export function recordOf(columns: Column[], cells: string[], decimalComma: boolean): JsonObject {
  const ids = cells.filter((_, at) => columns[at]?.type === 'id').join('');
  const decoded = allJson(cells);
  const row = { decimalComma, ids };
  return objectOf(
    columns,
    decoded ?? columns.map((column, at) => readCell(column, cells[at] ?? '', row)),
  );
}

/** The same for cells that have types of their own: text stays text, unless it is JSON or its column says more. */
export function typedRecordOf(columns: Column[], cells: Json[]): JsonObject {
  const ids = cells.filter((cell, at) => columns[at]?.type === 'id' && typeof cell === 'string');
  const row = { decimalComma: false, ids: (ids as string[]).join('') };
  const values = columns.map((column, at) => {
    const cell = cells[at] ?? undefined;
    if (typeof cell !== 'string') return cell;
    if (column.type !== 'anything') return readCell(column, cell, row);
    return cell === '' ? undefined : (structureIn(cell) ?? cell);
  });
  return objectOf(columns, values);
}

function objectOf(columns: Column[], values: (Json | undefined)[]): JsonObject {
  const record: JsonObject = {};
  columns.forEach((column, at) => {
    const value = values[at];
    if (value === undefined) return;
    if (!column.inside) return setOwn(record, column.name, value);
    const [name, key] = column.inside;
    const object = isJsonObject(record[name]) ? record[name] : (record[name] = {});
    setOwn(object, key, value);
  });
  return record;
}
