import { ensure } from '../sets/maps.ts';
import { numbersIn, standsAlone, type Wanted } from './match.ts';

const PIECES = /[a-z\d]+|[^ -~]/g;
/** No key is longer than this, so an offset and a length fit in one number. */
const SPAN = 4096;

/** Looks for many values in one pass over a text, and finds what `matcherFor` would for each. */
export class ValueFinder {
  private readonly numbers = new Set<string>();
  private readonly texts = new Set<string>();
  /** By a value's longest word: where the value starts before that word, and how long it is. */
  private readonly shapes = new Map<string, Set<number>>();

  constructor(values: Iterable<Wanted>) {
    for (const { key, isNumber } of values) {
      if (isNumber) this.numbers.add(key);
      else if (key.length < SPAN && !this.texts.has(key)) this.addText(key);
    }
  }

  private addText(key: string): void {
    let longest: RegExpExecArray | undefined;
    for (const piece of key.matchAll(PIECES))
      if (piece[0].length > (longest?.[0].length ?? 0)) longest = piece;
    if (!longest) return;
    this.texts.add(key);
    ensure(this.shapes, longest[0], () => new Set<number>()).add(longest.index * SPAN + key.length);
  }

  /** The keys of the values that a folded text holds. */
  keysIn(text: string): Set<string> {
    const found = new Set<string>();
    if (this.numbers.size > 0 && /\d/.test(text))
      for (const { plain } of numbersIn(text)) if (this.numbers.has(plain)) found.add(plain);
    if (this.texts.size === 0) return found;
    PIECES.lastIndex = 0;
    for (let piece = PIECES.exec(text); piece; piece = PIECES.exec(text)) {
      const shapes = this.shapes.get(piece[0]);
      if (!shapes) continue;
      for (const shape of shapes) {
        const start = piece.index - Math.floor(shape / SPAN);
        const end = start + (shape % SPAN);
        const key = start >= 0 ? text.slice(start, end) : '';
        if (this.texts.has(key) && !found.has(key) && standsAlone(text, [start, end]))
          found.add(key);
      }
    }
    return found;
  }
}
