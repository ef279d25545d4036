import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { isLookUp, type Kind } from '../../model/events/event.ts';
import { errorMessage } from './error-message.ts';
import { errorPattern } from './error-pattern.ts';
import { listAt } from '../../base/maps.ts';
import { CATALOGUES } from '../../i18n/catalogue.ts';
import type { ErrorFact } from './facts.ts';

/** A wrapper is compared with only the last few failures inside it. */
const MOST_COMPARED = 8;

export function isCall(kind: Kind): boolean {
  return isLookUp(kind) || kind === 'action';
}

/** By step, the nearest group around it that is in the pipeline, or -1. A group follows what it holds. */
function holdersOf(steps: readonly LabelledStep[], rowOf: Int32Array): Int32Array {
  const holders = new Int32Array(steps.length).fill(-1);
  for (let place = steps.length - 1; place >= 0; place--) {
    const { group } = steps[place]!;
    if (group !== null) holders[place] = rowOf[group]! >= 0 ? group : holders[group]!;
  }
  return holders;
}

/** Calls that hold nothing but a second record of themselves, as when client and server both trace. */
export function wrapperCalls(steps: readonly LabelledStep[], rowOf: Int32Array): number[] {
  const inside = new Map<number, LabelledStep[]>();
  holdersOf(steps, rowOf).forEach((holder, place) => {
    if (holder >= 0 && rowOf[place]! >= 0 && isCall(steps[holder]!.kind))
      listAt(inside, holder).push(steps[place]!);
  });
  return [...inside]
    .filter(([holder, held]) =>
      held.every(({ kind, name }) => isCall(kind) && name === steps[holder]!.name),
    )
    .map(([holder]) => holder);
}

interface Failure {
  /** Null while only plumbing has reported it. */
  place: number | null;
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
  steps.forEach((step, place) => {
    const { kind, event, group } = step;
    const held = inside.get(place)?.slice(-MOST_COMPARED) ?? [];
    const inPipeline = rowOf[place]! >= 0;
    if (event.status === 'ok' || kind === 'review' || kind === 'outcome') {
      // Plumbing often leaves its own status unset while an error passes through it.
      if (!inPipeline && group !== null && held.length > 0) listAt(inside, group).push(...held);
      return;
    }
    const message = messageOf(step);
    const failure = held.findLast((inner) => passesOn(message, inner)) ?? { place: null, message };
    failure.message ||= message;
    if (inPipeline && failure.place === null) {
      failure.place = place;
      failures.push(failure);
    }
    if (group !== null) listAt(inside, group).push(failure);
  });
  return failures.map(({ place, message }) => {
    const { input, status } = steps[place!]!.event;
    const wordless = status === 'timeout' ? 'tools.no-text-timeout' : 'tools.no-text';
    return {
      step: rowOf[place!]!,
      pattern: errorPattern(message, input) || CATALOGUES.en[wordless],
    };
  });
}
