import { foldText } from './identity.ts';
import { type Json, jsonToText, withLetters } from './json.ts';

const MOST_READ = 4000;
/** Chinese has no spaces, so each character stands for a word. */
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
const FIGURE = /(?:(?<![A-Za-z_])[A-Za-z_]+)?\d\w*(?:[.,:-]\d+)*/g;
const LIST_NUMBER = /^[^\S\n\r\u2028\u2029]*\d+[.)]\s/gm;

/** The words at the start of a value. */
export function wordsIn(value: Json | undefined): string[] {
  if (value === undefined) return [];
  return foldText(jsonToText(value).slice(0, MOST_READ)).match(WORD) ?? [];
}

/** Amounts and ids: what a rewording should leave as it was. */
export function figuresIn(text: string): string[] {
  const found = text.replace(LIST_NUMBER, '').match(FIGURE) ?? [];
  return found.map((figure) =>
    figure.replace(/^(\d+)(?:st|nd|rd|th)$/, '$1').replace(/,(?=\d{3}\b)|\.00$/g, ''),
  );
}

/** A date or time counts as said when its parts are, since each can be written many ways. */
export function partsOfFigure(figure: string): string[] {
  return figure.split(/[:-]/).map((part) => part.replace(/^0(?=\d)/, ''));
}

export function countShared<Item>(a: Iterable<Item>, b: ReadonlySet<Item>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return shared;
}

/** The share of all their members that both sets hold. */
export function overlap<Item>(a: ReadonlySet<Item>, b: ReadonlySet<Item>): number {
  const shared = countShared(a, b);
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash;
}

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
