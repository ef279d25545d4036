import { ensure } from '../../base/maps.ts';
import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import type { ShapeStep } from '../../task/view/pipeline-steps.ts';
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
export function ungatedPlaces(shape: readonly ShapeStep[], agent: string | undefined): number[] {
  const leadsToReview = new Uint8Array(shape.length);
  for (let place = shape.length - 1; place >= 0; place--) {
    const { kind, parents } = shape[place]!;
    // A review that follows the outcome came too late to be a gate.
    if (kind === 'review' || (leadsToReview[place] && kind !== 'outcome'))
      for (const parent of parents) leadsToReview[parent] = 1;
  }
  const followsReview = new Uint8Array(shape.length);
  const places: number[] = [];
  shape.forEach((step, place) => {
    const { kind, parents } = step;
    const follows = kind !== 'decision' && parents.some((parent) => followsReview[parent]);
    followsReview[place] = Number(kind === 'review' || follows);
    if (kind === 'review' || kind === 'outcome' || leadsToReview[place]) return;
    if (follows && (kind === 'action' || kind === 'output')) return;
    if (agent === undefined || step.agent === agent) places.push(place);
  });
  return places;
}

/** Worst first, by the low end of the interval. */
export function ungatedSteps({ tasks, agent }: Fleet): UngatedStep[] {
  const places = new Map<readonly ShapeStep[], number[]>();
  const sums = new Map<string, { step: ShapeStep; sum: ClusteredSum }>();
  for (const task of tasks) {
    for (const place of ensure(places, task.shape, () => ungatedPlaces(task.shape, agent))) {
      const wrong = provedWrong(task, place);
      if (wrong === undefined) continue;
      const step = task.shape[place]!;
      const { sum } = ensure(sums, stepKey(step), () => ({ step, sum: new ClusteredSum() }));
      sum.add(task.cluster, wrong);
    }
  }
  return [...sums]
    .map(([key, { step, sum }]) => ({
      key,
      name: step.name,
      agent: step.agent,
      wrong: sum.toRate(),
    }))
    .sort((a, b) => b.wrong.low! - a.wrong.low!);
}
