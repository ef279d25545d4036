import type { Found } from '../steps/found.ts';

export const BREACHES = [
  'unconfirmed',
  'rejected',
  'unprepared',
  'unsourced',
  'excess',
  'forbidden',
] as const;

/** A call that breaks a check. `resource` is the other tool that the check names. */
export interface Breach extends Found {
  variant: (typeof BREACHES)[number];
  /** For `excess`: how many calls are allowed. */
  limit?: number;
  /** For `unsourced`: the call, and its argument by position at each depth, as keys may be secret. */
  argument?: { call: number; positions: number[] };
}

/** What a check makes of one task. */
export interface Checked {
  /** In task order. */
  breaches: Breach[];
  /** Some call could not be judged, since the log leaves out what the check needs. */
  untold: boolean;
}

/** For each call: its breach, `kept`, or `untold`. */
export type Answer = Breach | 'kept' | 'untold';
