import { ensure } from '../../base/maps.ts';
import { readHumanAction } from '../../model/events/values.ts';
import type { ShapeStep } from '../../task/view/pipeline-steps.ts';
import { type FindingFact, type ReviewFact, STEP, type TaskFacts } from '../facts/facts.ts';

export const GROUPINGS = ['step', 'gate', 'tier', 'reviewer'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const ENDINGS = ['agreed', 'overturned', 'rubber-stamp', 'timeout', 'no-verdict'] as const;
export type Ending = (typeof ENDINGS)[number];

/** A review, or a gate that was passed without one. */
export interface Gate {
  /** The step that was, or should have been, reviewed. */
  subject: ShapeStep;
  review: ReviewFact | undefined;
  /** Where a skip is the matter, the action that went ahead. */
  skippedBy?: number;
}

export function endingOf({ empty, agrees }: ReviewFact): Ending {
  return empty ?? (agrees === undefined ? 'no-verdict' : agrees ? 'agreed' : 'overturned');
}

/** For an approval: whether the step proved wrong. Undefined when nothing but the review says. */
export function missed(task: TaskFacts, review: ReviewFact): boolean | undefined {
  if (review.reviewed === null || !(review.agrees || review.empty === 'rubber-stamp')) return;
  return provedWrong(task, review.reviewed);
}

/** By the step's own label or the outcome. */
export function provedWrong(
  { flags, deciding, correct }: TaskFacts,
  step: number,
): boolean | undefined {
  const bits = flags[step]!;
  if (bits & (STEP.labelByStep | STEP.labelByOutcome)) return Boolean(bits & STEP.wrong);
  return step === deciding && correct !== null ? !correct : undefined;
}

/** Equal for the reviews of one task that were about the same decision. */
export function decisionOf({ reviewed, step }: ReviewFact): number {
  return reviewed ?? step;
}

/** Only a review can say which gate it was, or who gave it. */
export function needsReview(by: Grouping): boolean {
  return by === 'gate' || by === 'reviewer';
}

/** Null for a review with no name. One that is named after its verdict would look like a gate that always gives it. */
export function gateName({ shape }: TaskFacts, { step }: ReviewFact): string | null {
  const { name, kind } = shape[step]!;
  return name === kind || readHumanAction(name) ? null : name;
}

/** The task's reviews, then its skipped gates, that concern the agent. */
export function gatesOf(task: TaskFacts, agent: string | undefined): Gate[] {
  const gates: Gate[] = task.reviews.map((review) => reviewGate(task, review));
  for (const finding of task.findings)
    if (finding.rule === 'gate-skipped') gates.push(skippedGate(task, finding));
  return agent === undefined
    ? gates
    : gates.filter(
        ({ subject, review, skippedBy }) =>
          subject.agent === agent || task.shape[skippedBy ?? review!.step]!.agent === agent,
      );
}

function reviewGate({ shape }: TaskFacts, review: ReviewFact): Gate {
  return { subject: shape[review.reviewed ?? review.step]!, review };
}

function skippedGate(task: TaskFacts, { step, source }: FindingFact): Gate {
  const ignored = task.reviews.find((review) => review.step === source);
  return ignored
    ? { ...reviewGate(task, ignored), skippedBy: step }
    : { subject: task.shape[source ?? step]!, review: undefined, skippedBy: step };
}

// Tasks of one shape share its steps, so a fleet needs few keys.
const stepKeys = new WeakMap<ShapeStep, string>();
const gateKeys = new WeakMap<ShapeStep, Map<ShapeStep, string>>();

export function stepKey(step: ShapeStep): string {
  return ensure(stepKeys, step, () => JSON.stringify([step.agent, step.name]));
}

function gateKey(task: TaskFacts, subject: ShapeStep, review: ReviewFact): string {
  const bySubject = ensure(gateKeys, task.shape[review.step]!, () => new Map());
  return ensure(bySubject, subject, () => stepKey(subject) + (gateName(task, review) ?? ''));
}

/** Null where the log does not say. */
export function groupKey(by: Grouping, task: TaskFacts, { subject, review }: Gate) {
  if (by === 'step') return stepKey(subject);
  if (by === 'gate') return review ? gateKey(task, subject, review) : null;
  if (by === 'reviewer') return review?.reviewer ?? null;
  return subject.tier ?? (review ? task.shape[review.step]!.tier : null);
}
