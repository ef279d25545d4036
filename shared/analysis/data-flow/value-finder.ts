import { ensure } from '../../base/maps.ts';
import { numbersIn, standsAlone, type Wanted } from './match.ts';

/** No key is longer than this, so an offset and a length fit in one number. */
const SPAN = 4096;

/**
 * Gives a hash of each run of small letters and digits, and of each other character past ASCII.
 * A string for every word of every result would take most of the time that a task needs to open.
 */
function eachWord(text: string, visit: (hash: number, start: number, end: number) => void): void {
  let [hash, start] = [0, -1];
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 0;
    if ((code >= 97 && code <= 122) || (code >= 48 && code <= 57)) {
      if (start < 0) start = index;
      hash = (Math.imul(hash, 131) + code) & 0x3fffffff;
      continue;
    }
    if (start >= 0) visit(hash, start, index);
    if (code > 126) visit(code, index, index + 1);
    hash = 0;
    start = -1;
  }
}

/** Looks for many values in one pass over a text, and finds what `matcherFor` would for each. */
export class ValueFinder {
  private readonly numbers = new Set<string>();
  private readonly texts = new Set<string>();
  /** By the hash of a value's longest word: where the value starts before that word, and how long it is. */
  private readonly shapes = new Map<number, Set<number>>();

  constructor(values: Iterable<Wanted>) {
    for (const { key, isNumber } of values) {
      if (isNumber) this.numbers.add(key);
      else if (key.length < SPAN && !this.texts.has(key)) this.addText(key);
    }
  }

  private addText(key: string): void {
    const longest = { hash: 0, start: 0, length: 0 };
    eachWord(key, (hash, start, end) => {
      if (end - start > longest.length)
        Object.assign(longest, { hash, start, length: end - start });
    });
    if (longest.length === 0) return;
    this.texts.add(key);
    ensure(this.shapes, longest.hash, () => new Set<number>()).add(
      longest.start * SPAN + key.length,
    );
  }

  /** The keys of the values that a folded text holds. */
  keysIn(text: string): Set<string> {
    const found = new Set<string>();
    if (this.numbers.size > 0 && /\d/.test(text))
      for (const { plain } of numbersIn(text)) if (this.numbers.has(plain)) found.add(plain);
    if (this.texts.size === 0) return found;
    eachWord(text, (hash, wordStart) => {
      const shapes = this.shapes.get(hash);
      if (!shapes) return;
      for (const shape of shapes) {
        const start = wordStart - Math.floor(shape / SPAN);
        const end = start + (shape % SPAN);
        const key = start >= 0 ? text.slice(start, end) : '';
        if (this.texts.has(key) && !found.has(key) && standsAlone(text, [start, end]))
          found.add(key);
      }
    });
    return found;
  }
}
