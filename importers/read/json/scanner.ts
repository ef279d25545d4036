import { hasTooManyValues } from '../../../shared/base/count-values.ts';
import { excerptOf, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { MEGABYTE, MOST_LEVELS, RECORD_BYTES } from '../../../shared/base/limits.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import type { Scanned, Surroundings } from '../values.ts';
import { isQuote, stringEnd, TOO_DEEP, UNFINISHED, valueEnd } from './extent.ts';
import { parseJson, parseRepaired, tooManyValues } from './parse.ts';
import {
  declaredWrapper,
  type DocumentShape,
  findWrapper,
  isTaskOfEvents,
  type Wrapper,
  WRAPPER_LOOKAHEAD,
} from './wrapper.ts';

export const EXCERPT_LENGTH = 200;
/** Enough text to tell what stands at an offset, and to quote it. */
const PEEK = 1024;

/** An object whose list of records is being read. */
interface OpenWrapper extends Pick<Wrapper, 'levels' | 'taskId'> {
  listsAround: number;
  around: Surroundings;
}

const SPACE = /[\s,;\0\x1a\x1e\u200b]/; // eslint-disable-line no-control-regex -- record separators and padding
const REMARK = /^(?:```|~~~|\/\/|#|\/\*.*\*\/\s*$)/;
const OPENS_RECORDS = /^\[[ \t]*(?:[{\]\n/]|\[\s*\{|$)/;
const OPENS_VALUES = /^\[\s*(?:"|(?:-?[\d.]+|null|true|false)\s*,)/;
/** Two objects on lines of their own, with no comma between them. */
const NEXT_RECORD = /\}[ \t]*\n\s*\{/;
const OPENS_JSON = /^\s*(?:[-\d"[{]|true|false|null)/;
const FIRST_KEY = /^\{\s*("[^"\n]*")/;

/**
 * Cuts text into records as it arrives. Each step either decides from the text alone or waits
 * for more, so the result never depends on where the chunks end.
 */
export class RecordScanner {
  /** Comment lines and code fences ignored. */
  remarks = 0;
  private text = '';
  private at = 0;
  private final = false;
  private paused = false;
  private waitFor = 0;
  private line = 1;
  private indent = 0;
  private lineStart = true;
  private found: Scanned[] = [];
  private objects = 0;
  private lists = 0;
  private openLists = 0;
  private readonly wrappers: OpenWrapper[] = [];
  /** The depths of lists at which a record has been met. No wrapper is looked for there again. */
  private readonly recordDepths = new Set<number>();
  /** Set while skipping a broken record: matches just before what follows it. */
  private resume: RegExp | undefined;
  private readonly longest: number;
  private readonly documents: DocumentShape[];

  constructor(longest = RECORD_BYTES, documents: DocumentShape[] = []) {
    this.documents = documents;
    this.longest = longest;
  }

  get unclosed(): boolean {
    return this.openLists > 0;
  }

  push(piece: string): Scanned[] {
    this.text += piece;
    // Waiting for twice the text keeps the rescanning of a long record linear.
    return this.text.length < this.waitFor ? [] : this.scan();
  }

  /** At the end of a line, with no more to come for now: waits only for a record that is unfinished. */
  pause(piece: string): Scanned[] {
    this.text += piece;
    this.paused = true;
    const found = this.scan();
    this.paused = false;
    return found;
  }

  end(): Scanned[] {
    this.final = true;
    return this.scan();
  }

  private scan(): Scanned[] {
    this.found = [];
    while (this.at < this.text.length && this.step());
    this.text = this.text.slice(this.at);
    this.at = 0;
    this.waitFor = Math.min(this.text.length * 2, this.longest + PEEK);
    return this.found;
  }

  private has(length: number): boolean {
    return this.final || this.text.length - this.at >= length;
  }

  private canPeek(): boolean {
    return this.has(PEEK) || (this.paused && !/^\[\s*$/.test(this.peek()));
  }

  /** At a pause, a record that runs into a further one would hold up all the lines after it. */
  private mayGoOn(end: number): boolean {
    return !this.paused || (end === UNFINISHED && !NEXT_RECORD.test(this.text.slice(this.at)));
  }

  private peek(length = PEEK): string {
    return this.text.slice(this.at, this.at + length);
  }

  private moveTo(end: number): true {
    const passed = this.text.slice(this.at, end);
    for (let at = passed.indexOf('\n'); at >= 0; at = passed.indexOf('\n', at + 1)) this.line++;
    this.at = end;
    this.lineStart = false;
    return true;
  }

  /** False when it needs more text. */
  private step(): boolean {
    if (this.resume) return this.passOver(this.resume);
    const character = this.text.charAt(this.at);
    if (character === '\n') {
      this.line++;
      this.indent = 0;
      this.lineStart = true;
    } else if (this.wrappers.at(-1)?.listsAround === this.openLists) return this.closeWrapper();
    else if (character !== '{' && SPACE.test(character)) {
      if (this.lineStart) this.indent++;
    } else if (!this.canPeek()) return false;
    else if (character === '{') return this.object();
    else if (character === '[' && this.opensList()) {
      if (this.openLists++ === 0) this.lists++;
      // The first record may share the bracket's line, and is indented by it.
      if (this.lineStart) this.indent++;
    } else if (character === ']' && this.openLists > 0) this.openLists--;
    else return this.other(character);
    this.at++;
    return true;
  }

  private opensList(): boolean {
    const start = this.peek();
    if (this.openLists > 0) return /^\[\s*\{/.test(start);
    return OPENS_RECORDS.test(start) || (this.objects === 0 && OPENS_VALUES.test(start));
  }

  private object(): boolean {
    const depth = this.openLists;
    if (!this.recordDepths.has(depth)) {
      const start = this.objectStart();
      if (start === undefined) return false;
      const declared = declaredWrapper(start, this.documents);
      const wrapper = declared ? declared.wrapper : findWrapper(start);
      if (wrapper && (depth === 0 || isTaskOfEvents(start, wrapper))) return this.enter(wrapper);
      this.recordDepths.add(depth);
    }
    if (this.lineStart && this.wholeLine()) return true;

    const end = this.extent();
    if (end === undefined) return false;
    if (end < 0) return this.broken(end);
    const text = this.text.slice(this.at, end);
    const strict = parseJson(text);
    const value = strict ?? parseRepaired(text);
    if (value !== undefined) this.accept(value, text, strict === undefined);
    else if (hasTooManyValues(text)) this.reject(tooManyValues(), text);
    // Two broken lines can balance each other around sound ones.
    else if (text.includes('\n{')) return this.broken(UNFINISHED);
    else this.reject(message('reading.not-json'), text);
    return this.moveTo(end);
  }

  /** The hot path: a line that is one object. */
  private wholeLine(): boolean {
    let end = this.text.indexOf('\n', this.at);
    if (this.text[end - 1] === ',') end--;
    if (end < 0 || this.text[end - 1] !== '}' || end - this.at > this.longest) return false;
    const text = this.text.slice(this.at, end);
    const value = parseJson(text);
    if (value === undefined) return false;
    this.accept(value, text, false);
    this.at = end;
    this.lineStart = false;
    return true;
  }

  private extent(inside = false): number | undefined {
    const limit = Math.min(this.text.length, this.at + this.longest);
    const end = valueEnd(this.text, this.at, limit, inside);
    return end === UNFINISHED && !this.has(this.longest + 1) && this.mayGoOn(end) ? undefined : end;
  }

  /** As much of the object, or of the rest of it, as is looked at for a list. Undefined: wait. */
  private objectStart(inside = false): string | undefined {
    const limit = Math.min(this.text.length, this.at + WRAPPER_LOOKAHEAD);
    const end = valueEnd(this.text, this.at, limit, inside);
    if (end < 0 && !this.has(WRAPPER_LOOKAHEAD) && this.mayGoOn(end)) return undefined;
    return this.peek(end < 0 ? WRAPPER_LOOKAHEAD : end - this.at);
  }

  private enter({ levels, taskId, listStart }: Wrapper): true {
    const around = { before: this.peek(listStart) };
    this.wrappers.push({ levels, taskId, around, listsAround: this.openLists++ });
    this.lists++;
    return this.moveTo(this.at + listStart);
  }

  /** Skips the rest of the innermost object, unless it holds a further list of steps. */
  private closeWrapper(): boolean {
    if (!this.canPeek()) return false;
    // A glance first, or an object of many lists would be read to its end after each.
    let next = findWrapper(this.peek(), -1);
    if (!next?.ofSteps) {
      const rest = this.objectStart(true);
      if (rest === undefined) return false;
      next = findWrapper(rest, -1);
    }
    const open = this.wrappers.at(-1)!;
    if (next?.ofSteps) {
      this.wrappers.pop();
      const taskId = next.taskId ?? (next.levels === 1 ? open.taskId : undefined);
      return this.enter({ ...next, taskId, levels: open.levels + next.levels - 1 });
    }
    const end = this.extent(true);
    if (end === undefined) return false;
    open.around.after =
      (open.around.after ?? '') + this.text.slice(this.at, Math.max(this.at, end));
    if (end < 0 || --open.levels === 0) this.wrappers.pop();
    return end < 0 || this.moveTo(end);
  }

  /** Reports the record, then looks for the next one from its start: it may have run into its neighbours. */
  private broken(cause: number): true {
    const start = this.peek();
    const tooLarge = cause === UNFINISHED && this.text.length - this.at > this.longest;
    let reason = message('reading.cut-off');
    if (tooLarge) reason = message('reading.too-large', { megabytes: this.longest / MEGABYTE });
    if (cause === TOO_DEEP) reason = message('reading.too-deep', { levels: MOST_LEVELS });

    const alone = this.lineStart && !/^\{[ \t]*\n/.test(start) && this.openLists === 0;
    const indent = Math.min(this.lineStart ? this.indent : 8, 100) + (alone ? 1 : 0);
    const next = [String.raw`(?=\n[ \t,]{0,${indent}}\{)`];
    if (this.openLists > 0) {
      next.push(
        String.raw`(?=\n[ \t]{0,${Math.max(0, Math.min(indent, this.indent) - 1)}}\](?![ \t]*,))`,
      );
      const firstKey = FIRST_KEY.exec(start)?.[1]?.replace(/[^\w"]/g, '.');
      const sharesLine = !this.lineStart || !start.includes('\n') || this.objects === 0;
      if (firstKey && sharesLine) next.push(String.raw`, ?(?=\{${firstKey.slice(0, 100)})`);
    } else next.push(String.raw`(?=\n\[\s{0,100}\{)`);
    // A line that cannot be the rest of this record has a fault of its own to report.
    if (alone) next.push(String.raw`(?=\n[ \t]{0,${indent - 1}}[^\s"'“‘,{}\]])`);
    this.resume = new RegExp(next.join('|'), 'g');
    this.reject(reason, start.slice(0, start.search(this.resume) >>> 0));
    return this.moveTo(this.at + 1);
  }

  private passOver(resume: RegExp): boolean {
    resume.lastIndex = this.at;
    const match = resume.exec(this.text);
    const settled = this.final ? this.text.length : this.text.length - PEEK;
    if (!match || (match.index > settled && !this.paused)) {
      this.moveTo(Math.max(this.at, settled));
      return false;
    }
    this.resume = undefined;
    return this.moveTo(match.index + match[0].length);
  }

  /** Whatever is not an object: one value of a list, or else the rest of the line. */
  private other(character: string): boolean {
    const start = this.peek();
    const line = start.split('\n', 1)[0] ?? '';
    const remark = REMARK.test(line);
    if (this.openLists > 0 && !remark) {
      let end: number | undefined = this.at + Math.max(1, line.search(/[,\]{]|$/));
      if (character === '[') end = this.extent();
      else if (isQuote(character)) end = this.at + stringEnd(start, 0, start.length);
      if (end === undefined) return false;
      if (end > this.at) {
        this.rejectOther(this.text.slice(this.at, end));
        return this.moveTo(end);
      }
    }
    if (remark) this.remarks++;
    else this.rejectOther(line);
    this.resume = /(?=\n)/g;
    return true;
  }

  private rejectOther(text: string): void {
    if (hasTooManyValues(text)) return this.reject(tooManyValues(), text);
    // A failed parse is slow, and a file may have millions of such lines.
    const isJson = OPENS_JSON.test(text) && parseJson(text) !== undefined;
    this.reject(message(isJson ? 'reading.not-object' : 'reading.not-json'), text);
  }

  private accept(value: Json, text: string, repaired: boolean): void {
    this.found.push({
      value: value as JsonObject,
      text,
      line: this.line,
      index: this.objects++,
      list: this.openLists > 0 ? this.lists : 0,
      wrapperTaskId: this.wrappers.at(-1)?.taskId,
      around: this.wrappers.at(-1)?.around,
      repaired,
    });
  }

  private reject(reason: Message, text: string): void {
    this.found.push({
      line: this.line,
      reason,
      excerpt: excerptOf(text.trimEnd(), EXCERPT_LENGTH),
    });
  }
}
