import { identityOf } from '../../base/identity.ts';
import { isCommit, type LabelledStep, reviewSeconds } from '../../analysis/steps/labelled-step.ts';
import { isLookUp } from '../../model/events/event.ts';
import type { ReviewFact } from './facts.ts';

/** How well a step serves as the thing that a review was about. */
function standing(step: LabelledStep): number {
  const { kind, event, echo } = step;
  if (echo) return 0;
  if (kind === 'decision' || (isCommit(step) && event.confidence !== undefined)) return 3;
  if (kind === 'output' || (kind === 'reasoning' && event.confidence !== undefined)) return 2;
  return Number(!event.plumbing && (kind === 'reasoning' || kind === 'action' || isLookUp(kind)));
}

/** Each review, with the step that it was about: the latest decision upstream, or the next best thing. */
export function reviewsOf(steps: readonly LabelledStep[]): ReviewFact[] {
  if (!steps.some(({ kind }) => kind === 'review')) return [];
  const reviews: ReviewFact[] = [];
  const passedOn = new Int32Array(steps.length);
  const lastJudged = new Int32Array(steps.length);
  const better = (a: number, b: number) => {
    const lead = a < 0 || b < 0 ? 0 : standing(steps[a]!) - standing(steps[b]!);
    return (lead || a - b) > 0 ? a : b;
  };
  steps.forEach((step, index) => {
    const upstream = step.parents.reduce((best, parent) => better(best, passedOn[parent]!), -1);
    const earlier = step.parents.reduce((last, parent) => Math.max(last, lastJudged[parent]!), -1);
    // A later review is about a decision already judged only if nothing has come since.
    const about = upstream < 0 ? earlier : upstream;
    const judged = step.kind === 'review' && !step.cameUpEmpty;
    if (step.kind === 'review')
      reviews.push(reviewFact(steps, index, about < 0 ? lastReviewed(reviews) : about));
    lastJudged[index] = judged ? about : earlier;
    passedOn[index] = judged ? -1 : standing(step) > 0 ? better(upstream, index) : upstream;
  });
  return reviews;
}

function lastReviewed(reviews: ReviewFact[]): number | null {
  return reviews.at(-1)?.reviewed ?? null;
}

function reviewFact(
  steps: readonly LabelledStep[],
  step: number,
  reviewed: number | null,
): ReviewFact {
  const { event, cameUpEmpty } = steps[step]!;
  const { reviewer, action, reasonTag, interaction } = event.review ?? {};
  return {
    step,
    reviewed,
    reviewer,
    action,
    reasonTag,
    interaction,
    seconds: reviewSeconds(event),
    time: event.start?.ms,
    empty: cameUpEmpty ? (event.status === 'ok' ? 'rubber-stamp' : 'timeout') : undefined,
    agrees: cameUpEmpty ? undefined : agreement(steps[step]!, steps[reviewed ?? -1]),
  };
}

function agreement(
  { event: { review } }: LabelledStep,
  reviewed: LabelledStep | undefined,
): boolean | undefined {
  // A clarification or a rating is an answer to another question.
  if (review?.interaction === 'clarification' || review?.interaction === 'rating') return undefined;
  if (review?.action === 'approve') return true;
  if (review?.action === 'reject' || review?.action === 'change_decision') return false;
  const proposed = review?.agentDecision ?? reviewed?.event.output;
  return review?.decision === undefined || proposed === undefined
    ? undefined
    : identityOf(review.decision) === identityOf(proposed);
}
