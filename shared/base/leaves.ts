import { embeddedJson, type Json } from './json.ts';

export type Path = (string | number)[];

export interface Leaf {
  /** Keys, and indexes in lists from 0. */
  path: Path;
  value: string | number | boolean | null;
}

/** A string that holds an object or a list stands for it. */
export function opened(value: Json): Json {
  return typeof value === 'string' ? (embeddedJson(value, 'as-text') ?? value) : value;
}

/** The plain values inside a value, in the order written. */
export function* leavesOf(written: Json | undefined, path: Path = []): Generator<Leaf> {
  if (written === undefined) return;
  const value = opened(written);
  if (typeof value !== 'object' || value === null) yield { path, value };
  else if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* leavesOf(item, [...path, index]);
  else for (const [key, item] of Object.entries(value)) yield* leavesOf(item, [...path, key]);
}

/** Without list positions, as in `flights.flight_number`. */
export function pathName(path: Path): string {
  return path.filter((part) => typeof part === 'string').join('.');
}
