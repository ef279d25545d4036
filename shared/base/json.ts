import { hasTooManyValues } from './count-values.ts';
import { MOST_LEVELS } from './limits.ts';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isTooDeep(value: Json | undefined, levelsLeft = MOST_LEVELS): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levelsLeft === 0) return true;
  if (Array.isArray(value)) return value.some((item) => isTooDeep(item, levelsLeft - 1));
  for (const key in value) if (isTooDeep(value[key], levelsLeft - 1)) return true;
  return false;
}

/** Text as it is, anything else as compact JSON. */
export function jsonToText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** For JSON that stays text: letters that it spells as `\uXXXX` are shown as themselves. */
export function withLetters(text: string): string {
  if (!/^\s*[[{]/.test(text)) return text;
  return text
    .replace(/\\\\|\\u(?!00[0-9])([\da-f]{4})/gi, (escape, code?: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : escape,
    )
    .toWellFormed();
}

/** The start of a value, for a message. It is a copy: a slice would keep a whole chunk of the file alive. */
export function excerptOf(value: Json, length = 60): string {
  const text = jsonToText(value);
  const start = text.length > length ? `${text.slice(0, length)}…` : text;
  return Array.from(start.toWellFormed()).join('');
}

/** The end of a number such as 1e999, which parses to Infinity and would be printed as null. */
export const LARGE_EXPONENT = /[eE]\+?\d\d\d+\s*(?:[,\]}]|$)/;

/**
 * The object or list that a string holds. Parsing would spoil a number of sixteen digits or more,
 * so such a string holds none, unless `longNumbers` asks for them as text.
 */
export function embeddedJson(text: string, longNumbers?: 'as-text'): Json | undefined {
  if (!/^\s*[[{]/.test(text) || !/[\]}]/.test(text.trimEnd().at(-1)!)) return undefined;
  const hasLong = /\d{16}/.test(text);
  if ((hasLong && !longNumbers) || hasTooManyValues(text)) return undefined;
  let spoilt = false;
  function keepDigits(_key: string, value: unknown, { source = '' } = {}): unknown {
    if (typeof value !== 'number' || (Number.isFinite(value) && !/^\d{16,}$/.test(source)))
      return value;
    spoilt = true;
    return source;
  }
  try {
    const reviver = hasLong || LARGE_EXPONENT.test(text) ? keepDigits : undefined;
    const value = JSON.parse(text, reviver) as Json;
    return isTooDeep(value) || (spoilt && !longNumbers) ? undefined : value;
  } catch {
    return undefined;
  }
}

export type Path = (string | number)[];

export interface Leaf {
  /** Keys, and indexes in lists from 0. */
  path: Path;
  value: string | number | boolean | null;
}

/** A string that holds an object or a list stands for it. */
export function opened(value: Json): Json {
  return typeof value === 'string' ? (embeddedJson(value, 'as-text') ?? value) : value;
}

/** The plain values inside a value, in the order written. */
export function* leavesOf(written: Json | undefined, path: Path = []): Generator<Leaf> {
  if (written === undefined) return;
  const value = opened(written);
  if (typeof value !== 'object' || value === null) yield { path, value };
  else if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* leavesOf(item, [...path, index]);
  else for (const [key, item] of Object.entries(value)) yield* leavesOf(item, [...path, key]);
}

/** Without list positions, as in `flights.flight_number`. */
export function pathName(path: Path): string {
  return path.filter((part) => typeof part === 'string').join('.');
}
