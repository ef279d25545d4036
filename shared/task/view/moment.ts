import { groupsOf } from './groups.ts';
import { ensure } from '../../base/maps.ts';
import { firstAtLeast } from '../../base/set-search.ts';
import type { StepView } from './task-view.ts';

/** How far a replay has come. What was known by then follows from this alone. */
export interface Moment {
  /** The last step that has begun. */
  position: number;
  /** The steps that have begun and whose results are still to come, in task order. */
  running: readonly number[];
}

/** After the end, when everything is known. */
export const WHOLE_TASK: Moment = { position: Infinity, running: [] };

export type Progress = 'future' | 'running' | 'done';

export function progressOf({ position, running }: Moment, step: number): Progress {
  if (step > position) return 'future';
  return running[firstAtLeast(running, step)] === step ? 'running' : 'done';
}

export function isDone(moment: Moment, step: number): boolean {
  return progressOf(moment, step) === 'done';
}

/** `lastStop` is where the replay ends, unless a result is still to come. */
export function momentAt(steps: readonly StepView[], position: number, lastStop: number): Moment {
  const running: number[] = [];
  const arrivals = arrivalsOf(steps);
  for (let step = 0; step <= position; step++) if (arrivals[step]! > position) running.push(step);
  return position >= lastStop && running.length === 0 ? WHOLE_TASK : { position, running };
}

const known = new WeakMap<readonly StepView[], Int32Array>();

/** By step: the position from which its result is known; past the last, if it outlasts them all. */
export function arrivalsOf(steps: readonly StepView[]): Int32Array {
  return ensure(known, steps, () => {
    const ends = steps.map(endOf);
    const clock = clockOf(steps, ends);
    return new Int32Array(steps.length).map((_, index) =>
      Math.max(index, firstAtLeast(clock, ends[index] ?? -Infinity)),
    );
  });
}

function isWork({ plumbing, role }: StepView): boolean {
  return !plumbing && !role;
}

/** Milliseconds. Rounded stamps make neighbours seem to overlap by this much. */
const ROUNDING = 1;

function endOf(step: StepView): number | undefined {
  const end = (step.end ?? -Infinity) - ROUNDING;
  return isWork(step) && end > step.time! ? end : undefined;
}

/**
 * By position: the time that the replay has reached. That is the step's start, or its end if nothing
 * else happened in between, so that steps taken one at a time come with their results.
 */
function clockOf(steps: readonly StepView[], ends: (number | undefined)[]): Float64Array {
  const { members } = groupsOf(steps);
  const sorted = new Float64Array(ends.filter((end) => end !== undefined)).sort();

  // A group's own step is its result, and a step stamped out of order says nothing of the time.
  let latest = -Infinity;
  const starts = steps.map((step, index) =>
    isWork(step) && !members[index] && step.time !== undefined && step.time >= latest
      ? (latest = step.time)
      : undefined,
  );

  const clock = new Float64Array(steps.length);
  let nextStart = Infinity;
  for (let index = steps.length - 1; index >= 0; index--) {
    const [start, end] = [starts[index], ends[index]];
    const isAlone =
      end !== undefined &&
      end <= nextStart &&
      (sorted[firstAtLeast(sorted, end) - 1] ?? -Infinity) <= (start ?? Infinity);
    clock[index] = isAlone ? end : (start ?? -Infinity);
    nextStart = start ?? nextStart;
  }
  for (let index = 1; index < steps.length; index++)
    clock[index] = Math.max(clock[index]!, clock[index - 1]!);
  return clock;
}
