import { ensure } from '../../base/maps.ts';
import type { Secret, SecretKind } from './redaction.ts';

/** Placeholders are data, like the log's own words: they read the same in every language. */
const LABELS: Record<SecretKind, string> = {
  email: 'email',
  phone: 'phone',
  card: 'card',
  'national-id': 'id',
  field: 'redacted',
  payload: 'payload',
};

const EXAMPLES_OF_A_KIND = 3;
const CONTEXT = 24;
const LONGEST_SHOWN = 60;

/** One removal in its context. It holds the secret, so it is for the preview alone. */
export interface Example {
  lead: string;
  before: string;
  after: string;
  trail: string;
}

export interface Removals {
  kind: SecretKind;
  /** Distinct values, and the places that contained them. */
  values: number;
  places: number;
  examples: Example[];
}

function exampleOf(text: string, start: number, end: number, after: string): Example {
  const shownEnd = Math.min(end, start + LONGEST_SHOWN);
  return {
    lead: (start > CONTEXT ? '…' : '') + text.slice(Math.max(0, start - CONTEXT), start),
    before: text.slice(start, shownEnd) + (shownEnd < end ? '…' : ''),
    after,
    trail: text.slice(end, end + CONTEXT) + (end + CONTEXT < text.length ? '…' : ''),
  };
}

/** Numbered in order of appearance, so that a number says nothing of the value behind it. */
export class Placeholders {
  private readonly kinds = new Map<SecretKind, Removals & { given: Map<string, string> }>();

  for({ kind, identity }: Secret, text: string, start = 0, end = text.length): string {
    const counts = ensure(this.kinds, kind, () => ({
      kind,
      values: 0,
      places: 0,
      examples: [] as Example[],
      given: new Map<string, string>(),
    }));
    counts.places++;
    return ensure(counts.given, identity, () => {
      const placeholder = `[${LABELS[kind]} ${++counts.values}]`;
      if (counts.values <= EXAMPLES_OF_A_KIND)
        counts.examples.push(exampleOf(text, start, end, placeholder));
      return placeholder;
    });
  }

  caught(): Removals[] {
    return [...this.kinds.values()].map(({ kind, values, places, examples }) => ({
      kind,
      values,
      places,
      examples,
    }));
  }
}
