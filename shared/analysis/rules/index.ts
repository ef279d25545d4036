import type { Found, Quotes } from '../steps/found.ts';
import { checkFailed } from './check-failed.ts';
import { fieldChanged } from './field-changed.ts';
import { fieldDropped } from './field-dropped.ts';
import { gateSkipped } from './gate-skipped.ts';
import { retryLoop } from './retry-loop.ts';
import { reviewTimeout } from './review-timeout.ts';
import { rubberStamp } from './rubber-stamp.ts';
import type { RuleInput, RuleModule } from './rule.ts';
import { stalled } from './stalled.ts';
import { unassertedWrite } from './unasserted-write.ts';
import { unbackedClaim } from './unbacked-claim.ts';
import { unsourcedValue } from './unsourced-value.ts';

/** A step's findings stand in this order. */
const MODULES = [
  fieldChanged,
  fieldDropped,
  gateSkipped,
  rubberStamp,
  reviewTimeout,
  retryLoop,
  unassertedWrite,
  unbackedClaim,
  checkFailed,
  stalled,
  unsourcedValue,
] as const;

export type OtherRule = (typeof MODULES)[number]['name'];

export const OTHER_RULES: readonly OtherRule[] = MODULES.map(({ name }) => name);

export function ruleNamed(rule: OtherRule): RuleModule {
  return MODULES.find(({ name }) => name === rule)!;
}

/** A wrapper that repeats the step inside it has no findings of its own. */
export function applyRules(
  input: RuleInput,
  rules: readonly RuleModule<OtherRule>[] = MODULES,
): (Found & Quotes & { rule: OtherRule })[] {
  return rules.flatMap((rule) =>
    rule
      .find(input)
      .filter(({ step }) => !input.steps[step]!.echo)
      .map((found) => ({ rule: rule.name, ...found, ...rule.quote?.(found, input.steps) })),
  );
}
