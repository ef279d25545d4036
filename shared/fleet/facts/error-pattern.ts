import { type Json, leavesOf } from '../../base/json.ts';
import { gistOf } from '../../base/text.ts';

/** One mark for every kind of value: a user may be “123456” in one message and “ann_li” in the next. */
const MASK = '…';
const LONGEST_PATTERN = 160;
const MOST_ARGUMENTS = 50;
const LONGEST_ARGUMENT = 200;

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}';
const WORD = String.raw`[\w\u00c0-\u024f]`;

/** Numbers that tell one error from another: a 404 is not a 500. */
const CODES = [
  String.raw`\b(?:HTTP(?:/[\d.]{1,3})?|[Ss]tatus|[Cc]ode|[Ee]rrno|[Ee]rror|status_code)[ :=]{1,3}(?:-?\d{1,3}|-32\d{3}|[A-Z]{1,4}-?\d{3,5})(?![\w-]|[.,]\d)`,
  String.raw`(?:状态码|错误码)[ :：]{0,2}\d{1,5}(?!\w)`,
  String.raw`(?<![\w.,$-])[45]\d\d(?= \(?(?:Bad|Unauth|Forbid|Not [AFI]|Method|Conflict|Unprocess|Too Many|Internal|Service|Gateway|Client|Server))`,
  String.raw`(?<![\w.])(?:\w+\.)*\w*(?:Error|Exception)\b`,
];

// Each starts only where a token does, and the text is one short line.
const VALUES = [
  String.raw`(?<!\w)(?:"[^"]*"|'[^']*'|\x60[^\x60']*[\x60'])(?!\w)|“[^“”]*”|‘[^‘’]*’|「[^「」]*」`,
  String.raw`(?<!\w)[a-z][a-z\d+]{1,15}://[^\s"'<>，。；）]*[^\s"'<>，。；）).,;:]`,
  String.raw`(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+`,
  String.raw`\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?(?:\d\d? ${MONTH}|${MONTH}\.? \d\d?(?:st|nd|rd|th)?)\b`,
  String.raw`\d{4}年\d\d?月(?:\d\d?日)?`,
  // A path has a root, or several folders; “and/or” has neither.
  String.raw`(?<![\w./\\~-])(?:(?:[A-Za-z]:|~|\.\.?)?[/\\]|[\w.-]+[/\\](?=[\w.@-]+[/\\.]\w))[\p{L}\w./\\@~-]*[\p{L}\w/]`,
  String.raw`(?<![\w.-])(?!e\.g\.|i\.e\.)[\w-]+(?:\.[\w-]+)*\.[a-z]{1,4}(?!\w|\(\D|\.\w)`,
  // Any token with a digit in it: numbers, amounts, ids, dates and times.
  String.raw`(?<!${WORD})[-+#$€£¥￥]{0,2}(?=[A-Za-z_\u00c0-\u024f-]{0,600}\d)${WORD}+(?:[-.,:/+]${WORD}+)*%?(?: [AP]M\b)?`,
];

const TOKENS = new RegExp(`(${CODES.join('|')})|${VALUES.join('|')}`, 'gu');
const SEVERAL = new RegExp(`${MASK}(?:[ ,，、:/-]*${MASK})+`, 'g');

function argumentsOf(input: Json | undefined): string[] {
  return leavesOf(input)
    .take(MOST_ARGUMENTS)
    .flatMap(({ value }) => (typeof value === 'string' ? [value] : []))
    .toArray();
}

/**
 * What the call itself supplied is a value, whatever it looks like. A plain word may be part of
 * the sentence, so it counts only at the end, after a colon, as in “no such table: albums”.
 */
function withoutArguments(message: string, input: Json | undefined): string {
  const supplied = argumentsOf(input);
  const joins = (letter = '') => /[\w./@-]/.test(letter);
  let text = message;
  for (const value of supplied.toSorted((a, b) => b.length - a.length)) {
    if (value.length < 2 || value.length > LONGEST_ARGUMENT || value.length >= text.length)
      continue;
    if (/^[A-Z]?[a-z]+$|^[\d\s]+$/.test(value)) continue;
    text = text.replaceAll(value, (found, at: number, whole: string) =>
      joins(whole[at - 1]) || /^[./@-]?\w/.test(whole.slice(at + found.length)) ? found : MASK,
    );
  }
  return text.replace(/(?<=\S \S+: )\w+(?=\.?$)/, (word) =>
    supplied.some((value) => value.slice(0, 4000).split(/\W/).includes(word)) ? MASK : word,
  );
}

/** An error's message with its values masked, so that errors of one kind read alike. */
export function errorPattern(message: string, input?: Json): string {
  const bare = message
    .replace(/^(?:(?:error|错误)\s?[:：]\s*)+(?=\D)/i, '')
    .replace(/^"([^"]*)"$/, '$1');
  const masked = withoutArguments(bare, input)
    .replace(TOKENS, (token, code: string | undefined, at: number, whole: string) => {
      // The keys of an object are all that tells it from another.
      const isKey =
        /^"\w+"$/.test(token) && /^[[{]/.test(whole) && whole[at + token.length] === ':';
      return code ?? (isKey && !/\d/.test(token) ? token : MASK);
    })
    .replace(SEVERAL, MASK)
    .replace(/[.。]$/, '');
  return gistOf(masked, LONGEST_PATTERN);
}

/** The patterns of failures with no text. They are stored and exported, so they never change. */
export const NO_ERROR_TEXT = {
  error: '(no error text)',
  timeout: '(timed out, no error text)',
} as const;
