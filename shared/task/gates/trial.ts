import type { AnalysedTask } from '../../analysis/analyse.ts';
import { isAction, type LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { commits } from '../../model/events/event.ts';
import { type Gate, isCheck, type Trial } from './gate.ts';
import { acts, canBeGated, type Reading, readingsOf, triggers } from './readings.ts';

/** The lowest readings while a stop could still prevent something, and after. Null: none. */
export interface Lowest {
  inTime: number | null;
  late: number | null;
}

function takesEffect(step: LabelledStep): boolean {
  return canBeGated(step) && (acts(step) || commits(step.kind));
}

export function isOfUnknownEffect({ kind, effect }: LabelledStep): boolean {
  return kind === 'tool' && effect === undefined;
}

/** The last action; failing that the last decision or output; failing that the agent’s last step. */
export function lastPreventable(steps: readonly LabelledStep[]): number {
  for (const fits of [acts, takesEffect, canBeGated]) {
    const index = steps.findLastIndex((step) => canBeGated(step) && fits(step));
    if (index >= 0) return index;
  }
  return -1;
}

/** The first step that a stop here prevents. An action’s fields are seen only once it has run. */
function firstPrevented(steps: readonly LabelledStep[], gate: Gate, { step }: Reading): number {
  return gate.type === 'field' && acts(steps[step]!) ? step + 1 : step;
}

/** Enough to give the gate’s result on this task at any threshold. */
export function lowestReadings(
  task: AnalysedTask,
  gate: Gate,
  readings = readingsOf(task, gate),
): Lowest {
  // A check prevents the very call that breaks it, so it is never late.
  const last = isCheck(gate) ? Infinity : lastPreventable(task.steps);
  const lowest: Lowest = { inTime: null, late: null };
  for (const reading of readings) {
    const when = firstPrevented(task.steps, gate, reading) <= last ? 'inTime' : 'late';
    lowest[when] = Math.min(lowest[when] ?? Infinity, reading.value);
  }
  return lowest;
}

export function resultOf(gate: Gate, { inTime, late }: Lowest): Trial['result'] {
  if (inTime !== null && triggers(gate, inTime)) return 'held';
  if (late !== null && triggers(gate, late)) return 'late';
  return inTime === null ? 'unjudged' : 'passed';
}

/** Replays one task against a gate. The first stop, in task order, holds the whole task. */
export function tryGate(task: AnalysedTask, gate: Gate): Trial {
  const { steps } = task;
  const readings = readingsOf(task, gate);
  const result = resultOf(gate, lowestReadings(task, gate, readings));
  if (result === 'passed' || result === 'unjudged') return { result };

  const reading = readings.find(({ value }) => triggers(gate, value))!;
  const { step, value, ...field } = reading;
  const named = (index: number) => ({ id: steps[index]!.id, name: steps[index]!.name });
  const earlier = steps.slice(0, firstPrevented(steps, gate, reading));
  return {
    result,
    stop: named(step),
    ...('under' in gate ? { figure: value } : field),
    committed: earlier.filter(isCheck(gate) ? isAction : takesEffect).length,
    unmarkedCalls: steps.some(acts) ? 0 : earlier.filter(isOfUnknownEffect).length,
    last: named(Math.max(lastPreventable(steps), isCheck(gate) ? step : -1)),
  };
}
