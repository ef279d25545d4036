import { add, highestNotIn, type IndexSet, sizeOf, spanFor, union } from '../../base/index-set.ts';
import type { Found } from '../steps/found.ts';
import { isCountingReview, isRejection, type LabelledStep } from '../steps/labelled-step.ts';
import type { RuleInput, RuleModule } from './rule.ts';

/** What lies upstream of a step. Steps are indexes in task order, and `NONE` is before them all. */
interface Upstream {
  review: number;
  decision: number;
  /** The latest decision that a counting review rests on; `UNREVIEWED` if there is no such review. */
  reviewedDecision: number;
  risky: IndexSet;
  /** The risky steps that a counting review rests on. */
  cleared: IndexSet;
}

const NONE = -1;
const UNREVIEWED = -2;

function isRisky({ riskTier }: LabelledStep): boolean {
  return riskTier === 'orange' || riskTier === 'red';
}

export const gateSkipped: RuleModule<'gate-skipped'> = {
  name: 'gate-skipped',
  tier: 'check',
  concernsReview: true,
  find: skippedGates,
};

function skippedGates({ steps }: RuleInput): Found[] {
  if (!steps.some((step) => step.kind === 'review' || isRisky(step))) return [];
  const span = spanFor(steps.length);
  const findings: Found[] = [];
  const passedOn: Upstream[] = [];

  steps.forEach((step, index) => {
    const upstream = merge(step.parents.map((parent) => passedOn[parent]!));
    const finding = step.kind === 'action' && skippedGate(steps, index, upstream, span);
    if (finding) findings.push(finding);

    if (isRisky(step)) upstream.risky = add(upstream.risky, index, span);
    if (step.kind === 'decision') upstream.decision = index;
    if (step.kind === 'review') upstream.review = index;
    if (isCountingReview(step)) {
      upstream.cleared = upstream.risky;
      upstream.reviewedDecision = upstream.decision;
    }
    passedOn.push(upstream);
  });
  return findings;
}

function merge(parents: Upstream[]): Upstream {
  const merged: Upstream = {
    review: NONE,
    decision: NONE,
    reviewedDecision: UNREVIEWED,
    risky: null,
    cleared: null,
  };
  for (const { review, decision, reviewedDecision, risky, cleared } of parents) {
    merged.review = Math.max(merged.review, review);
    merged.decision = Math.max(merged.decision, decision);
    merged.reviewedDecision = Math.max(merged.reviewedDecision, reviewedDecision);
    merged.risky = union(merged.risky, risky);
    merged.cleared = union(merged.cleared, cleared);
  }
  return merged;
}

function skippedGate(
  steps: readonly LabelledStep[],
  step: number,
  upstream: Upstream,
  span: number,
): Found | undefined {
  const { review, decision, reviewedDecision, risky, cleared } = upstream;
  if (review !== NONE && isRejection(steps[review]!))
    return { step, source: review, variant: 'rejected' };
  if (sizeOf(risky) > sizeOf(cleared))
    return { step, source: highestNotIn(risky, cleared, span), variant: 'risky_source' };
  if (!isRisky(steps[step]!) || reviewedDecision === decision) return undefined;
  return { step, source: decision === NONE ? null : decision, variant: 'risky_action' };
}
