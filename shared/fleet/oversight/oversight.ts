import { RISK_TIERS } from '../../model/events/event.ts';
import type { Fleet, ReviewFact, TaskFacts } from '../facts/facts.ts';
import { ensure, listAt } from '../../base/maps.ts';
import {
  type Gate,
  gateName,
  gatesOf,
  type Grouping,
  GROUPINGS,
  groupKey,
  needsReview,
} from './groups.ts';
import { type StampRun, stampRuns } from './stamp-runs.ts';
import { type ReviewFigures, ReviewCounter } from './review-counter.ts';
import { type UngatedStep, ungatedSteps } from './ungated.ts';

/** A gate is idle, or a step keeps going wrong, only when its whole interval is on that side of this. */
const NOTABLE_RATE = 0.1;
const FEWEST_ERRORS = 5;
const MOST_RUNS = 100;

export interface ReviewGroup extends ReviewFigures {
  /** Null gathers the reviews that record no tier, or no reviewer. */
  key: string | null;
  name: string | null;
  agent: string | null;
  /** By gate, the name of the review; `name` and `agent` are then those of the step reviewed. */
  gate: string | null;
}

export interface Oversight {
  tasks: number;
  reviewedTasks: number;
  overall: ReviewFigures;
  groups: Record<Grouping, ReviewGroup[]>;
  idleGates: (ReviewGroup & { by: Grouping })[];
  ungated: UngatedStep[];
  stampRuns: (Omit<StampRun, 'reviews'> & { length: number })[];
}

type GroupCounter = Pick<ReviewGroup, 'name' | 'agent' | 'gate'> & { counter: ReviewCounter };

export function oversightOf(fleet: Fleet): Oversight {
  const overall = new ReviewCounter();
  const gathered: Record<Grouping, Map<string | null, GroupCounter>> = {
    step: new Map(),
    gate: new Map(),
    tier: new Map(),
    reviewer: new Map(),
  };
  const counterOf = (by: Grouping, task: TaskFacts, gate: Gate) => {
    const key = groupKey(by, task, gate);
    const ofStep = by === 'step' || by === 'gate';
    return ensure(gathered[by], key, () => ({
      name: ofStep ? gate.subject.name : key,
      agent: ofStep ? gate.subject.agent : null,
      gate: by === 'gate' ? gateName(task, gate.review!) : null,
      counter: new ReviewCounter(),
    })).counter;
  };

  let reviewedTasks = 0;
  const given = new Map<ReviewCounter, ReviewFact[]>();
  const due = new Map<ReviewCounter, boolean>();
  for (const task of fleet.tasks) {
    const gates = gatesOf(task, fleet.agent);
    if (gates.length === 0) continue;
    if (gates[0]!.skippedBy === undefined) reviewedTasks++;
    const acts = task.shape.some(({ kind }) => kind === 'action');
    for (const gate of gates) {
      const skipped = gate.skippedBy !== undefined;
      const count = (counter: ReviewCounter) => {
        if (!skipped) listAt(given, counter).push(gate.review!);
        // Skips come last, so they have the final word.
        if (skipped || (acts && binds(gate))) due.set(counter, skipped);
      };
      count(overall);
      for (const by of GROUPINGS)
        if (gate.review || !needsReview(by)) count(counterOf(by, task, gate));
    }
    for (const [counter, reviews] of given) counter.add(task, reviews);
    for (const [counter, skipped] of due) counter.skipped.add(task.cluster, skipped);
    given.clear();
    due.clear();
  }

  const rows = (by: Grouping) =>
    [...gathered[by]]
      .map(([key, { counter, ...names }]): ReviewGroup => ({ key, ...names, ...counter.figures() }))
      .sort((a, b) => b.reviews - a.reviews || (a.name ?? '').localeCompare(b.name ?? '', 'en'));
  const risk = ({ key }: ReviewGroup) => RISK_TIERS.findIndex((tier) => tier === key);
  const [step, gate] = [rows('step'), rows('gate')];
  return {
    tasks: fleet.tasks.length,
    reviewedTasks,
    overall: overall.figures(),
    groups: {
      step,
      gate,
      tier: rows('tier').sort((a, b) => risk(b) - risk(a)),
      reviewer: rows('reviewer'),
    },
    idleGates: idleGates(step, gate),
    ungated: ungatedSteps(fleet).filter(
      ({ wrong }) => wrong.count >= FEWEST_ERRORS && wrong.low! > NOTABLE_RATE,
    ),
    stampRuns: stampRuns(fleet)
      .slice(0, MOST_RUNS)
      .map(({ reviews, ...run }) => ({ ...run, length: reviews.length })),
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

/** Whether going ahead regardless would have been a finding. */
function binds({ subject: { tier }, review }: Gate): boolean {
  return tier === 'orange' || tier === 'red' || review?.action === 'reject';
}
