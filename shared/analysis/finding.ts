import type { Ruling } from './conclusions.ts';
import { OTHER_RULES, type OtherRule } from './rules/index.ts';
import type { Found, Quotes } from './rules/rule.ts';

export const LAUNDERING_RULES = ['inflated', 'stripped', 'caveat-dropped'] as const;
export type LaunderingRule = (typeof LAUNDERING_RULES)[number];

export type { OtherRule };

export const RULES = [...LAUNDERING_RULES, ...OTHER_RULES] as const;
export type Rule = (typeof RULES)[number];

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

export interface OtherFinding extends Found, Quotes {
  rule: OtherRule;
  ruling?: Ruling;
}

export type Finding = LaunderingFinding | OtherFinding;

export function isLaundering(finding: Finding): finding is LaunderingFinding {
  return 'reason' in finding;
}

export const VERDICTS = ['laundered', 'none-found', 'not-assessable'] as const;
export type Verdict = (typeof VERDICTS)[number];

export type Level = 'low' | 'medium' | 'high' | 'unstated';

/** How a step is drawn: laundering and taint come before its own level. */
export type StepState = 'laundering' | 'tainted' | Level;
