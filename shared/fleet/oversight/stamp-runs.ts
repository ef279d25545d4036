import type { Fleet, ReviewFact } from '../facts/facts.ts';
import { listAt } from '../../base/maps.ts';

const SHORTEST_RUN = 3;

/** Rubber stamps that one reviewer gave one after another. */
export interface StampRun {
  reviewer: string;
  /** Epoch milliseconds of the first and the last. */
  from: number;
  to: number;
  reviews: ReviewFact[];
}

/** Longest first. A review with no reviewer or no time has no place in a sequence. */
export function stampRuns({ tasks }: Fleet): StampRun[] {
  const byReviewer = new Map<string, { time: number; review: ReviewFact }[]>();
  for (const { reviews, start } of tasks) {
    for (const review of reviews) {
      const time = review.time ?? start;
      if (review.reviewer !== undefined && time !== null)
        listAt(byReviewer, review.reviewer).push({ time, review });
    }
  }
  const stamped = ({ empty }: ReviewFact) => Number(empty === 'rubber-stamp');
  const runs: StampRun[] = [];
  for (const [reviewer, sequence] of byReviewer) {
    let run: StampRun | undefined;
    sequence.sort((a, b) => a.time - b.time);
    // Where times tie, the order is unknown, so any other review at that time ends the run.
    const broken = new Set(sequence.filter((at) => !stamped(at.review)).map(({ time }) => time));
    for (const { time, review } of sequence) {
      if (broken.has(time)) {
        run = undefined;
        continue;
      }
      run ??= { reviewer, from: time, to: time, reviews: [] };
      run.to = time;
      if (run.reviews.push(review) === SHORTEST_RUN) runs.push(run);
    }
  }
  return runs.sort((a, b) => b.reviews.length - a.reviews.length || a.from - b.from);
}
