import { RECORD_VALUES } from './limits.ts';

// Parsed, a value of two characters can take sixty bytes, so length alone does not bound memory.
// Every value follows a comma or an opening bracket, and those are counted without parsing.

const [QUOTE, COMMA, BRACKET, BACKSLASH, BRACE] = [34, 44, 91, 92, 123];

function passesCount(texts: string[], most: number, inStrings: boolean): boolean {
  let count = 0;
  for (const text of texts) {
    let quoted = false;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) quoted = !quoted && !inStrings;
      else if (quoted) at += code === BACKSLASH ? 1 : 0;
      else if ((code === COMMA || code === BRACKET || code === BRACE) && ++count > most)
        return true;
    }
  }
  return false;
}

export function hasTooManyValues(json: string, most = RECORD_VALUES): boolean {
  return json.length > most && passesCount([json], most, false);
}

/** Strings count too, because the JSON that they hold is parsed in turn. */
export function haveTooManyValuesInAll(texts: string[], most: number): boolean {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  return length > most && passesCount(texts, most, true);
}
