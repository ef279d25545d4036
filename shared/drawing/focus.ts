import { severityOf } from '../analysis/severity.ts';
import { finalDecision, openingStep } from '../task/view/opening.ts';
import type { StepView, TaskView } from '../task/view/task-view.ts';

/** How many steps can be drawn unfolded, in all and side by side. */
export interface DrawLimits {
  steps: number;
  across: number;
}

export const SCREEN: DrawLimits = { steps: 160, across: 12 };
const FINDINGS_KEPT = 6;
const ANCESTORS_KEPT = 3;
const PARENTS_KEPT = 3;
const FOLLOWERS_KEPT = 1;

/** Whether the task is too long or too wide to read with every step drawn. */
export function needsFolding(
  steps: readonly StepView[],
  hidden: Uint8Array,
  room = SCREEN,
): boolean {
  const depths = new Uint32Array(steps.length);
  const widths: number[] = [];
  let shown = 0;
  return steps.some(({ parents }, index) => {
    for (const parent of parents)
      depths[index] = Math.max(depths[index]!, depths[parent]! + 1 - hidden[parent]!);
    if (hidden[index]) return false;
    const depth = depths[index]!;
    widths[depth] = (widths[depth] ?? 0) + 1;
    return ++shown > room.steps || widths[depth] > room.across;
  });
}

/** A step, the nearest of what it rests on, and the next few steps. */
export function surroundingsOf(steps: readonly StepView[], step: number): number[] {
  const kept = new Set([step]);
  for (const near of kept) {
    if (kept.size > ANCESTORS_KEPT) break;
    // A few steps picked from a wide fan would only push the one that matters off the screen.
    const { parents } = steps[near]!;
    if (parents.length <= PARENTS_KEPT) for (const parent of parents) kept.add(parent);
  }
  for (let next = step + 1; next <= step + FOLLOWERS_KEPT && next < steps.length; next++)
    kept.add(next);
  const { source } = steps[step]!;
  return source === undefined ? [...kept] : [...kept, source];
}

/** What stays in view when a big task opens. */
export function keySteps(view: TaskView): number[] {
  const { steps, findings, thresholds } = view;
  const worst = findings
    .toSorted((a, b) => severityOf(b, thresholds) - severityOf(a, thresholds))
    .slice(0, FINDINGS_KEPT);
  return [
    0,
    steps.length - 1,
    finalDecision(steps),
    ...surroundingsOf(steps, openingStep(view)),
    ...worst.flatMap(({ step, source }) => [step, source ?? step]),
  ];
}
