import { type Counting, counting } from '../common/counting.ts';
import { Counters } from '../counters/counter.ts';
import { Histogram } from '../counters/histogram.ts';
import { Rows } from '../counters/rows.ts';
import type { ReviewFact, TaskFacts } from '../facts/facts.ts';

const SHORTEST_RUN = 3;

/** Rubber stamps that one reviewer gave one after another. */
export interface StampRun {
  reviewer: string;
  /** Epoch milliseconds of the first and the last. */
  from: number;
  to: number;
  length: number;
}

class ReviewTimes extends Counters {
  readonly stamps = new Histogram();
  readonly others = new Histogram();
}

type ByReviewer = Rows<string, ReviewTimes>;

const timeOf = ({ start }: TaskFacts, review: ReviewFact) => review.time ?? start;

/** A review with no reviewer or no time has no place in a sequence. */
export function countingReviewTimes(): Counting<ByReviewer> {
  return counting<ByReviewer>({
    key: ['review times'],
    create: () => new Rows(() => new ReviewTimes()),
    count(counts, tasks) {
      for (const task of tasks) {
        for (const review of task.reviews) {
          const time = timeOf(task, review);
          if (review.reviewer === undefined || time === null) continue;
          const { stamps, others } = counts.at(review.reviewer, task.cluster);
          (review.empty === 'rubber-stamp' ? stamps : others).add(time);
        }
      }
    },
  });
}

function runsOf(reviewer: string, times: ReviewTimes): StampRun[] {
  if (times.stamps.size < SHORTEST_RUN) return [];
  const others = times.others.sorted();
  const runs: StampRun[] = [];
  let run: StampRun | undefined;
  let next = 0;
  for (const time of times.stamps.sorted()) {
    for (; next < others.length && others[next]! < time; next++) run = undefined;
    // Where times tie, the order is unknown, so any other review at that time ends the run.
    if (others[next] === time) continue;
    run ??= { reviewer, from: time, to: time, length: 0 };
    run.to = time;
    if (++run.length === SHORTEST_RUN) runs.push(run);
  }
  return runs;
}

/** Longest first. */
export function stampRuns(byReviewer: ByReviewer): StampRun[] {
  return byReviewer
    .list()
    .flatMap(({ id, counts }) => runsOf(id, counts))
    .sort((a, b) => b.length - a.length || a.from - b.from);
}

export function isInRun(
  { reviewer, from, to }: StampRun,
  task: TaskFacts,
  review: ReviewFact,
): boolean {
  const time = timeOf(task, review);
  return review.reviewer === reviewer && time !== null && time >= from && time <= to;
}
