import { type Json, jsonToText, withLetters } from '../../base/json.ts';

/** Only this much of either end of a result is read, which bounds every search below. */
const LONGEST_READ = 4000;
const LONGEST_LINE = 600;

/** Where an error object keeps its words, best first. In text, so that Python's dicts count too. */
const MESSAGE_KEYS = [
  '(?:error_?)?(?:message|msg)',
  'detail|error_description|error|reason|stderr',
  'text|content|output|result',
].map(
  (keys) =>
    new RegExp(String.raw`(["'])(?:${keys})\1: ?(["'])((?:\\.|(?!\2)[^\\])+)(?:\2|\\?$)`, 'is'),
);
// eslint-disable-next-line no-control-regex
const DECORATION = /\u001b\[[\d;]{0,20}[a-z]|<\/?(?:tool_use_)?error>/gi;
const TRACEBACK = 'Traceback (most recent call last)';
const STACK_FRAME = /^at \S/;
const EXCEPTION = /^(?:\w+\.)*(?:[A-Z]\w*(?::|$))/;
/** It says only that there is an error; the cause is on a later line. */
const HEADING = /^(?:error:? ?)?(?:exit(?:ed with)? (?:code|status):? -?\d+\.?)?$|[:：]$/i;
const NAMES_A_FAULT =
  /error|exception|fail|fatal|denied|invalid|cannot|not found|no such|错误|失败/i;

function linesOf(text: string): string[] {
  return text
    .replace(DECORATION, '')
    .split(/[\r\n]/)
    .map((line) => line.slice(0, LONGEST_LINE).trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}

/** The message in an error object, after whatever introduces the object, such as a status code. */
function unwrapped(text: string): string {
  const start = text.search(/[[{]\s*(?:\{\s*)?["']/);
  if (start < 0 || text.lastIndexOf('\n', start) >= 0) return text;
  // An object in the middle of a sentence may be the request, whose text is no error message.
  const quoted = (start === 0 ? MESSAGE_KEYS : MESSAGE_KEYS.slice(0, -1))
    .map((keys) => keys.exec(text)?.[3])
    .find(Boolean);
  if (quoted === undefined) return start === 0 ? text.replace(/\s+/g, ' ') : text;
  const plain = quoted.replace(/\\(.)/g, (_, letter: string) =>
    letter === 'n' || letter === 'r' ? '\n' : letter === 't' ? ' ' : letter,
  );
  return text.slice(0, start) + plain;
}

/** The one line of a failed step's result that says what went wrong; empty if it has no words. */
export function errorMessage(error: Json): string {
  const whole = jsonToText(error);
  const text = unwrapped(withLetters(whole.slice(0, LONGEST_READ)));
  if (text.includes(TRACEBACK)) {
    const end = whole.length > LONGEST_READ ? whole.slice(-LONGEST_READ) : text;
    const raised = linesOf(end.replaceAll('\\n', '\n')).findLast((line) => EXCEPTION.test(line));
    if (raised) return raised;
  }
  const [first = '', ...later] = linesOf(text);
  if (NAMES_A_FAULT.test(first) && !HEADING.test(first)) return first;
  const cause = later.find((line) => NAMES_A_FAULT.test(line) && !STACK_FRAME.test(line));
  return cause ?? (HEADING.test(first) && later[0] ? `${first} ${later[0]}` : first);
}
