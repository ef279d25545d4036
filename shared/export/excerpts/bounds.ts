// An excerpt is a bounded part of a workspace, as JSON for a model to read. Its keys are public.
import { z } from 'zod';
import { type Passage, passageOf } from '../../task/transcript/passage.ts';

/** In characters of JSON: under 10,000 tokens of English. */
export const PAGE_SIZE = 30_000;

export const sizeOf = (value: unknown) => JSON.stringify(value).length;

/** The start of a text, in about `size` characters once JSON has escaped it. */
export function startOf(text: string, size: number): Passage {
  let passage = passageOf(text, size);
  while (sizeOf(passage.text) > 1.25 * size + 2)
    passage = passageOf(text, Math.floor(passage.text.length * 0.75));
  return passage;
}

/** The first items that fit, and at least one. `isAll` is false if any was left. */
export function fitting<Item>(items: Iterable<Item>, room = PAGE_SIZE) {
  const taken: Item[] = [];
  for (const item of items) {
    room -= sizeOf(item) + 1;
    if (room < 0 && taken.length > 0) return { taken, isAll: false };
    taken.push(item);
  }
  return { taken, isAll: true };
}

export const offsetSchema = z.int().min(0).default(0).describe('From `next_offset`.');

export const nextOffsetSchema = z
  .int()
  .nullable()
  .describe('Pass it as `offset` to go on. Null at the end.');

export function pageOf<Item>(items: Iterable<Item>, offset: number, total: number) {
  const { taken } = fitting(items);
  const next = offset + taken.length;
  return { items: taken, next_offset: next < total && taken.length > 0 ? next : null };
}
