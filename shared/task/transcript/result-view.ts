import { foldedText } from '../../analysis/data-flow/occurrences.ts';
import { ValueFinder } from '../../analysis/data-flow/value-finder.ts';
import type { Value } from '../../analysis/data-flow/values.ts';
import { type Json, jsonToText, leavesOf, opened, withLetters } from '../../base/json.ts';
import { passageOf } from './passage.ts';
import { cellsOf, type Field, partsOf, type RecordList } from './result-parts.ts';

export interface Cell {
  text: string;
  /** It holds a value that a later step took from this result. */
  used?: true;
}

export type Block =
  | { type: 'text'; text: string }
  | { type: 'fields'; fields: (Cell & { name: string })[] }
  | {
      type: 'table';
      path: string;
      columns: string[];
      rows: { item: number; cells: Cell[] }[];
      items: number;
    };

export interface ResultView {
  blocks: Block[];
  /** `used`: the parts that later steps took values from. `start`: nothing was taken, or there is more. */
  extent: 'whole' | 'used' | 'start';
}

/** How much is shown: folded, and for each time that more is asked for. */
const FOLDED = { rows: 8, fields: 8, columns: 16, cell: 90, text: 280, lines: 5 };
const MORE = { rows: 100, fields: 300, columns: 40, cell: 4000, text: 40_000 };
const SMALL_LEAVES = 6;
const SHORT_LIST = 4;
/** Once every value has been found, this many rows are enough to look for it again in. */
const ROWS_SEARCHED = 2000;
const AROUND_VALUE = 110;

/** Finds, in any part of one result, the values that it supplied. */
class Supplied {
  readonly values: readonly Value[];
  private readonly finder: ValueFinder;
  /** Ids single out a row, where a price or a date turns up in many. */
  readonly ids: Set<string>;

  constructor(values: readonly Value[]) {
    this.values = values;
    this.finder = new ValueFinder(values);
    this.ids = new Set(
      values.filter(({ weak, isNumber }) => !weak && !isNumber).map(({ key }) => key),
    );
  }

  keysIn(...content: (Json | undefined)[]): Set<string> {
    return this.values.length > 0 ? this.finder.keysIn(foldedText(content)) : new Set();
  }
}

function foldedLines(text: string, supplied: Supplied): ResultView {
  const lines = text.slice(0, FOLDED.text + 1).split('\n');
  if (text.length <= FOLDED.text && lines.length <= FOLDED.lines)
    return { blocks: [{ type: 'text', text }], extent: 'whole' };
  const indexes = supplied.values
    .slice(0, FOLDED.rows)
    .map((value) => text.indexOf(value.text.replace(/^\p{Sc}/u, '')))
    .filter((index) => index >= 0)
    .sort((a, b) => a - b);
  const excerpts: string[] = [];
  let reached = 0;
  for (const index of indexes) {
    if (index < reached) continue;
    const lineEnd = text.indexOf('\n', index);
    const [first, last] = [text.lastIndexOf('\n', index) + 1, lineEnd < 0 ? text.length : lineEnd];
    const start = Math.max(first, index - AROUND_VALUE / 2);
    reached = Math.min(last, index + AROUND_VALUE);
    excerpts.push(
      `${start > first ? '…' : ''}${text.slice(start, reached)}${reached < last ? '…' : ''}`,
    );
  }
  const shown =
    excerpts.length > 0
      ? excerpts.join('\n')
      : `${lines.slice(0, FOLDED.lines).join('\n').trimEnd()}…`;
  return {
    blocks: [{ type: 'text', text: shown.toWellFormed() }],
    extent: excerpts.length > 0 ? 'used' : 'start',
  };
}

function usedRecords({ records }: RecordList, supplied: Supplied): RecordList['records'] {
  const candidates: { index: number; keys: Set<string> }[] = [];
  const unseen = new Set(supplied.values.map(({ key }) => key));
  for (const [index, { key, value }] of records.entries()) {
    if (unseen.size === 0 && index > ROWS_SEARCHED) break;
    const keys = supplied.keysIn(key, value);
    if (keys.size > 0) candidates.push({ index, keys });
    for (const found of keys) unseen.delete(found);
  }
  // In a short list, what was ignored tells as much as what was taken.
  if (candidates.length > 0 && records.length <= SHORT_LIST) return records;
  // Every id gets a row first, then the other values, and then rows that say something else of an id.
  const withIds = candidates.filter(({ keys }) => !keys.isDisjointFrom(supplied.ids));
  const chosen = new Set<number>();
  const shown = new Set<string>();
  const passes = [
    withIds.map(({ index, keys }) => ({
      index,
      keys,
      news: keys.intersection(supplied.ids),
    })),
    candidates.map((candidate) => ({ ...candidate, news: candidate.keys })),
  ];
  for (const { index, keys, news } of passes.flat()) {
    if (news.isSubsetOf(shown)) continue;
    chosen.add(index);
    for (const key of keys) shown.add(key);
  }
  const written = new Set(
    [...chosen].slice(0, FOLDED.rows).map((index) => JSON.stringify(records[index]!.value)),
  );
  for (const { index } of withIds.slice(0, ROWS_SEARCHED)) {
    const text = JSON.stringify(records[index]!.value);
    if (!written.has(text)) chosen.add(index);
    written.add(text);
  }
  return [...chosen]
    .slice(0, FOLDED.rows)
    .sort((a, b) => a - b)
    .map((index) => records[index]!);
}

