import type { AnalysedTask } from '../../../../shared/analysis/analyse.ts';
import type { RunCalls } from '../../../../shared/task/differences/calls.ts';
import type { Reference } from '../../../../shared/task/differences/comparison.ts';
import { pipelineIndexes } from '../../../../shared/task/view/pipeline-steps.ts';

export interface StoredCalls extends RunCalls {
  /** By index in task order: a made call's index in the task's pipeline shape. */
  shapeIndexes: Record<number, number>;
}

export interface StoredRun {
  key: number;
  item: string | null;
  passed: boolean;
  calls: StoredCalls;
}

export interface KeyedReference extends Reference {
  key: number;
}

const NO_CALLS: StoredCalls = { made: [], failed: [], expected: null, shapeIndexes: {} };

/** Null for a run that made no call, and was expected to make none. */
export function callsText(analysed: AnalysedTask, calls: RunCalls): string | null {
  if (!calls.expected && calls.made.length + calls.failed.length === 0) return null;
  const indexes = new Map(pipelineIndexes(analysed).map((step, index) => [step, index]));
  const shapeIndexes = Object.fromEntries(calls.made.map(({ step }) => [step, indexes.get(step)]));
  return JSON.stringify({ ...calls, shapeIndexes });
}

export function parseCalls(text: string | null): StoredCalls {
  return text === null ? NO_CALLS : (JSON.parse(text) as StoredCalls);
}
