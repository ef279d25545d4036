import type { Settings } from '../../model/settings/settings.ts';
import type { Found, Quotes } from '../steps/found.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';

export interface RuleInput {
  /** In task order. */
  steps: readonly LabelledStep[];
  settings: Settings;
}

/** A rule that counts `calls` finds its loop at this one, which is all that a replay knows of it. */
export const REPEATS_IN_A_LOOP = 3;

/** Suspects are listed in this order. */
export const SUSPECT_TIERS = ['source', 'difference', 'claim', 'check', 'failure', 'loop'] as const;
export type SuspectTier = (typeof SUSPECT_TIERS)[number];

/** A rule other than laundering. Its findings never change a task's verdict. */
export interface RuleModule<Name extends string = string> {
  name: Name;
  find(input: RuleInput): Found[];
  /** Apart from `find`, since a redacted report must quote afresh: a shortened secret is not caught. */
  quote?(found: Found, steps: readonly LabelledStep[]): Quotes;
  /** Null for a rule that says nothing of how a task ended: it is shown, but nothing is ranked by it. */
  tier: SuspectTier | null;
  /** The suspect is the finding's source, not its step. */
  blamesSource?: true;
  /** Explanations tell it with the reviews. */
  concernsReview?: true;
}
