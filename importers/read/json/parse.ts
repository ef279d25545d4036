import { jsonrepair } from 'jsonrepair';
import { hasTooManyValues } from '../../../shared/base/count-values.ts';
import { isTooDeep, type Json, LARGE_EXPONENT } from '../../../shared/base/json.ts';
import { MOST_LEVELS, RECORD_VALUES } from '../../../shared/base/limits.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { stringEnd, valueEnd } from './extent.ts';

const LONGEST_REPAIR = 1024 * 1024;

const LONG_INTEGER = /[:,[]\s*-?\d{16,}(?:[.eE][\d.eE+-]*)?\s*[,\]}]/;

function isSpoiltByParsing(number: string): boolean {
  return /[.eE]/.test(number)
    ? !Number.isFinite(Number(number))
    : !Number.isSafeInteger(Number(number));
}

/** The text is valid JSON. Strings are skipped by hand: a pattern overflows its stack on long ones. */
function quoteLargeNumbers(text: string): string {
  const tokens = /"|-?\d[\d.eE+-]*/g;
  let quoted = '';
  let copied = 0;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    if (match[0] === '"') tokens.lastIndex = stringEnd(text, match.index, text.length);
    else if (isSpoiltByParsing(match[0])) {
      quoted += `${text.slice(copied, match.index)}"${match[0]}"`;
      copied = tokens.lastIndex;
    }
  }
  return quoted + text.slice(copied);
}

/** Nearly every value is: not too deep, and with no number that parsing may have spoilt. */
function isOrdinary(value: Json | undefined, levelsLeft = MOST_LEVELS): boolean {
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return true;
  if (levelsLeft === 0) return false;
  if (Array.isArray(value)) return value.every((item) => isOrdinary(item, levelsLeft - 1));
  for (const key in value) {
    const member = value[key];
    if (typeof member !== 'string' && !isOrdinary(member, levelsLeft - 1)) return false;
  }
  return true;
}

function parse(text: string, depth: 'limited' | 'any', mostValues?: number): Json | undefined {
  if (hasTooManyValues(text, mostValues)) return undefined;
  try {
    const value = JSON.parse(text) as Json;
    // Walking the value is several times quicker than searching the text.
    if (isOrdinary(value)) return value;
    if (depth === 'limited' && isTooDeep(value)) return undefined;
    const hasLarge = LONG_INTEGER.test(text) || LARGE_EXPONENT.test(text);
    return hasLarge ? (JSON.parse(quoteLargeNumbers(text)) as Json) : value;
  } catch {
    return undefined;
  }
}

export function tooManyValues(): Message {
  return message('reading.too-many-values', { most: RECORD_VALUES });
}

/**
 * Strict JSON, with integers past 2^53 and numbers such as 1e999 as text. Undefined if it is not
 * JSON, is too deep, or has too many values.
 */
export function parseJson(text: string): Json | undefined {
  return parse(text, 'limited');
}

const STRING_OR_COMMENT =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[“”][^“”]*[“”]|‘[^‘’]*’|\/\/.*|\/\*[^]*?\*\//g;
const BARE_KEY = /(?<=[{,\s])[\p{L}_$][\p{L}\d_$]*(?=\s*:)/gu;
const LITERAL =
  /\b(?:true|false|null|True|False|None|NaN|undefined)\b|-?Infinity|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
const GUESSWORK = /[^v{}[\]:,]|vv(?!:)|:[,:}\]]|\{v[,}]|(?<![:[]),v\}|\{[:,]|,:/;

/** True if only the punctuation is off. jsonrepair would also invent values and close what was cut off. */
function needsNoGuess(text: string): boolean {
  if (valueEnd(text, 0, text.length) !== text.length) return false;
  const skeleton = text
    .replace(STRING_OR_COMMENT, (token) => (token.startsWith('/') ? ' ' : '0 '))
    .replace(BARE_KEY, '0 ')
    .replace(LITERAL, '\0')
    .replace(/v/g, '?')
    .replaceAll('\0', 'v')
    .replace(/\s+/g, '');
  return !GUESSWORK.test(skeleton);
}

/** For JSON pasted from a document or printed by Python. */
export function parseRepaired(text: string): Json | undefined {
  try {
    return text.length <= LONGEST_REPAIR && needsNoGuess(text)
      ? parseJson(jsonrepair(text))
      : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the text of a record that splitting accepted. */
export function parseStored(text: string, mostValues?: number): Json | undefined {
  return parse(text, 'any', mostValues) ?? parseRepaired(text);
}
