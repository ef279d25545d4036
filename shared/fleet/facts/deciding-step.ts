import { isAction, isCommit, type LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { isLookUp } from '../../model/events/event.ts';

/** The last commit that states a confidence, or -1. An output that follows an action only tells of it. */
export function lastStatedCommit(steps: readonly LabelledStep[]): number {
  const firstAction = steps.findIndex(isAction);
  return steps.findLastIndex(
    (step, index) =>
      isCommit(step) &&
      step.event.confidence !== undefined &&
      !step.echo &&
      !(step.kind === 'output' && firstAction >= 0 && index > firstAction),
  );
}

/** The step for which the task's outcome speaks, if any. `answering` is the step that gave its answer. */
export function decidingStep(
  steps: readonly LabelledStep[],
  answering: number | undefined,
): number | null {
  const stated = lastStatedCommit(steps);
  if (stated >= 0) return stated;
  if (answering === undefined) return null;
  // What was looked up after a decision went into the answer, and not into that decision.
  const decision = steps.findLastIndex(({ kind, echo }) => kind === 'decision' && !echo);
  if (decision >= 0 && !steps.slice(decision, answering).some(bringsNews)) return decision;
  return isOnlyResult(steps, answering) ? answering : null;
}

function bringsNews({ kind, effect }: LabelledStep): boolean {
  return kind === 'input' || (isLookUp(kind) && effect !== 'write');
}

/** The task did nothing else that could have made it fail, and was not a conversation of several turns. */
function isOnlyResult(steps: readonly LabelledStep[], answering: number): boolean {
  const mayAct = ({ kind, effect, echo }: LabelledStep, index: number) =>
    index !== answering && !echo && (kind === 'action' || (kind === 'tool' && effect !== 'read'));
  const firstOutput = steps.findIndex(({ kind }) => kind === 'output');
  const replied = firstOutput >= 0 && steps.slice(firstOutput).some(({ kind }) => kind === 'input');
  return !replied && !steps.some(mayAct);
}
