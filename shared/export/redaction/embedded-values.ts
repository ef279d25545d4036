import { embeddedJson, type Json } from '../../base/json.ts';
import { searchable } from './decodings.ts';

/** `claimantName`, `claimant_name` and “Claimant name” are one field. */
export function fieldIdentity(key: string): string {
  return searchable(key).replace(/[ _-]/g, '');
}

/** The JSON that a string holds. A number too long to keep its digits, such as an id, becomes text. */
export function jsonInText(text: string): Json | undefined {
  return embeddedJson(text, 'as-text');
}

export interface KeyedValue {
  value: Json;
  start: number;
  end: number;
}

const QUOTED_KEY = /(\\{0,7}["'])([^"'\\\n]{1,80})\1\s{0,8}:\s{0,40}/g;
const OPENING_QUOTE = /\\{0,7}["']/y;
const BARE_VALUE = /[^\s,;}\]]*/y;

function closingQuote(text: string, quote: string, from: number): number {
  for (let at = text.indexOf(quote, from); at >= 0; at = text.indexOf(quote, at + 1)) {
    let escapes = 0;
    while (text[at - 1 - escapes] === '\\') escapes++;
    if (escapes % (2 * quote.length) === 0) return at;
  }
  return text.length;
}

function closingBracket(text: string, from: number): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const character = text[at]!;
    if (character === '\\') at++;
    else if (character === '"' || character === "'") at = closingQuote(text, character, at + 1);
    else if ('[{'.includes(character)) depth++;
    else if (']}'.includes(character) && --depth === 0) return at + 1;
  }
  return text.length;
}

function valueAt(text: string, start: number): KeyedValue {
  OPENING_QUOTE.lastIndex = BARE_VALUE.lastIndex = start;
  const quote = OPENING_QUOTE.exec(text)?.[0];
  if (quote) {
    const from = start + quote.length;
    const end = closingQuote(text, quote, from);
    const written = text.slice(from, end);
    const [value = written] = (jsonInText(`["${written}"]`) ?? []) as Json[];
    return { value, start: from, end };
  }
  const end = /[[{]/.test(text[start] ?? '')
    ? closingBracket(text, start)
    : start + BARE_VALUE.exec(text)![0].length;
  const written = text.slice(start, end);
  const [value = written] = (jsonInText(`[${written}]`) ?? []) as Json[];
  return { value, start, end };
}

/** Values under chosen keys in what only looks like JSON: amid prose, cut short, or printed by Python. */
export function* keyedValues(
  text: string,
  isChosen: (key: string) => boolean,
): Generator<KeyedValue & { key: string }> {
  let done = 0;
  for (const { 0: opening, 2: key, index } of text.matchAll(QUOTED_KEY)) {
    if (index < done || !isChosen(key!)) continue;
    const found = valueAt(text, index + opening.length);
    done = found.end;
    if (found.end > found.start && found.value !== null) yield { ...found, key: key! };
  }
}
