import { foldText } from '../../base/identity.ts';
import { embeddedJson, isJsonObject, type Json, opened } from '../../base/json.ts';
import type { Citation, LogEvent } from '../../model/events/event.ts';
import { type Matcher, type Snippet, snippetOf } from './match.ts';

export type Part = 'input' | 'output' | 'evidence' | 'fields' | 'other';

/** A value, seen in one part of a step. */
export interface Occurrence extends Snippet {
  part: Part;
  /** The nearest key above it, in structured data. */
  key?: string;
}

type Content = Json | undefined;

export function cited(citations: Citation[] = []): Content[] {
  return citations.flatMap(({ text, id }) => [text, id]);
}

function partsOf(event: LogEvent): [Part, Content[]][] {
  const { review, alternatives = [] } = event;
  return [
    ['input', [event.input, review?.agentDecision]],
    ['output', [event.output, review?.decision]],
    ['evidence', [...cited(event.evidence), ...cited(event.counterEvidence)]],
    ['fields', [event.fields]],
    [
      'other',
      [
        event.caveats,
        alternatives.map(({ label }) => label),
        review?.reasonTag,
        event.writes,
        event.asserts,
        event.extra,
      ],
    ],
  ];
}

/** For JSON that cannot be parsed: cut short, set in prose, or with a number too long to keep. */
export function unescaped(text: string): string {
  return text.replace(
    /(?<!\\)\\+(?:u([\da-fA-F]{4})|(["/])|[nrt])/g,
    (_, code?: string, mark?: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (mark ?? ' '),
  );
}

function search(contents: Content[], matcher: Matcher) {
  const waiting: { value: Content; key?: string }[] = contents.map((value) => ({ value }));
  // The list grows as it is walked, so the shallowest match is the one found.
  for (const { value, key } of waiting) {
    if (value === undefined || value === null) continue;
    if (Array.isArray(value)) {
      for (const item of value) waiting.push({ value: item, key });
    } else if (typeof value === 'object') {
      for (const [name, item] of Object.entries(value))
        waiting.push({ value: item, key: name }, { value: name, key });
    } else {
      const written = String(value);
      const embedded = embeddedJson(written);
      if (embedded !== undefined) waiting.push({ value: embedded, key });
      for (const text of written.includes('\\') ? [written, unescaped(written)] : [written]) {
        const folded = foldText(text);
        const span = matcher(folded);
        // JSON's own text counts only for a piece of JSON, or [1,250] would hold 1250.
        if (span && (embedded === undefined || /["[{]/.test(folded.slice(...span))))
          return { text, span, key };
      }
    }
  }
  return undefined;
}

export function containsValue(event: LogEvent, matcher: Matcher): boolean {
  return partsOf(event).some(([, contents]) => search(contents, matcher));
}

/** One for each part of the event that holds the value. */
export function occurrencesIn(event: LogEvent, matcher: Matcher): Occurrence[] {
  return partsOf(event).flatMap(([part, contents]) => {
    const found = search(contents, matcher);
    if (!found) return [];
    const { text, span, key } = found;
    return { part, ...(key !== undefined && { key }), ...snippetOf(text, span) };
  });
}

/** Every key and value of some content as one folded text, in which no match can span two of them. */
export function foldedText(contents: Content[]): string {
  // The records of a list repeat their keys, and many of their values.
  const texts = new Set<string>();
  function add(value: Content): void {
    if (value === undefined || value === null) return;
    if (typeof value === 'string' && texts.has(value)) return;
    const inner = opened(value);
    if (Array.isArray(inner)) inner.forEach(add);
    else if (isJsonObject(inner))
      for (const key in inner) {
        if (!texts.has(key)) add(key);
        add(inner[key]);
      }
    else {
      const text = String(inner);
      texts.add(text);
      if (text.includes('\\')) texts.add(unescaped(text));
    }
  }
  contents.forEach(add);
  return foldText([...texts].join('\0'));
}
