import type { AnalysedTask } from '../../analysis/analyse.ts';
import { lastStatedCommit } from './deciding-step.ts';
import { type ReviewFact, STEP } from './facts.ts';

/** By step, the bits of `STEP`. */
export function stepFlags(task: AnalysedTask, reviews: readonly ReviewFact[]): Int32Array {
  const { steps, judgements } = task;
  const flags = labels(task, reviews);
  steps.forEach(({ event: { status } }, index) => {
    if (judgements[index]!.assessable) flags[index]! |= STEP.assessable;
    if (judgements[index]!.finding) flags[index]! |= STEP.flagged;
    if (judgements[index]!.taintedBy !== null) flags[index]! |= STEP.tainted;
    if (status !== 'ok') flags[index]! |= STEP.failed;
  });
  for (const { reviewed } of reviews) if (reviewed !== null) flags[reviewed]! |= STEP.reviewed;
  return flags;
}

/**
 * A step's own `correct` comes first. The outcome outranks an approval, but not an overturn: once a
 * person has changed the decision, the outcome is theirs and no longer the agent's.
 */
function labels({ steps, correct }: AnalysedTask, reviews: readonly ReviewFact[]): Int32Array {
  const flags = new Int32Array(steps.length);
  const label = (step: number, right: boolean, by: number) =>
    (flags[step] = by | (right ? STEP.right : STEP.wrong));

  for (const { reviewed, agrees } of reviews) {
    if (reviewed !== null && agrees !== undefined) label(reviewed, agrees, STEP.labelByReview);
  }
  const last = lastStatedCommit(steps);
  if (last >= 0 && correct !== null && !(correct && flags[last]! & STEP.wrong))
    label(last, correct, STEP.labelByOutcome);
  steps.forEach(({ kind, event }, step) => {
    if (kind !== 'outcome' && event.correct !== undefined)
      label(step, event.correct, STEP.labelByStep);
  });
  return flags;
}
