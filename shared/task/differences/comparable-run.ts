import type { AnalysedTask } from '../../analysis/analyse.ts';
import { itemOf } from '../../analysis/steps/test-item.ts';
import { callsOf, type RunCalls } from './calls.ts';

/** More would add little, and an item may have thousands of runs. */
export const MOST_REFERENCES = 20;

/** A probe is no run of its item: it was meant to go otherwise. */
export function itemOfRun({ events }: AnalysedTask): string | null {
  return events.some(({ probe }) => probe) ? null : itemOf(events).itemKey;
}

/** Undefined for a task with no item and no expected actions, as most are. */
export function comparableRun(
  task: AnalysedTask,
): { item: string | null; calls: RunCalls } | undefined {
  const item = itemOfRun(task);
  if (item === null && !task.steps.some(({ kind }) => kind === 'outcome')) return undefined;
  const calls = callsOf(task.steps, task.settings);
  return item === null && !calls.expected ? undefined : { item, calls };
}
