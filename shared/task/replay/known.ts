import { type Finding, isLaundering } from '../../analysis/finding.ts';
import { REPEATS_IN_A_LOOP } from '../../analysis/rules/rule.ts';
import { type LocatedDifference, leadingDifferences } from '../differences/comparison.ts';
import type { FieldHistory } from '../view/field-history.ts';
import type { StepView, TaskView } from '../view/task-view.ts';
import { arrivalsOf, isDone, type Moment, WHOLE_TASK } from '../view/moment.ts';

/** A finding or a pressing difference, with the position from which a replay shows it. */
export interface Flag {
  step: number;
  from: number;
}

function findingFrom(steps: readonly StepView[], { step, source }: Finding): number {
  const arrivals = arrivalsOf(steps);
  return Math.max(arrivals[step]!, arrivals[source ?? step]!);
}

/** That a call was never made is known only at the end. */
function differenceFrom(steps: readonly StepView[], { step }: LocatedDifference): number {
  return step === null ? steps.length : arrivalsOf(steps)[step]!;
}

/** In the order in which a replay comes to them. */
export function flagsOf(view: TaskView): Flag[] {
  const { steps, findings } = view;
  return [
    ...findings.map((one) => ({ step: one.step, from: findingFrom(steps, one) })),
    ...leadingDifferences(view).map((one) => ({
      step: one.shownAt,
      from: differenceFrom(steps, one),
    })),
  ].sort((a, b) => a.from - b.from || a.step - b.step);
}

/** What is known of a step that has only begun. */
function begun(step: StepView): StepView {
  const { id, name, kind, parents, inferred, group, agent, turn, effect, modelCall } = step;
  return {
    ...{ id, name, kind, parents, inferred, group, agent, turn, effect, modelCall },
    state: 'unstated',
    time: step.time,
    arguments: step.arguments,
    uses: step.uses,
  };
}

function findingsAt(steps: readonly StepView[], findings: Finding[], moment: Moment): Finding[] {
  return findings
    .filter((finding) => findingFrom(steps, finding) <= moment.position)
    .map((finding) => {
      if (isLaundering(finding))
        return isDone(moment, finding.commit ?? Infinity) ? finding : { ...finding, commit: null };
      // A loop is counted as at the step where it was found, since the full count looks ahead.
      return finding.calls ? { ...finding, calls: REPEATS_IN_A_LOOP } : finding;
    });
}

function fieldsAt(fields: FieldHistory[], moment: Moment): FieldHistory[] {
  return fields.flatMap((history) => {
    const isKnown = (_: unknown, entry: number) => isDone(moment, history.steps[entry]!);
    const steps = history.steps.filter(isKnown);
    return steps.length > 0 ? { ...history, steps, values: history.values.filter(isKnown) } : [];
  });
}

const latest = new WeakMap<TaskView, { moment: Moment; known: TaskView }>();

/**
 * The task as it was known at the moment. Its steps keep their indexes, and end at the last that has
 * begun. What describes the whole log, such as `statesConfidence`, stays, so the screen keeps its shape.
 */
export function knownAt(view: TaskView, moment: Moment): TaskView {
  if (moment === WHOLE_TASK) return view;
  const last = latest.get(view);
  if (last?.moment === moment) return last.known;

  const steps = view.steps.slice(0, moment.position + 1);
  for (const step of moment.running) steps[step] &&= begun(steps[step]);
  const findings = findingsAt(view.steps, view.findings, moment);
  const ifDone = (step = Infinity) => (isDone(moment, step) ? step : undefined);
  const known: TaskView = {
    ...view,
    steps,
    findings,
    dismissed: findingsAt(view.steps, view.dismissed, moment),
    verdict:
      view.verdict === 'laundered' && !findings.some(isLaundering) ? 'none-found' : view.verdict,
    correct: null,
    answer: ifDone(view.answer),
    rootCause: ifDone(view.rootCause),
    fields: fieldsAt(view.fields, moment),
    // The differences of a run that ended well are told as such, so they wait for the end.
    comparison: view.comparison && {
      ...view.comparison,
      differences: leadingDifferences(view).filter(
        (difference) => differenceFrom(view.steps, difference) <= moment.position,
      ),
    },
  };
  latest.set(view, { moment, known });
  return known;
}
