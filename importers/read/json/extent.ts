import { MOST_LEVELS } from '../../../shared/base/limits.ts';

/** The text ran out first. */
export const UNFINISHED = -1;
export const BROKEN = -2;
export const TOO_DEEP = -3;

const CLOSING_QUOTES = new Map([
  ['"', '"'],
  ["'", "'"],
  ['“', '“”'],
  ['”', '“”'],
  ['‘', '’'],
]);
const WORD_CHARACTER = /\w/;

export function isQuote(character: string): boolean {
  return CLOSING_QUOTES.has(character);
}

/** Where the string that opens at `start` ends. No string spans lines, so a lost quote costs one line at most. */
export function stringEnd(text: string, start: number, limit: number): number {
  const closers = CLOSING_QUOTES.get(text.charAt(start)) ?? '"';
  const [one, other] = [closers.charCodeAt(0), closers.charCodeAt(closers.length - 1)];
  for (let at = start + 1; at < limit; at++) {
    const code = text.charCodeAt(at);
    if (code === one || code === other) return at + 1;
    if (code === 10) return BROKEN;
    if (code === 92 && text.charCodeAt(at + 1) !== 10) at++;
  }
  return UNFINISHED;
}

/** Where the comment that may open at `start` ends. */
function commentEnd(text: string, start: number, limit: number): number {
  if (start + 1 >= limit) return UNFINISHED;
  const closer = text[start + 1] === '/' ? '\n' : text[start + 1] === '*' ? '*/' : undefined;
  if (!closer) return start + 1;
  const found = text.indexOf(closer, start + 2);
  if (found < 0 || found + closer.length > limit) return UNFINISHED;
  // A comment that runs into a further record was never a comment.
  return closer === '*/' && text.slice(start, found).includes('\n{')
    ? BROKEN
    : found + closer.length;
}

/**
 * Where the object or array at `start` ends, by its brackets alone. It allows the quotes and
 * comments that can be repaired. With `inside`, it starts among the members of an open object.
 */
export function valueEnd(text: string, start: number, limit: number, inside = false): number {
  const closers = inside ? ['}'] : [];
  let previous = ':';
  for (let at = start; at < limit;) {
    const character = text.charAt(at);
    let next = at + 1;
    if (character === '{' || character === '[') {
      if (previous !== ':' && closers.at(-1) !== ']') return BROKEN;
      if (closers.push(character === '{' ? '}' : ']') > MOST_LEVELS) return TOO_DEEP;
    } else if (character === '}' || character === ']') {
      if (closers.pop() !== character) return BROKEN;
      if (closers.length === 0) return next;
    } else if (character === '/') {
      at = commentEnd(text, at, limit);
      if (at < 0) return at;
      continue;
    } else if (character <= ' ' || character === '\u00a0') {
      at = next;
      continue;
    } else if (isQuote(character)) {
      next = stringEnd(text, at, limit);
      if (next < 0) return next;
      if (next < limit && WORD_CHARACTER.test(text.charAt(next))) return BROKEN;
    }
    previous = character;
    at = next;
  }
  return UNFINISHED;
}
