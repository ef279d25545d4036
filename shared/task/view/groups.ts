import { firstAtLeast } from '../../base/set-search.ts';
import type { StepView } from './task-view.ts';

export interface Groups {
  /** By step: how many steps it holds directly. */
  members: Int32Array;
  /** By step: where its group begins, if that is an unbroken stretch of task order; else -1. */
  starts: Int32Array;
}

const known = new WeakMap<readonly StepView[], Groups>();

/** Made once for each task. A group's own step, its result, comes after all that it holds. */
export function groupsOf(steps: readonly StepView[]): Groups {
  if (known.has(steps)) return known.get(steps)!;
  const [members, descendants] = [new Int32Array(steps.length), new Int32Array(steps.length)];
  const starts = new Int32Array(steps.length).fill(steps.length);
  steps.forEach(({ group }, step) => {
    const start = Math.min(starts[step]!, step);
    if (group !== undefined) members[group]!++;
    if (group !== undefined && group > step) {
      descendants[group]! += descendants[step]! + 1;
      starts[group] = Math.min(starts[group]!, start);
    }
    starts[step] = start < step && step - start === descendants[step] ? start : -1;
  });
  known.set(steps, { members, starts });
  return { members, starts };
}

/** A part of a run, which may be all that one group holds. */
export interface RunPart {
  steps: number[];
  group?: number;
}

const SMALLEST_GROUP = 5;
const MOST_GROUPS = 5;

/**
 * Parts a run of shown steps at the groups that make up a good share of it, since "Research, 340
 * steps" says more than "340 steps". Many small groups stay one run.
 */
export function partByGroups(
  steps: readonly StepView[],
  hidden: Uint8Array,
  run: number[],
  isOpened: (group: number) => boolean,
): RunPart[] {
  const { starts } = groupsOf(steps);
  const fewest = Math.max(SMALLEST_GROUP, run.length / MOST_GROUPS);
  let [first, last] = [run[0]!, run.at(-1)!];
  while (hidden[first - 1]) first--;
  while (hidden[last + 1]) last++;

  const parts: RunPart[] = [];
  let end = run.length;
  for (let group = last; group >= first; group--) {
    const start = starts[group]!;
    if (start < first || group - start + 1 < fewest || isOpened(group)) continue;
    const [from, to] = [firstAtLeast(run, start), firstAtLeast(run, group + 1)];
    if (to - from < fewest) continue;
    parts.push({ steps: run.slice(to, end) }, { steps: run.slice(from, to), group });
    [end, group] = [from, start];
  }
  return [...parts, { steps: run.slice(0, end) }].reverse();
}
