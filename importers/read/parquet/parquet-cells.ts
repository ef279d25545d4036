import { isUtf8 } from 'node:buffer';
import type { ParquetParsers, SchemaTree } from 'hyparquet';
import type { Json } from '../../../shared/base/json.ts';
import { parseJson } from '../json/parse.ts';

/** A double holds this many digits for certain. */
const SURE_DIGITS = 15;

/** ISO 8601, with `digits` after the second. A count that is no date, such as “infinity”, stays a count. */
function timeOf(count: bigint, digits: number): string {
  const unit = 10n ** BigInt(digits);
  const fraction = ((count % unit) + unit) % unit;
  const date = new Date(Number((count - fraction) / unit) * 1000);
  if (Number.isNaN(date.getTime())) return String(count);
  return `${date.toISOString().slice(0, -4)}${String(fraction).padStart(digits, '0')}Z`;
}

/** The library's own would round times to milliseconds, and long numbers in JSON. */
export const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (count) => timeOf(count, 3),
  timestampFromMicroseconds: (count) => timeOf(count, 6),
  timestampFromNanoseconds: (count) => timeOf(count, 9),
  dateFromDays: (days) => timeOf(BigInt(days) * 86_400n, 0).split('T')[0],
  jsonFromBytes(bytes) {
    const text = new TextDecoder().decode(bytes);
    return parseJson(text) ?? (text === 'null' ? null : text);
  },
};

/** Bytes of no stated type are text to older writers, and ids to others. */
function textOf(bytes: Uint8Array): string {
  const isText = isUtf8(bytes) && !bytes.some((byte) => byte < 9);
  return Buffer.from(bytes).toString(isText ? 'utf8' : 'hex');
}

/** A 32-bit 0.55 arrives as 0.550000011920929. */
function asWritten(single: number): number {
  const short = Number(single.toPrecision(7));
  return Math.fround(short) === single ? short : single;
}

function jsonOf(value: unknown, singles: boolean): Json {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return Number.isNaN(value) ? null : String(value);
    return singles && !Number.isInteger(value) ? asWritten(value) : value;
  }
  if (typeof value !== 'object' || value === null) return null;
  if (value instanceof Uint8Array) return textOf(value);
  if (Array.isArray(value)) return value.map((item) => jsonOf(item, singles));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, jsonOf(item, singles)]),
  );
}

function hasSingles({ element, children }: SchemaTree): boolean {
  return element.type === 'FLOAT' || children.some(hasSingles);
}

function signedOf(bytes: Uint8Array): bigint {
  return BigInt.asIntN(bytes.length * 8, BigInt(`0x0${Buffer.from(bytes).toString('hex')}`));
}

/**
 * How a column's cells become JSON. Warehouses store long ids as decimals, which the library would
 * round, so such a column loses that type in the schema and is read here.
 */
export function cellReader(column: SchemaTree): (cell: unknown) => Json {
  const { element } = column;
  const singles = hasSingles(column);
  const { converted_type: type, scale = 0, precision = 0 } = element;
  // The library would refuse the whole file for these, so their bytes are kept as they are.
  if (type === 'INTERVAL' || type === 'BSON') element.converted_type = undefined;
  if (type !== 'DECIMAL' || scale !== 0 || precision <= SURE_DIGITS)
    return (cell) => jsonOf(cell, singles);
  element.converted_type = undefined;
  return (cell) => jsonOf(cell instanceof Uint8Array ? signedOf(cell) : cell, false);
}
