import { type Json, jsonToText, withLetters } from './json.ts';

/** The start of a value, on one line. */
export function gistOf(value: Json, length = 80): string {
  const text = withLetters(jsonToText(value).slice(0, length * 8))
    .slice(0, length * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return text.length > length
    ? `${text
        .slice(0, length - 1)
        .toWellFormed()
        .replace(/\uFFFD$/, '')}…`
    : text;
}
