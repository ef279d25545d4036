import { isoTime } from '../../model/events/time.ts';
import type { Table } from '../../base/csv.ts';
import { REVIEW_RATES } from './describe.ts';
import { GROUPINGS } from './groups.ts';
import type { Oversight, ReviewGroup } from './oversight.ts';
import type { ReviewFigures } from './review-counter.ts';

function figuresJson(figures: ReviewFigures) {
  return {
    reviews: figures.reviews,
    ...Object.fromEntries(REVIEW_RATES.map(({ field, key }) => [key, figures[field]])),
    timed_reviews: figures.timed,
    median_minutes: figures.medianMinutes,
    total_minutes: figures.totalMinutes,
    reason_tags: figures.reasons,
  };
}

export function oversightJson({ groups, ...oversight }: Oversight) {
  const step = (group: ReviewGroup) => ({
    name: group.name,
    agent: group.agent,
    ...figuresJson(group),
  });
  const gate = (group: ReviewGroup) => ({ gate: group.gate, ...step(group) });
  return {
    overall: {
      tasks: oversight.tasks,
      reviewed_tasks: oversight.reviewedTasks,
      ...figuresJson(oversight.overall),
    },
    by_step: groups.step.map(step),
    by_gate: groups.gate.map(gate),
    by_tier: groups.tier.map((group) => ({ tier: group.name, ...figuresJson(group) })),
    by_reviewer: groups.reviewer.map((group) => ({ reviewer: group.name, ...figuresJson(group) })),
    idle_gates: oversight.idleGates.map(gate),
    ungated_steps: oversight.ungated.map(({ name, agent, wrong }) => ({ name, agent, wrong })),
    rubber_stamp_runs: oversight.stampRuns.map(({ reviewer, length, from, to }) => ({
      reviewer,
      length,
      from: isoTime(from),
      to: isoTime(to),
    })),
  };
}

const RATE_PARTS = ['count', 'of', 'rate', 'low', 'high'] as const;

export function oversightTable({ overall, groups }: Oversight): Table {
  const cells = (figures: ReviewFigures) => [
    figures.reviews,
    ...REVIEW_RATES.flatMap(({ field }) => RATE_PARTS.map((part) => figures[field][part])),
    figures.timed,
    figures.medianMinutes,
    figures.totalMinutes,
    figures.reasons.map(({ tag, count }) => `${tag} (${count})`).join(', '),
  ];
  return {
    columns: [
      'by',
      'name',
      'agent',
      'reviews',
      ...REVIEW_RATES.flatMap(({ key }) => RATE_PARTS.map((part) => `${key}_${part}`)),
      'timed_reviews',
      'median_minutes',
      'total_minutes',
      'reason_tags',
      'gate',
    ],
    rows: [
      ['overall', null, null, ...cells(overall), null],
      ...GROUPINGS.flatMap((by) =>
        groups[by].map((group) => [by, group.name, group.agent, ...cells(group), group.gate]),
      ),
    ],
  };
}
