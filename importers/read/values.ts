import type { JsonObject } from '../../shared/base/json.ts';
import type { Message } from '../../shared/i18n/message.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';

/** One JSON object of a source. */
export interface SourceValue {
  value: JsonObject;
  text: string;
  line: number;
  /** Its index among the source's objects, from 0. */
  index: number;
  /** Which of the source's lists it stands in, from 1; 0 if in none. */
  list: number;
  /** The task that the object around its list names. */
  wrapperTaskId: string | undefined;
  around?: Surroundings;
  repaired: boolean;
}

/** The text of the object around a list, from its `{` to the list's `[`, and from the `]` to its end. */
export interface Surroundings {
  before: string;
  /** Set once the scanner has passed it. */
  after?: string;
}

export interface Unreadable {
  line: number;
  reason: Message;
  excerpt: string;
}

export type Scanned = SourceValue | Unreadable;

/** One pass over a source, from its start. */
export interface ValuePass {
  batches(): AsyncGenerator<Scanned[]>;
  /** After the last batch, and at each pause: what reading settled, what the user should know, and the comments ignored. */
  finish?(): { options?: ReadOptions; warnings: Message[]; remarks?: number };
}

/** An object that stands by itself in its source, as a row or a request does. */
export function loneValue(
  value: JsonObject,
  line: number,
  index: number,
  text = JSON.stringify(value),
): SourceValue {
  return { value, text, line, index, list: 0, wrapperTaskId: undefined, repaired: false };
}

/** Among the bytes of a source that grows, after a line break: give all that has come so far. */
export const PAUSE = new Uint8Array(0);

/** The same among its batches of values. Both are known by identity. */
export const PAUSED: Scanned[] = [];

/** What a source has grown by would change how its earlier records were read, so read it again. */
export class Outdated extends Error {}
