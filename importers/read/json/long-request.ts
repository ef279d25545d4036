import { BROKEN, stringEnd, UNFINISHED } from './extent.ts';

const PART_CHARACTERS = 4 * 1024 * 1024;
const LONGEST_OPENING = 1024 * 1024;
const LONGEST_STRING = 64 * 1024 * 1024;

/** The request, a resource and a scope, each from its `{` to its list, with what its spans need. */
const OPENINGS = [
  /^\s*\{\s*"(?:resource_?spans|batches)"\s*:\s*\[/i,
  /^\{\s*"resource"\s*:[^]*"(?:scope|instrumentation_?library)_?spans"\s*:\s*\[$/i,
  /^\{\s*"(?:scope|instrumentation_?library)"\s*:[^]*"spans"\s*:\s*\[$/i,
];

/**
 * An OTLP export may be one JSON object of any size. This closes it now and then between two spans,
 * and opens another with the same resource and scope, so that it is read a part at a time. It adds
 * no line break, and passes any other text on as it is.
 */
export class LongRequestCutter {
  private readonly partLength: number;
  private watching: boolean | undefined;
  /** From the start of a string that has yet to end. */
  private buffered = '';
  private waitFor = 0;
  private depth = 0;
  private sinceCut = 0;
  /** Of the lists that are open. Each stands for two levels of `depth`. */
  private readonly openings: string[] = [];
  /** The start of the object in the innermost of those lists. */
  private head = '';

  constructor(partLength = PART_CHARACTERS) {
    this.partLength = partLength;
  }

  push(piece: string): string {
    this.watching ??= OPENINGS[0]!.test(piece);
    if (!this.watching) return piece;
    const text = this.buffered + piece;
    // Waiting for twice the text keeps the rescanning of a long string linear.
    if (text.length < this.waitFor) {
      this.buffered = text;
      return '';
    }

    const marks = /["{}[\],]/g;
    let [passed, copied, noted, end] = ['', 0, 0, text.length];
    for (let mark; this.watching && (mark = marks.exec(text));) {
      const at = mark.index;
      const inList = this.depth === 2 * this.openings.length;
      if (mark[0] === '"') {
        marks.lastIndex = this.afterString(text, at);
        if (marks.lastIndex > at) continue;
        end = this.watching ? at : end;
        break;
      } else if (mark[0] === ',') {
        if (!inList || this.sinceCut + at - copied < this.partLength) continue;
        passed += text.slice(copied, at) + this.seam();
        [copied, this.sinceCut] = [at + 1, 0];
      } else if (mark[0] === '{') {
        if (inList) [this.head, noted] = ['', at];
        // A record at the start of a line means that the one before was broken off.
        if (this.depth++ > 0 && text[at - 1] === '\n') this.watching = false;
      } else if (mark[0] === '[') {
        if (this.depth++ === 2 * this.openings.length + 1) this.enter(text.slice(noted, at + 1));
      } else {
        if (inList) this.leave();
        this.watching = --this.depth > 0;
      }
    }
    if (this.head.length < LONGEST_OPENING) this.head += text.slice(noted, end);
    this.sinceCut += end - copied;
    this.buffered = text.slice(end);
    this.waitFor = 2 * this.buffered.length;
    return passed + text.slice(copied, end);
  }

  /** At the end of a line, where no string is open. */
  pause(): string {
    this.waitFor = 0;
    return this.push('');
  }

  end(): string {
    return this.buffered;
  }

  /** `start` itself if the string goes on in the next piece, or is broken. */
  private afterString(text: string, start: number): number {
    const end = stringEnd(text, start, text.length);
    if (end === BROKEN || (end === UNFINISHED && text.length - start > LONGEST_STRING))
      this.watching = false;
    return Math.max(start, end);
  }

  private enter(rest: string): void {
    const pattern = OPENINGS[this.openings.length];
    if (!pattern || this.head.length + rest.length >= LONGEST_OPENING) return;
    const opening = this.head + rest;
    if (pattern.test(opening)) this.openings.push(opening.replaceAll('\n', ' '));
  }

  private leave(): void {
    this.openings.pop();
    // What follows in the same object is no opening, whatever it looks like.
    this.head = ']';
  }

  private seam(): string {
    return ']}'.repeat(this.openings.length) + this.openings.join('');
  }
}
