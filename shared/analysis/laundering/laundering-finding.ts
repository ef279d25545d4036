import type { Ruling } from '../../model/ruling.ts';

export const LAUNDERING_RULES = ['inflated', 'stripped', 'caveat-dropped'] as const;

export type LaunderingRule = (typeof LAUNDERING_RULES)[number];

export type Reason = 'off-topic' | 'failed' | 'unverified' | 'nudged' | 'recycled' | 'none';

/** Steps are named by their position in task order. */
export interface LaunderingFinding {
  rule: LaunderingRule;
  step: number;
  source: number;
  from: number | null;
  to: number | null;
  reason: Reason;
  /** The last commit that rests on it while its doubt is still open. */
  commit: number | null;
  ruling?: Ruling;
}
