import { standsAlone } from '../../analysis/data-flow/match.ts';
import { type Json, jsonToText, leavesOf } from '../../base/json.ts';

/** Spacing, quotation marks, and Markdown's emphasis at the edge of a word: copying loses or adds them. */
const LAYOUT =
  /[\s"`“”]|(?<![\p{L}\p{N}*_])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_])[*_]{1,3}(?![\p{L}\p{N}*_])/gu;
const BOLD = /(?<![\p{L}\p{N}])\*\*(?=\S)|(?<=\S)\*\*(?![\p{L}\p{N}])/gu;

const bare = (text: string) => text.replace(LAYOUT, '');

/** Every letter keeps its length, so that offsets still hold. */
const folded = (text: string) =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/\p{Lu}/gu, (letter) => (letter === 'İ' ? letter : letter.toLowerCase()));

/** Turns offsets in `bare(text)`, asked in rising order, into offsets in `text`. */
function offsetsIn(text: string): (offset: number) => number {
  const dropped = text.matchAll(LAYOUT);
  let [next, shift] = [dropped.next().value, 0];
  return (offset) => {
    for (; next && next.index <= offset + shift; next = dropped.next().value)
      shift += next[0].length;
    return offset + shift;
  };
}

/** “$10” is not in “$105”, “50” in “-50”, “refundable” in “non-refundable”, nor “can” in “can't”. */
function isWhole(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
  const first = text.charAt(start);
  const isJoined = /[\d\p{Sc}]/u.test(first)
    ? /[-−]$/.test(before)
    : /\p{L}-$/u.test(before) && /\p{L}/u.test(first);
  return !isJoined && after !== "'t" && standsAlone(text, [start, end]);
}

/** A passage of JSON may begin or end inside a string, whose quotation mark it then needs. */
function withPairedQuotes(text: string, start: number, end: number): string {
  const passage = text.slice(start, end);
  if (!passage.includes('"')) return passage;
  return text.slice(start - Number(text[start - 1] === '"'), end + Number(text[end] === '"'));
}

function findIn(text: string, quote: string): string | undefined {
  const lower = folded(text);
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1))
    if (isWhole(lower, at, at + quote.length)) return quote;

  const [searched, wanted] = [folded(bare(text)), folded(bare(quote))];
  const [startOf, endOf] = [offsetsIn(text), offsetsIn(text)];
  for (let at = searched.indexOf(wanted); at >= 0; at = searched.indexOf(wanted, at + 1)) {
    const [start, end] = [startOf(at), endOf(at + wanted.length - 1) + 1];
    if (isWhole(lower, start, end)) return withPairedQuotes(text, start, end).replace(BOLD, '');
  }
  return undefined;
}

/** A model reads text inside JSON, and may copy its escapes with it. */
function unescaped(quote: string): string {
  try {
    return JSON.parse(`"${quote.replace(/\\?"/g, '\\"')}"`) as string;
  } catch {
    return quote;
  }
}

function* textsIn(values: readonly Json[]): Generator<string> {
  for (const value of values) {
    yield jsonToText(value);
    // Only one that JSON escapes reads otherwise by itself.
    for (const { value: leaf } of leavesOf(value))
      if (typeof leaf === 'string' && leaf !== value && /["\\\n\r\t]/.test(leaf)) yield leaf;
  }
}

/** The passage that a quotation stands for, in the log's own words and on one line. */
export function findQuotation(values: readonly Json[], written: string): string | undefined {
  const quote = written
    .normalize()
    .trim()
    .replace(/^(?:…|\.\.\.)|(?:…|\.\.\.)$/g, '')
    .trim();
  if (!/[\p{L}\p{N}]/u.test(quote) && !/^(?:\[\]|\{\})$/.test(quote)) return undefined;
  const readings = new Set([quote, unescaped(quote)].filter((one) => bare(one) !== ''));
  for (const text of textsIn(values))
    for (const reading of readings) {
      const passage = findIn(text.normalize(), reading);
      if (passage !== undefined)
        return passage.replace(/\s+/g, ' ').slice(0, 2 * written.length + 20);
    }
  return undefined;
}
