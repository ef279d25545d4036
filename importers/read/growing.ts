import type { Scanned } from './json/scanner.ts';

/** Among the bytes of a source that grows, after a line break: give all that has come so far. */
export const PAUSE = new Uint8Array(0);

/** The same among its batches of values. Both are known by identity. */
export const PAUSED: Scanned[] = [];

/** What a source has grown by would change how its earlier records were read, so read it again. */
export class Outdated extends Error {}
