import type { Finding } from '../../analysis/finding.ts';
import { rankOf, worstFinding } from '../../analysis/severity.ts';
import { leadingDifferences, shownDifferences } from '../differences/comparison.ts';
import { commits } from '../../model/events/event.ts';
import type { StepView, TaskView } from './task-view.ts';

/** An internal span may be hidden only while there is nothing to see in it. */
export function hiddenInternalSteps(view: TaskView): Uint8Array {
  const { steps, findings } = view;
  const hidden = new Uint8Array(steps.length);
  steps.forEach(({ plumbing, confidence }, index) => {
    if (plumbing && confidence === undefined) hidden[index] = 1;
  });
  for (const { step, source } of findings) {
    hidden[step] = 0;
    if (source !== null) hidden[source] = 0;
  }
  for (const { shownAt } of shownDifferences(view)) hidden[shownAt] = 0;
  return hidden.includes(0) ? hidden : hidden.fill(0);
}

function isWork({ role, plumbing, kind }: StepView): boolean {
  return role !== 'join' && !plumbing && kind !== 'outcome';
}

/** The last decision, action or output; failing that, the last step that did any work. */
export function finalDecision(steps: readonly StepView[]): number {
  const committed = steps.findLastIndex((step) => commits(step.kind) && isWork(step));
  const worked = committed >= 0 ? committed : steps.findLastIndex(isWork);
  return worked >= 0 ? worked : steps.length - 1;
}

/** The step that states the lowest confidence; the earliest, in a tie. */
export function leastConfident(steps: readonly StepView[]): number | undefined {
  let least: number | undefined;
  steps.forEach(({ confidence }, index) => {
    if (confidence !== undefined && (least === undefined || confidence < steps[least]!.confidence!))
      least = index;
  });
  return least;
}

/** A conversation's last action, else its last failure, else its answer. Never the goodbye. */
function keyTurn({ steps, answer }: TaskView): number | undefined {
  const acted = steps.findLastIndex(({ action }) => action);
  const failed = steps.findLastIndex(({ status, plumbing }) => status && !plumbing);
  return acted >= 0 ? acted : failed >= 0 ? failed : answer;
}

/** Laundering, or a field that was changed or dropped: these come before any difference. */
export function leadingFinding({ findings, thresholds }: TaskView): Finding | undefined {
  const worst = worstFinding(findings, thresholds);
  return worst && rankOf(worst) === 0 ? worst : undefined;
}

/** What a task opens on: its worst finding or first difference, else its lowest low confidence, else its final decision. */
export function openingStep(view: TaskView): number {
  const { steps, findings, thresholds } = view;
  const marked =
    leadingFinding(view)?.step ??
    leadingDifferences(view)[0]?.shownAt ??
    worstFinding(findings, thresholds)?.step;
  if (marked !== undefined) return marked;
  const least = leastConfident(steps);
  if (least !== undefined && steps[least]!.state === 'low') return least;
  return (view.conversation ? keyTurn(view) : undefined) ?? finalDecision(steps);
}

/** The steps with a finding or a pressing difference, in task order. */
export function flaggedSteps(view: TaskView): number[] {
  const differing = leadingDifferences(view).map(({ shownAt }) => shownAt);
  return [...new Set([...view.findings.map(({ step }) => step), ...differing])].sort(
    (a, b) => a - b,
  );
}
