import { listAt } from '../../base/maps.ts';
import { ClusteredSum } from '../../base/statistics/rate.ts';
import { type Counting, counting } from '../common/counting.ts';
import { Counters, Total } from '../counters/counter.ts';
import { Rows } from '../counters/rows.ts';
import type { Fleet, ReviewFact, TaskFacts } from '../facts/facts.ts';
import {
  type Gate,
  gateName,
  gatesOf,
  type Grouping,
  GROUPINGS,
  groupKey,
  needsReview,
} from './groups.ts';
import { ReviewCounter } from './review-counter.ts';
import { countUngated, type UngatedCounts } from './ungated.ts';

export interface GroupNames {
  name: string | null;
  agent: string | null;
  /** By gate, the name of the review; `name` and `agent` are then those of the step reviewed. */
  gate: string | null;
}

const newGroups = () =>
  new Rows<string | null, ReviewCounter, GroupNames>(() => new ReviewCounter());

export class OversightCounts extends Counters {
  readonly reviewedTasks = new Total();
  readonly overall = new ReviewCounter();
  readonly step = newGroups();
  readonly gate = newGroups();
  readonly tier = newGroups();
  readonly reviewer = newGroups();
  readonly ungated: UngatedCounts = new Rows(() => new ClusteredSum());
}

function counterOf(counts: OversightCounts, by: Grouping, task: TaskFacts, gate: Gate) {
  const key = groupKey(by, task, gate);
  const ofStep = by === 'step' || by === 'gate';
  return counts[by].at(key, task.cluster, {
    name: ofStep ? gate.subject.name : key,
    agent: ofStep ? gate.subject.agent : null,
    gate: by === 'gate' ? gateName(task, gate.review!) : null,
  });
}

function countReviews(counts: OversightCounts, fleet: Fleet): void {
  const given = new Map<ReviewCounter, ReviewFact[]>();
  const due = new Map<ReviewCounter, boolean>();
  for (const task of fleet.tasks) {
    const gates = gatesOf(task, fleet.agent);
    if (gates.length === 0) continue;
    if (gates[0]!.skippedBy === undefined) counts.reviewedTasks.value++;
    const acts = task.shape.some(({ kind }) => kind === 'action');
    for (const gate of gates) {
      const skipped = gate.skippedBy !== undefined;
      const count = (counter: ReviewCounter) => {
        if (!skipped) listAt(given, counter).push(gate.review!);
        // Skips come last, so they have the final word.
        if (skipped || (acts && binds(gate))) due.set(counter, skipped);
      };
      count(counts.overall);
      for (const by of GROUPINGS)
        if (gate.review || !needsReview(by)) count(counterOf(counts, by, task, gate));
    }
    for (const [counter, reviews] of given) counter.add(task, reviews);
    for (const [counter, skipped] of due) counter.skipped.add(task.cluster, skipped);
    given.clear();
    due.clear();
  }
}

/** Whether going ahead regardless would have been a finding. */
function binds({ subject: { tier }, review }: Gate): boolean {
  return tier === 'orange' || tier === 'red' || review?.action === 'reject';
}

export function countingOversight(agent: Fleet['agent']): Counting<OversightCounts> {
  return counting({
    key: ['oversight', agent],
    create: () => new OversightCounts(),
    count(counts, tasks) {
      countReviews(counts, { tasks, agent });
      countUngated(counts.ungated, { tasks, agent });
    },
  });
}
