import type { Ruling } from '../model/ruling.ts';
import { LAUNDERING_RULES, type LaunderingFinding } from './laundering/laundering-finding.ts';
import { OTHER_RULES, type OtherRule } from './rules/index.ts';
import type { Found, Quotes } from './steps/found.ts';
import type { Level } from './steps/levels.ts';

export type { OtherRule };

export const RULES = [...LAUNDERING_RULES, ...OTHER_RULES] as const;
export type Rule = (typeof RULES)[number];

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

/** How a step is drawn: laundering and taint come before its own level. */
export type StepState = 'laundering' | 'tainted' | Level;
