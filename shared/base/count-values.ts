import { RECORD_VALUES } from './limits.ts';

// Parsed, a value of two characters can take sixty bytes, so length alone does not bound memory.
// Every value follows a comma or an opening bracket, and those are counted without parsing.

const [QUOTE, COMMA, BRACKET, BACKSLASH, BRACE] = [34, 44, 91, 92, 123];

export function hasTooManyValues(json: string, most = RECORD_VALUES): boolean {
  if (json.length <= most) return false;
  let [count, quoted] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) quoted = !quoted;
    else if (quoted) at += code === BACKSLASH ? 1 : 0;
    else if ((code === COMMA || code === BRACKET || code === BRACE) && ++count > most) return true;
  }
  return false;
}

/** Strings count too, because the JSON that they hold is parsed in turn. */
export function countValuesIn(text: string): number {
  let count = 0;
  for (const mark of [',', '[', '{'])
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}
