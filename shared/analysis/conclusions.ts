import type { Ruling } from '../model/ruling.ts';
import type { Finding, Rule } from './finding.ts';

/** Names a finding in a way that survives re-import and changed settings. */
export interface FindingKey {
  eventId: string;
  rule: Rule;
  /** The field or resource that it is about; empty when it has none. */
  field: string;
}

/** The part of the user's work that changes what the analysis says. */
export interface Conclusions {
  rulings: (FindingKey & Ruling)[];
  /** Whether the task ended well, overriding the log. */
  correct?: boolean;
}

export const NO_CONCLUSIONS: Conclusions = { rulings: [] };

export function keyOfFinding(finding: Finding, steps: readonly { id: string }[]): FindingKey {
  const field =
    'field' in finding ? finding.field : 'resource' in finding ? finding.resource : undefined;
  return { eventId: steps[finding.step]!.id, rule: finding.rule, field: field ?? '' };
}

export function findingKeyText({ eventId, rule, field }: FindingKey): string {
  return JSON.stringify([eventId, rule, field]);
}

/** Gives the function that sets a finding's `ruling`, where there is one for it. */
export function ruleOn(
  { rulings }: Conclusions,
  steps: readonly { id: string }[],
): (finding: Finding) => void {
  const byKey = new Map(rulings.map((ruling) => [findingKeyText(ruling), ruling]));
  return (finding) => {
    const ruling =
      byKey.size === 0 ? undefined : byKey.get(findingKeyText(keyOfFinding(finding, steps)));
    if (ruling) finding.ruling = { verdict: ruling.verdict, reason: ruling.reason };
  };
}
