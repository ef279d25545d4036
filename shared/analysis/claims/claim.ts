import type { Change } from './changes.ts';

/**
 * - `own`: “I've cancelled it”.
 * - `done`: “it has been successfully cancelled”.
 * - `state`: “it has been cancelled”, which may only report what a record says.
 * - `present`: “it is cancelled”, which nearly always does.
 */
export type Voice = 'own' | 'done' | 'state' | 'present';

export interface Wording {
  change: Change;
  voice: Voice;
}

/** A message's word that something was done. */
export interface Claim extends Wording {
  /** Without its Markdown. */
  sentence: string;
  /** The part of it that says what the claim is about: in “I cancelled A, but B has shipped”, not B. */
  part: string;
  /** It may speak of the message's own text, as in “I've added a table below”. */
  mayBeText: boolean;
}
