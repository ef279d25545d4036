import { excerptOf } from '../../base/json.ts';
import type { Message } from '../../i18n/message.ts';

// What a report says of a file must stay small, whatever the file holds.

const MOST_SKIPPED_TYPES = 20;
export const OTHER_TYPES = '…';

/** With each text that it quotes cut to `length`. */
export function shortened({ key, values }: Message, length: number): Message {
  if (!values) return { key };
  const entries = Object.entries(values).map(
    ([name, value]) =>
      [
        name,
        typeof value === 'string' && value.length > length ? excerptOf(value, length) : value,
      ] as const,
  );
  return { key, values: Object.fromEntries(entries) };
}

/** The first types are counted by name, and the others together. */
export function countSkipped(skipped: Map<string, number>, type: string, count = 1): void {
  const own = skipped.has(type) ? type : excerptOf(type);
  const name = skipped.has(own) || skipped.size < MOST_SKIPPED_TYPES ? own : OTHER_TYPES;
  skipped.set(name, (skipped.get(name) ?? 0) + count);
}
