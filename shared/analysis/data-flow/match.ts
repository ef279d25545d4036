import { foldText } from '../../base/identity.ts';

export const LONGEST_VALUE = 2000;

/** Where a value stands in folded text. */
export type Span = [start: number, end: number];
export type Matcher = (folded: string) => Span | undefined;

export interface Snippet {
  before: string;
  match: string;
  after: string;
}

// Scripts that are written without spaces have no token edges to respect.
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Hangul}]`;
const WORD = String.raw`[[\p{L}\p{N}\p{M}]--${UNSPACED}]`;
const STARTS_IN_WORD = new RegExp(`^${WORD}`, 'v');
const ENDS_IN_WORD = new RegExp(`${WORD}$`, 'v');

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+(?!\d))(?:\.\d+(?!\d))?`;
const LONE_NUMBER = new RegExp(String.raw`^(-?)\p{Sc}? ?(-?(?!0\d)${DIGITS})$`, 'v');
// Dates and times are taken whole, so that 25 is not found in 2024-05-25.
const DATE_OR_TIME = String.raw`\d{4}[\-\/]\d\d?[\-\/]\d\d?|\d\d?\/\d\d?\/\d{4}|\d\d?(?::\d\d)+`;
const NUMBERS = new RegExp(
  String.raw`${DATE_OR_TIME}|(?<!${WORD}|\d\.)((?:-\p{Sc}?)?${DIGITS})(${WORD}+|(?:\.\d+)+)?`,
  'gv',
);

/** Kept as digits: as floating point, two long ids could be equal. */
function plainNumber(written: string): string {
  if (/^\d+$/.test(written)) return written;
  const digits = written.replace(/[^\d.-]/g, '');
  return digits.includes('.') ? digits.replace(/(?<!0)0+$/, '').replace(/\.$/, '') : digits;
}

/** Each number of a folded text, in the form in which two are equal by value. */
export function* numbersIn(text: string): Generator<{ plain: string; span: Span }> {
  for (const { 1: written, 2: tail, index } of text.matchAll(NUMBERS))
    if (written && !tail)
      yield { plain: plainNumber(written), span: [index, index + written.length] };
}

/** Whether a stretch of folded text is a whole token, and no part of a longer word or number. */
export function standsAlone(text: string, [start, end]: Span): boolean {
  const found = text.slice(start, end);
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 4)];
  const digitLast = /\d$/.test(found);
  return !(
    (ENDS_IN_WORD.test(before) && STARTS_IN_WORD.test(found)) ||
    (STARTS_IN_WORD.test(after) &&
      ENDS_IN_WORD.test(found) &&
      !(digitLast && /^t\d\d:/.test(after))) ||
    // “silva” is no word of “mohamed_silva_9265”.
    (/[a-z\d]_$/.test(before) && /^[a-z]/.test(found)) ||
    (/^_[a-z\d]/.test(after) && /[a-z]$/.test(found)) ||
    (/\d[.,]$/.test(before) && /^\d/.test(found)) ||
    (digitLast && /^(\.\d|,\d{3})/.test(after))
  );
}

/** What is looked for. Two values with one key are the same value. */
export interface Wanted {
  key: string;
  isNumber: boolean;
}

export function wantedFor(value: string): Wanted {
  // A line selected in a payload stands for its value.
  const folded = foldText(value)
    .replace(/^"[^"]*": ("[^"]+"|[^\s,]+),?$/, '$1')
    .replace(/^["“](.+)["”],?$/, '$1');
  const number = LONE_NUMBER.exec(folded);
  return { key: number ? plainNumber(number[1]! + number[2]!) : folded, isNumber: number !== null };
}

/** Finds whole tokens whatever their case or width, numbers by value, and Chinese anywhere. */
export function matcherFor(value: string): Matcher {
  const { key, isNumber } = wantedFor(value);
  if (key === '') return () => undefined;
  if (isNumber) return (text) => numbersIn(text).find(({ plain }) => plain === key)?.span;
  return (text) => {
    for (let at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1))
      if (standsAlone(text, [at, at + key.length])) return [at, at + key.length];
    return undefined;
  };
}

const CONTEXT = 48;

/** The text around a match, as the log wrote it. */
export function snippetOf(text: string, [foldedStart, foldedEnd]: Span): Snippet {
  // Folding changes lengths, so look for the shortest start of the text that folds to a length.
  function reaching(length: number): number {
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (foldText(text.slice(0, middle)).length >= length) high = middle;
      else low = middle + 1;
    }
    return low;
  }
  const [start, end] = [reaching(foldedStart + 1) - 1, reaching(foldedEnd)];
  const piece = (from: number, to: number) =>
    text
      .slice(Math.max(0, from), to)
      .replace(/\p{Cs}/gu, '')
      .replace(/\s+/g, ' ');
  return {
    before: (start > CONTEXT ? '…' : '') + piece(start - CONTEXT, start),
    match: piece(start, end),
    after: piece(end, end + CONTEXT) + (end + CONTEXT < text.length ? '…' : ''),
  };
}
