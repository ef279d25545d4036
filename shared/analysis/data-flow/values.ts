import { type Json, leavesOf } from '../../base/json.ts';
import { STEP_NAMES } from '../../base/step-names.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import { type Wanted, wantedFor } from './match.ts';
import { unescaped } from './occurrences.ts';

/** Something in a message or an argument that is worth tracing. */
export interface Value extends Wanted {
  /** As the step wrote it. */
  text: string;
  /** A date or a whole argument, which turns up in unrelated runs too often to count for much. */
  weak: boolean;
}

/** The rest of a huge message or argument is shown, but gives no edges. */
const LONGEST_READ = 200_000;
const MOST_VALUES = 500;

// Each starts only where a token does, so that a long run of letters is not read again and again.
const TOKENS = new RegExp(
  [
    String.raw`(?<url>\bhttps?://[^\s"'<>\\\`)\]，。；）]{1,1000})`,
    String.raw`(?<![\w.+-])(?<email>[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+)`,
    String.raw`(?<![\w-])(?<date>\d{4}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?/\d{4})(?:T[\d:.]+Z?)?(?![\w-])`,
    String.raw`(?<![\w:])\d\d?(?::\d\d)+`,
    String.raw`(?<![\w./~\\-])(?<path>(?:[A-Za-z]:\\|~?/)?[\w.@-]{1,100}(?:[/\\][\w.@-]{1,100}){1,40})`,
    String.raw`(?<![\w.])(?<number>[$€£¥￥]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?![\w]|-\w|\.\d)`,
    String.raw`(?<word>\w+(?:-\w+)*)`,
  ].join('|'),
  'g',
);

const FIRST_TOKEN = new RegExp(`^(?:${TOKENS.source})`);

function isId(word: string): boolean {
  if (word.length < 5 || word.length > 200) return false;
  if (/^[A-Z\d]{6}$/.test(word)) return /\d/.test(word);
  // “24-hour” and “100-page” are ordinary words.
  return /[A-Za-z]/.test(word) && /\d.*\d/.test(word) && !/^\d{1,4}(?:-[A-Za-z]+)+$/.test(word);
}

/** “and/or” is no path. */
function isPath(text: string): boolean {
  return /[A-Za-z]/.test(text) && /^(?:[A-Za-z]:\\|~?\/|\.\.?\/)|\.[A-Za-z]\w{0,7}$/.test(text);
}

function isTelling(number: string): boolean {
  if (/^\D/.test(number)) return /[1-9]/.test(number);
  const size = Number(number.replaceAll(',', ''));
  return !Number.isInteger(size) || (size >= 100 && !/^(?:19|20)\d\d$/.test(number));
}

function valueOf(text: string, weak = false): Value {
  return { ...wantedFor(text), text, weak };
}

function* valuesInText(written: string): Generator<Value> {
  const start = written.slice(0, LONGEST_READ);
  const text = (/\\u[\da-f]{4}/i.test(start) ? unescaped(start) : start).normalize('NFKC');
  for (const { groups } of text.matchAll(TOKENS)) {
    const { url, email, date, path, number, word } = groups!;
    const long = (url ?? path)?.replace(/(?<![.,;:!?*])[.,;:!?*]+$/, '');
    if (long && (url || isPath(long))) yield valueOf(long);
    else if (long)
      yield* long
        .split(/[/\\]/)
        .filter(isId)
        .map((id) => valueOf(id));
    else if (email) yield valueOf(email);
    else if (date) yield valueOf(date, true);
    else if (number && isTelling(number)) yield valueOf(number);
    else if (word && isId(word)) yield valueOf(word);
  }
}

/** The values in one argument, or in the text of a message. */
export function* valuesInLeaf(leaf: Json, isArgument: boolean): Generator<Value> {
  if (typeof leaf === 'number')
    yield* valuesInText(String(Math.abs(leaf))).map(() => valueOf(String(leaf)));
  if (typeof leaf !== 'string') return;
  const whole = leaf.trim();
  const found = valuesInText(leaf).take(MOST_VALUES).toArray();
  yield* found;
  if (!isArgument || whole.length < 3 || whole.length > 80) return;
  const value = valueOf(
    whole.includes('\\u') ? unescaped(whole) : whole,
    !/^[A-Z]{6}$/.test(whole),
  );
  if (!value.isNumber && !found.some(({ key }) => key === value.key)) yield value;
}

/** Each value once, in the order written. Keys give none. */
export function valuesIn(content: Json | undefined, isArgument: boolean): Value[] {
  const values = new Map<string, Value>();
  for (const leaf of leavesOf(content)) {
    for (const value of valuesInLeaf(leaf.value, isArgument))
      if (values.get(value.key)?.weak ?? true) values.set(value.key, value);
    if (values.size >= MOST_VALUES) break;
  }
  return [...values.values()];
}

const FILE_NAME = /^[\w-]+\.[A-Za-z]\w{0,4}$/;
const NAME_LIKE = /^[A-Z]{6}$/;

/** The keys of the ids, addresses and files that some content names. A file goes by its last part. */
export function namesIn(content: Json | undefined): Set<string> {
  const names = new Set<string>();
  for (const { value } of leavesOf(content).take(MOST_VALUES)) {
    const words = String(value)
      .slice(0, 2000)
      .split(/[^\w.@+-]+/);
    for (const word of words.map((written) => written.replace(/\.$/, '')))
      if (isIdentifier(word) || FILE_NAME.test(word) || NAME_LIKE.test(word))
        names.add(word.toLowerCase());
  }
  return names;
}

/** Whether the whole of a text is one id, e-mail address or URL. */
export function isIdentifier(text: string): boolean {
  if (text.length < 5 || !/[\d@:]/.test(text)) return false;
  const first = FIRST_TOKEN.exec(text);
  if (first?.[0] !== text) return false;
  const { url, email, word } = first.groups!;
  return Boolean(url ?? email) || /^\d{6,}$/.test(text) || (word !== undefined && isId(word));
}

/** It stands for earlier steps that the log does not hold. */
export function isGap({ role, name, parents }: LabelledStep): boolean {
  return role === 'placeholder' || (parents.length === 0 && name === STEP_NAMES.summary);
}
