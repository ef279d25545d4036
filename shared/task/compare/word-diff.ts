import { diffArrays } from 'diff';
import type { LogEvent } from '../../model/events/event.ts';
import { isJsonObject, type Json } from '../../base/json.ts';
import type { Side } from './compare.ts';

const PARTS = ['input', 'output', 'field', 'evidence', 'caveats', 'review'] as const;

export interface Passage {
  text: string;
  changed: boolean;
}

export interface PartDiff extends Partial<Record<Side, Passage[]>> {
  part: (typeof PARTS)[number];
  /** Too long or too unlike for its words to be marked. */
  unmarked: boolean;
}

const MOST_EDITS = 1500;
const MOST_CHARACTERS = 100_000;
const TOKEN = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+|\s+|./gsu;

/** With keys sorted, so that their order shows as no difference. */
function written(value: Json | undefined): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  const sorted = (_key: string, inner: Json) =>
    isJsonObject(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return JSON.stringify(value, sorted, 2);
}

function textOf(event: LogEvent | undefined, part: PartDiff['part']): string | undefined {
  if (part === 'evidence')
    return event?.evidence?.map(({ id, text }) => [id, text].filter(Boolean).join(': ')).join('\n');
  if (part === 'caveats') return event?.caveats?.join('\n');
  if (part === 'review') return written(event?.review && { ...event.review });
  return written(event?.[part === 'field' ? 'fields' : part]);
}

function diffPart(part: PartDiff['part'], a?: string, b?: string): PartDiff {
  const whole = (text?: string) => (text === undefined ? undefined : [{ text, changed: false }]);
  const both = a !== undefined && b !== undefined;
  const changes =
    both && a.length + b.length <= MOST_CHARACTERS
      ? diffArrays<string>(a.match(TOKEN) ?? [], b.match(TOKEN) ?? [], {
          maxEditLength: MOST_EDITS,
        })
      : undefined;
  if (!changes) return { part, left: whole(a), right: whole(b), unmarked: both && a !== b };
  const without = (absent: 'added' | 'removed') =>
    changes
      .filter((change) => !change[absent])
      .map(({ value, added, removed }) => ({ text: value.join(''), changed: added || removed }));
  return { part, left: without('added'), right: without('removed'), unmarked: false };
}

/** All that either step holds, with the words that only one has marked. */
export function diffSteps(left?: LogEvent, right?: LogEvent): PartDiff[] {
  return PARTS.map((part) => diffPart(part, textOf(left, part), textOf(right, part))).filter(
    (diff) => diff.left ?? diff.right,
  );
}
