import { ensure } from '../../base/maps.ts';
import { isLookUp } from '../../model/events/event.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';

/** Whether a whole name fits a pattern in which `*` stands for any text. Nothing else is special. */
export function fits(pattern: string, name: string): boolean {
  const [start = '', ...middle] = pattern.split('*');
  const end = middle.pop();
  if (end === undefined) return name === pattern;
  if (!name.startsWith(start) || !name.endsWith(end)) return false;
  let reached = start.length;
  // The earliest position for each piece leaves the most room for the rest, so none is tried twice.
  for (const piece of middle) {
    const at = name.indexOf(piece, reached);
    if (at < 0) return false;
    reached = at + piece.length;
  }
  return reached <= name.length - end.length;
}

export interface Call {
  index: number;
  /** Where a finding stands: the call itself or, if it only repeats a step inside it, that step. */
  shownAt: number;
}

export function isCall({ kind, role }: LabelledStep): boolean {
  return role === 'event' && (isLookUp(kind) || kind === 'action');
}

/** In task order, whether they worked or not. A wrapper and the call inside it are one call. */
export function callsOf(steps: readonly LabelledStep[], pattern: string): Call[] {
  const fitting = new Map<string, boolean>();
  // By container. Its members come before it.
  const lastCallIn = new Map<number, number>();
  const lastStepIn = new Map<number, number>();
  const calls: Call[] = [];
  steps.forEach((step, index) => {
    const { name, echo, group } = step;
    const shownAt = echo ? (lastStepIn.get(index) ?? index) : index;
    let call = lastCallIn.get(index);
    const wraps = call !== undefined && (echo || steps[call]!.name === name);
    if (!wraps && isCall(step) && ensure(fitting, name, () => fits(pattern, name))) {
      calls.push({ index, shownAt });
      call = index;
    }
    if (group === null) return;
    lastStepIn.set(group, shownAt);
    if (call !== undefined) lastCallIn.set(group, call);
  });
  return calls;
}

export const NONE = -1;

/** By step: the latest step upstream of it that `counts`, or `NONE`. */
export function latestUpstream(
  steps: readonly LabelledStep[],
  counts: (step: LabelledStep, index: number) => boolean,
): Int32Array {
  const latest = new Int32Array(steps.length).fill(NONE);
  const counted = steps.map(counts);
  steps.forEach(({ parents }, index) => {
    for (const parent of parents)
      latest[index] = Math.max(latest[index]!, counted[parent] ? parent : latest[parent]!);
  });
  return latest;
}

const STAND_IN = /^\[(?:payload|redacted) \d+\]$/;

/** Absent, or removed whole by a redacted export. */
export function isUnrecorded(content: unknown): boolean {
  return content === undefined || (typeof content === 'string' && STAND_IN.test(content));
}
