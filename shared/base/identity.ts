import { embeddedJson, isJsonObject, type Json } from './json.ts';

const PLAIN = /^[ -~]*$/;

/** NFKC, case folding and collapsed white space. */
export function foldText(text: string): string {
  // Going through upper case folds ß and final sigma too.
  const folded = PLAIN.test(text)
    ? text.toLowerCase()
    : text.normalize('NFKC').toUpperCase().toLowerCase();
  return folded.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Two values match when their identities are equal. JSON held in a string counts as that JSON. */
export function identityOf(value: Json): string {
  if (typeof value !== 'string') return sortedJson(value);
  const embedded = embeddedIdentity(value);
  return embedded ?? foldText(value);
}

function embeddedIdentity(text: string): string | undefined {
  const embedded = embeddedJson(text);
  try {
    return embedded === undefined ? undefined : sortedJson(embedded);
  } catch {
    // Nested too deeply to walk, so it is compared as text.
    return undefined;
  }
}

function sortedJson(value: Json): string {
  if (typeof value === 'string') return JSON.stringify(foldText(value));
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => sortedJson(item)).join(',')}]`;
  const entries = Object.keys(value).map(
    (key) => `${JSON.stringify(foldText(key))}:${sortedJson(value[key] ?? null)}`,
  );
  return `{${entries.sort().join(',')}}`;
}

/** Recorded, and holding nothing. */
export function isEmptyOutput(output: Json | undefined): boolean {
  if (typeof output === 'string') return /^(|\[\]|\{\})$/.test(output);
  if (Array.isArray(output)) return output.length === 0;
  return isJsonObject(output) && Object.keys(output).length === 0;
}
