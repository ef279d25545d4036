import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { listAt } from '../../base/maps.ts';
import { isLookUp, type Kind } from '../../model/events/event.ts';
import { errorMessage } from './error-message.ts';
import { errorPattern, NO_ERROR_TEXT } from './error-pattern.ts';
import type { ErrorFact } from './facts.ts';

/** A wrapper is compared with only the last few failures inside it. */
const MOST_COMPARED = 8;

export function isCall(kind: Kind): boolean {
  return isLookUp(kind) || kind === 'action';
}

/** By step, the nearest group around it that is in the pipeline, or -1. A group follows what it holds. */
function enclosingGroupsOf(steps: readonly LabelledStep[], rowOf: Int32Array): Int32Array {
  const enclosing = new Int32Array(steps.length).fill(-1);
  for (let index = steps.length - 1; index >= 0; index--) {
    const { group } = steps[index]!;
    if (group !== null) enclosing[index] = rowOf[group]! >= 0 ? group : enclosing[group]!;
  }
  return enclosing;
}

/** Calls that hold nothing but a second record of themselves, as when client and server both trace. */
export function wrapperCalls(steps: readonly LabelledStep[], rowOf: Int32Array): number[] {
  const inside = new Map<number, LabelledStep[]>();
  enclosingGroupsOf(steps, rowOf).forEach((outer, index) => {
    if (outer >= 0 && rowOf[index]! >= 0 && isCall(steps[outer]!.kind))
      listAt(inside, outer).push(steps[index]!);
  });
  return [...inside]
    .filter(([outer, nested]) =>
      nested.every(({ kind, name }) => isCall(kind) && name === steps[outer]!.name),
    )
    .map(([outer]) => outer);
}

interface Failure {
  /** Null while only internal spans have reported it. */
  index: number | null;
  message: string;
}

function messageOf({ kind, event: { extra, output } }: LabelledStep): string {
  const error = extra?.error ?? (isCall(kind) ? output : undefined);
  return error === undefined ? '' : errorMessage(error);
}

/** Whether a group's message adds nothing to a failure inside it, or is all that is known of it. */
const passesOn = (outer: string, { message: inner }: Failure) =>
  outer.includes(inner) || inner.includes(outer);

/**
 * Each failure once, at the innermost step of the pipeline that reports it. A review that was not
 * completed is a finding, and a bad outcome is no error.
 */
export function errorsOf(steps: readonly LabelledStep[], rowOf: Int32Array): ErrorFact[] {
  const failures: Failure[] = [];
  const inside = new Map<number, Failure[]>();
  steps.forEach((step, index) => {
    const { kind, event, group } = step;
    const nested = inside.get(index)?.slice(-MOST_COMPARED) ?? [];
    const inPipeline = rowOf[index]! >= 0;
    if (event.status === 'ok' || kind === 'review' || kind === 'outcome') {
      // An internal span often leaves its own status unset while an error passes through it.
      if (!inPipeline && group !== null && nested.length > 0) listAt(inside, group).push(...nested);
      return;
    }
    const message = messageOf(step);
    const failure = nested.findLast((inner) => passesOn(message, inner)) ?? {
      index: null,
      message,
    };
    failure.message ||= message;
    if (inPipeline && failure.index === null) {
      failure.index = index;
      failures.push(failure);
    }
    if (group !== null) listAt(inside, group).push(failure);
  });
  return failures.map(({ index, message }) => {
    const { input, status } = steps[index!]!.event;
    const wordless = NO_ERROR_TEXT[status === 'timeout' ? 'timeout' : 'error'];
    return {
      step: rowOf[index!]!,
      pattern: errorPattern(message, input) || wordless,
    };
  });
}
