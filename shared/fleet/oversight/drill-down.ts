import { z } from 'zod';
import { ensure } from '../../base/maps.ts';
import type { ShapeStep } from '../../task/view/pipeline-steps.ts';
import type { PickingPlan } from '../common/fleet-view.ts';
import type { Fleet, ReviewFact, TaskFacts } from '../facts/facts.ts';
import {
  decisionOf,
  endingOf,
  ENDINGS,
  gatesOf,
  GROUPINGS,
  groupKey,
  missed,
  needsReview,
  provedWrong,
  stepKey,
} from './groups.ts';
import { countingReviewTimes, isInRun, stampRuns } from './stamp-runs.ts';
import { ungatedIndexes } from './ungated.ts';

const MEASURES = ['reviews', ...ENDINGS, 'agreement', 'timed', 'missed', 'skipped'] as const;
export type Measure = (typeof MEASURES)[number];

export const oversightFigureSchema = z.discriminatedUnion('of', [
  z.object({
    of: z.literal('reviews'),
    measure: z.enum(MEASURES),
    group: z.object({ by: z.enum(GROUPINGS), key: z.string().nullable() }).optional(),
    tag: z.string().optional(),
  }),
  z.object({ of: z.literal('ungated'), key: z.string() }),
  z.object({ of: z.literal('stamp-run'), reviewer: z.string(), from: z.number() }),
]);
export type OversightFigure = z.infer<typeof oversightFigureSchema>;

export function planOversightPicking(agent: Fleet['agent'], figure: OversightFigure): PickingPlan {
  if (figure.of !== 'stamp-run')
    return { countings: [], finish: () => () => picker(agent, figure) };
  const times = countingReviewTimes();
  return {
    countings: [times],
    finish() {
      const run = stampRuns(times.counts).find(
        ({ reviewer, from }) => reviewer === figure.reviewer && from === figure.from,
      );
      return () => (task) =>
        task.reviews.find((review) => run && isInRun(run, task, review))?.step ?? -1;
    },
  };
}

/** For each task, the step that the figure counts, or -1. */
function picker(
  agent: Fleet['agent'],
  figure: Exclude<OversightFigure, { of: 'stamp-run' }>,
): (task: TaskFacts) => number {
  if (figure.of === 'ungated') {
    const indexes = new Map<readonly ShapeStep[], number[]>();
    return (task) =>
      ensure(indexes, task.shape, () => ungatedIndexes(task.shape, agent)).find(
        (index) => provedWrong(task, index) && stepKey(task.shape[index]!) === figure.key,
      ) ?? -1;
  }
  const { measure, group, tag } = figure;
  return (task) => {
    const gates = gatesOf(task, agent).filter(
      (gate) => !group || groupKey(group.by, task, gate) === group.key,
    );
    const overturned = new Set(
      gates.flatMap(({ review }) => (review?.agrees === false ? decisionOf(review) : [])),
    );
    const found = gates.find((gate) => {
      if (gate.skippedBy !== undefined)
        return (
          measure === 'skipped' && (!group || !needsReview(group.by) || gate.review !== undefined)
        );
      if (measure === 'agreement')
        return gate.review!.agrees && !overturned.has(decisionOf(gate.review!));
      return (
        counts(measure, task, gate.review!) && (tag === undefined || gate.review!.reasonTag === tag)
      );
    });
    return found?.skippedBy ?? found?.review?.step ?? -1;
  };
}

function counts(measure: Measure, task: TaskFacts, review: ReviewFact): boolean {
  if (measure === 'missed') return missed(task, review) === true;
  if (measure === 'timed') return review.seconds !== undefined && review.empty !== 'timeout';
  return measure === 'reviews' || measure === endingOf(review);
}
