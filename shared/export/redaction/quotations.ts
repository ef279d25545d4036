import { ensure } from '../../base/maps.ts';
import type { Secret, SecretMatch } from './redaction.ts';

/** Longer values are sought in pieces of this length, which bounds the work at each character. */
const PIECE = 32;
/** One character alone would be found everywhere. */
const SHORTEST = 2;
/** A shorter word counts only when it stands alone: “Li” is not in “line”. */
export const SHORTEST_WITHIN_A_WORD = 5;
/** So many letters in a row are no accident, wherever the words are divided. */
const SHORTEST_ACROSS_WORDS = 8;
const SLICE = 8192;

/** All but letters and digits. A surrogate counts as a letter, so that a text can be walked by index. */
const JOINER = /[^\p{L}\p{N}\p{Cs}\u{10000}-\u{10ffff}]/u;
/** Without its signs, it would be another word or number: “U.S.” is not “us”, nor 12.5 125. */
const NEEDS_ITS_SIGNS = /^(?:[a-z\d]{0,3}|\d{0,6})$/;

/** A slice at a time, since the words take many times the room of the text. */
function lettersOf(text: string): string {
  const slices: string[] = [];
  for (let at = 0; at < text.length; at += SLICE)
    slices.push(
      text
        .slice(at, at + SLICE)
        .split(JOINER)
        .join(''),
    );
  return slices.join('');
}

const wordsIn = (text: string) => text.split(JOINER).filter(Boolean).join(' ');

function runsOn(text: string, { start, end }: SecretMatch, alike: RegExp): boolean {
  return [start, end].some(
    (edge) => alike.test(text[edge - 1] ?? '') && alike.test(text[edge] ?? ''),
  );
}

/** `sought` is what was found there. */
function standsAlone(text: string, match: SecretMatch, sought: string): boolean {
  if (sought.length >= PIECE) return true;
  if (runsOn(text, match, /\d/) && !/\p{L}/u.test(sought)) return false;
  return sought.length >= SHORTEST_WITHIN_A_WORD || !runsOn(text, match, /[a-z]/);
}

/** Finds known values letter for letter, in time linear in the text, and in order of their starts. */
class Pieces {
  private readonly wholes = new Map<string, Secret>();
  private readonly pieces = new Map<string, Secret>();
  private readonly lengthsByOpening = new Map<string, Set<number>>();

  get isEmpty(): boolean {
    return this.wholes.size === 0;
  }

  add(text: string, secret: Secret): void {
    if (text.length < SHORTEST || this.wholes.has(text)) return;
    this.wholes.set(text, secret);
    for (let start = 0; start < text.length; start += PIECE) {
      const from = Math.max(0, Math.min(start, text.length - PIECE));
      const piece = text.slice(from, from + PIECE);
      ensure(this.pieces, piece, () => secret);
      ensure(this.lengthsByOpening, piece.slice(0, SHORTEST), () => new Set()).add(piece.length);
    }
  }

  *matches(text: string): Generator<SecretMatch> {
    if (this.isEmpty) return;
    const whole = this.wholes.get(text);
    if (whole) return yield { ...whole, start: 0, end: text.length };
    for (let start = 0; start < text.length; start++) {
      const lengths = this.lengthsByOpening.get(text.slice(start, start + SHORTEST));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        const secret = end <= text.length && this.pieces.get(text.slice(start, end));
        if (secret) yield { ...secret, start, end };
      }
    }
  }
}

/** Finds known values in other text, whatever joins their words. All text here is searchable. */
export class Quotations {
  private readonly asWritten = new Pieces();
  private readonly withoutJoiners = new Pieces();
  /** How the short values divide into words. */
  private readonly divisions = new Set<string>();

  add(text: string, secret: Secret): void {
    this.addAsWritten(text, secret);
    this.addRejoined(text, secret);
  }

  addRejoined(text: string, secret: Secret): void {
    const letters = lettersOf(text);
    if (NEEDS_ITS_SIGNS.test(letters)) return;
    this.withoutJoiners.add(letters, secret);
    if (letters.length < SHORTEST_ACROSS_WORDS) this.divisions.add(wordsIn(text));
  }

  addAsWritten(text: string, secret: Secret): void {
    this.asWritten.add(text, secret);
  }

  *matches(text: string): Generator<SecretMatch> {
    for (const match of this.asWritten.matches(text))
      if (standsAlone(text, match, text.slice(match.start, match.end))) yield match;
    if (!this.withoutJoiners.isEmpty) yield* this.rejoined(text);
  }

  private *rejoined(text: string): Generator<SecretMatch> {
    const letters = lettersOf(text);
    /** The index in `text` of the letter that comes `count` letters after the one at `index`. */
    function onwards(index: number, count: number): number {
      while (count > 0) if (!JOINER.test(text[++index]!)) count--;
      return index;
    }
    let [letter, index] = [-1, -1];
    let lastPiece: { found: SecretMatch; end: number } | undefined;
    for (const found of this.withoutJoiners.matches(letters)) {
      [letter, index] = [found.start, onwards(index, found.start - letter)];
      const sought = letters.slice(found.start, found.end);
      const match = { ...found, start: index, end: onwards(index, sought.length - 1) + 1 };
      if (sought.length === PIECE) {
        // What joins two pieces of one value goes with them.
        if (lastPiece?.found.end === found.start && lastPiece.found.identity === found.identity)
          match.start = lastPiece.end;
        lastPiece = { found, end: match.end };
      }
      if (standsAlone(text, match, sought) && !this.isAccident(text, match, sought)) yield match;
    }
  }

  /** A few letters may meet across other words, as “Andi” does in “and I”. */
  private isAccident(text: string, match: SecretMatch, sought: string): boolean {
    if (sought.length >= SHORTEST_ACROSS_WORDS || !/[a-z]/.test(sought)) return false;
    const words = wordsIn(text.slice(match.start, match.end));
    if (words === sought || this.divisions.has(words)) return false;
    return sought.length < SHORTEST_WITHIN_A_WORD || runsOn(text, match, /[a-z]/);
  }
}