/** The fields that hold a value, and those of the same object, as far as there is room. */
function usedFields(fields: Field[], supplied: Supplied): Field[] {
  const used = fields.filter(({ key, value }) => supplied.keysIn(key, value).size > 0);
  const objects = new Set(used.map(({ path }) => path));
  const around = fields.filter(({ path }) => objects.has(path));
  const kept = new Set(
    [...new Set([...used, ...around])].slice(
      0,
      Math.max(FOLDED.fields, Math.min(used.length, MORE.fields)),
    ),
  );
  return fields.filter((field) => kept.has(field));
}

function fieldText(value: Json): string {
  const isPlainList =
    Array.isArray(value) && value.length > 0 && value.every((item) => typeof item !== 'object');
  return isPlainList ? value.join(', ') : jsonToText(value);
}

function structuredView(result: Json, supplied: Supplied, size: number): ResultView {
  if (size === 0 && supplied.values.length === 0) return { blocks: [], extent: 'start' };
  const { fields, lists } = partsOf(result);
  let isCut = false;
  function upTo<Item>(items: Item[], most: number): Item[] {
    isCut ||= items.length > most;
    return items.slice(0, most);
  }
  function cellOf(whole: string): Cell {
    const { text, left } = passageOf(whole, size === 0 ? FOLDED.cell : MORE.cell * size);
    isCut ||= left > 0;
    return {
      text: left > 0 ? `${text}…` : text,
      ...(supplied.keysIn(whole).size > 0 && { used: true }),
    };
  }
  function tableOf(list: RecordList): Block[] {
    const records = size === 0 ? usedRecords(list, supplied) : upTo(list.records, MORE.rows * size);
    const rows = records.map(
      (record) => new Map([...cellsOf(record)].map(([column, text]) => [column, cellOf(text)])),
    );
    const all = [...new Set(rows.flatMap((row) => [...row.keys()]))];
    // What was used comes first, so that it is in view however wide the table is.
    const used = all.filter((column) => rows.some((row) => row.get(column)?.used));
    const columns = upTo(
      [...new Set([...used, ...all])],
      size === 0 ? FOLDED.columns : MORE.columns * size,
    );
    const filled = rows.map((row, index) => ({
      item: records[index]!.item,
      cells: columns.map((column) => row.get(column) ?? { text: '' }),
    }));
    return rows.length > 0
      ? [{ type: 'table', path: list.path, columns, rows: filled, items: list.items }]
      : [];
  }

  const shown = (size === 0 ? usedFields(fields, supplied) : upTo(fields, MORE.fields * size)).map(
    ({ path, key, value }) => ({
      name: path ? `${path}.${key}` : key,
      ...cellOf(fieldText(value)),
    }),
  );
  const tables =
    size === 0
      ? lists.values().flatMap(tableOf).take(FOLDED.rows).toArray()
      : upTo(lists, FOLDED.rows * size).flatMap(tableOf);
  const blocks: Block[] =
    shown.length > 0 ? [{ type: 'fields', fields: shown }, ...tables] : tables;
  const rowsIn = (block: Block) => (block.type === 'table' ? block.rows.length : 0);
  const isAll =
    shown.length === fields.length &&
    tables.length === lists.length &&
    lists.every(({ records }, index) => rowsIn(tables[index]!) === records.length);
  if (size === 0 && (isCut || !isAll))
    return { blocks, extent: blocks.length > 0 ? 'used' : 'start' };
  return { blocks, extent: isCut ? 'start' : 'whole' };
}

/** At size 0, a result folded to what was used later. Each size above shows more of it, from its start. */
export function viewResult(output: Json, values: readonly Value[], size: number): ResultView {
  const supplied = new Supplied(values);
  const result = opened(output);
  if (typeof result === 'object' && result !== null) {
    const first = leavesOf(result)
      .take(SMALL_LEAVES + 1)
      .toArray();
    const isSmall =
      first.length <= SMALL_LEAVES &&
      first.every(({ value }) => String(value).length <= FOLDED.text);
    return structuredView(result, supplied, isSmall ? Math.max(size, 1) : size);
  }
  const whole = withLetters(String(result));
  if (size === 0) return foldedLines(whole, supplied);
  const { text, left } = passageOf(whole, MORE.text * size);
  return { blocks: [{ type: 'text', text }], extent: left > 0 ? 'start' : 'whole' };
}
