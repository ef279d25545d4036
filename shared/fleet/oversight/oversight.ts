import { RISK_TIERS } from '../../model/events/event.ts';
import type { Plan } from '../common/counting.ts';
import type { Outlines } from '../facts/outline.ts';
import { countingOversight, type GroupNames, type OversightCounts } from './count.ts';
import type { Grouping } from './groups.ts';
import type { ReviewFigures } from './review-counter.ts';
import { countingReviewTimes, type StampRun, stampRuns } from './stamp-runs.ts';
import { type UngatedStep, ungatedSteps } from './ungated.ts';

/** A gate is idle, or a step keeps going wrong, only when its whole interval is on that side of this. */
const NOTABLE_RATE = 0.1;
const FEWEST_ERRORS = 5;
const MOST_RUNS = 100;

export interface ReviewGroup extends ReviewFigures, GroupNames {
  /** Null gathers the reviews that record no tier, or no reviewer. */
  key: string | null;
}

export interface Oversight {
  tasks: number;
  reviewedTasks: number;
  overall: ReviewFigures;
  groups: Record<Grouping, ReviewGroup[]>;
  idleGates: (ReviewGroup & { by: Grouping })[];
  ungated: UngatedStep[];
  stampRuns: StampRun[];
}

export function planOversight({ agent, matching }: Outlines): Plan<Oversight> {
  const [reviews, times] = [countingOversight(agent), countingReviewTimes()];
  return {
    countings: [reviews, times],
    finish: () => ({
      tasks: matching.tasks.value,
      ...figuresOf(reviews.counts),
      stampRuns: stampRuns(times.counts).slice(0, MOST_RUNS),
    }),
  };
}

function figuresOf(counted: OversightCounts): Omit<Oversight, 'tasks' | 'stampRuns'> {
  const rows = (by: Grouping) =>
    counted[by]
      .list()
      .map(({ id, about, counts }): ReviewGroup => ({ key: id, ...about, ...counts.figures() }))
      .sort((a, b) => b.reviews - a.reviews || (a.name ?? '').localeCompare(b.name ?? '', 'en'));
  const risk = ({ key }: ReviewGroup) => RISK_TIERS.findIndex((tier) => tier === key);
  const [step, gate] = [rows('step'), rows('gate')];
  return {
    reviewedTasks: counted.reviewedTasks.value,
    overall: counted.overall.figures(),
    groups: {
      step,
      gate,
      tier: rows('tier').sort((a, b) => risk(b) - risk(a)),
      reviewer: rows('reviewer'),
    },
    idleGates: idleGates(step, gate),
    ungated: ungatedSteps(counted.ungated).filter(
      ({ wrong }) => wrong.count >= FEWEST_ERRORS && wrong.low! > NOTABLE_RATE,
    ),
  };
}

function isIdle({ overturned: { count, high } }: ReviewGroup): boolean {
  return count === 0 && (high ?? 1) < NOTABLE_RATE;
}

/** A step's gates may each be too little used to judge, and yet be idle together. */
function idleGates(steps: ReviewGroup[], gates: ReviewGroup[]): Oversight['idleGates'] {
  const idle = gates.filter(isIdle);
  const together = steps.filter(
    (step) =>
      isIdle(step) && !idle.some(({ name, agent }) => name === step.name && agent === step.agent),
  );
  return [
    ...idle.map((group) => ({ ...group, by: 'gate' as const })),
    ...together.map((group) => ({ ...group, by: 'step' as const })),
  ];
}
