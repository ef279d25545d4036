import { ensure } from '../../base/maps.ts';
import type { ClusteredSum, Rate } from '../../base/statistics/rate.ts';
import type { ShapeStep } from '../../task/view/pipeline-steps.ts';
import type { Rows } from '../counters/rows.ts';
import type { Fleet } from '../facts/facts.ts';
import { provedWrong, stepKey } from './groups.ts';

export interface UngatedStep {
  key: string;
  name: string;
  agent: string | null;
  /** Of the times that it ran with no review and is known to be right or wrong. */
  wrong: Rate;
}

/** The agent's steps with no review downstream, other than actions and outputs that follow one. */
export function ungatedIndexes(shape: readonly ShapeStep[], agent: string | undefined): number[] {
  const leadsToReview = new Uint8Array(shape.length);
  for (let index = shape.length - 1; index >= 0; index--) {
    const { kind, parents } = shape[index]!;
    // A review that follows the outcome came too late to be a gate.
    if (kind === 'review' || (leadsToReview[index] && kind !== 'outcome'))
      for (const parent of parents) leadsToReview[parent] = 1;
  }
  const followsReview = new Uint8Array(shape.length);
  const indexes: number[] = [];
  shape.forEach((step, index) => {
    const { kind, parents } = step;
    const follows = kind !== 'decision' && parents.some((parent) => followsReview[parent]);
    followsReview[index] = Number(kind === 'review' || follows);
    if (kind === 'review' || kind === 'outcome' || leadsToReview[index]) return;
    if (follows && (kind === 'action' || kind === 'output')) return;
    if (agent === undefined || step.agent === agent) indexes.push(index);
  });
  return indexes;
}

/** By `stepKey`. */
export type UngatedCounts = Rows<string, ClusteredSum, Pick<UngatedStep, 'name' | 'agent'>>;

export function countUngated(sums: UngatedCounts, { tasks, agent }: Fleet): void {
  const indexes = new Map<readonly ShapeStep[], number[]>();
  for (const task of tasks) {
    for (const index of ensure(indexes, task.shape, () => ungatedIndexes(task.shape, agent))) {
      const wrong = provedWrong(task, index);
      if (wrong === undefined) continue;
      const step = task.shape[index]!;
      const about = { name: step.name, agent: step.agent };
      sums.at(stepKey(step), task.cluster, about).add(task.cluster, wrong);
    }
  }
}

/** Worst first, by the low end of the interval. */
export function ungatedSteps(sums: UngatedCounts): UngatedStep[] {
  return sums
    .list()
    .map(({ id, about, counts }) => ({ key: id, ...about, wrong: counts.toRate() }))
    .sort((a, b) => b.wrong.low! - a.wrong.low!);
}
