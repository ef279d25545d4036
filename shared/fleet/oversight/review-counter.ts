import { listAt } from '../../base/maps.ts';
import { ClusteredSum, type Rate } from '../../base/statistics/rate.ts';
import { Counters, newTotal, type Total } from '../counters/counter.ts';
import { Histogram } from '../counters/histogram.ts';
import { Rows } from '../counters/rows.ts';
import type { ReviewFact, TaskFacts } from '../facts/facts.ts';
import { decisionOf, type Ending, endingOf, ENDINGS, missed } from './groups.ts';

export interface ReviewFigures {
  reviews: number;
  endings: Record<Ending, number>;
  /** Of decisions with a verdict, each once however many reviews it had. A rubber stamp counts: it let the step through. */
  overturned: Rate;
  /** Of decisions with a considered verdict. A rubber stamp says nothing of what the person thought. */
  agreement: Rate;
  /** Of answered reviews that record how long they took. */
  rubberStamps: Rate;
  timeouts: Rate;
  /** Of approved decisions that are known to be right or wrong. */
  missed: Rate;
  /** Of tasks in which the gate was due. */
  skipped: Rate;
  medianMinutes: number | null;
  totalMinutes: number | null;
  timed: number;
  /** Commonest first, each of the reviews that carry a tag. */
  reasons: { tag: string; count: number }[];
  tagged: number;
}

const MOST_REASONS = 50;

export class ReviewCounter extends Counters {
  readonly skipped = new ClusteredSum();
  private readonly overturned = new ClusteredSum();
  private readonly agreement = new ClusteredSum();
  private readonly stamps = new ClusteredSum();
  private readonly timeouts = new ClusteredSum();
  private readonly missed = new ClusteredSum();
  private readonly minutes = new Histogram();
  private readonly reasons = new Rows<string, Total>(newTotal);
  private readonly endings = new Rows<Ending, Total>(newTotal);

  /** Takes all of one task's reviews at once. */
  add(task: TaskFacts, reviews: readonly ReviewFact[]): void {
    for (const review of reviews) this.addReview(task, review);
    // Most tasks have one review, and a map for each would slow a large fleet.
    if (reviews.length === 1) return this.addDecision(task, reviews);
    const byDecision = new Map<number, ReviewFact[]>();
    for (const review of reviews) listAt(byDecision, decisionOf(review)).push(review);
    for (const its of byDecision.values()) this.addDecision(task, its);
  }

  private addDecision(task: TaskFacts, reviews: readonly ReviewFact[]): void {
    const { cluster } = task;
    const endings = reviews.map(endingOf);
    const overturned = endings.includes('overturned');
    const considered = overturned || endings.includes('agreed');
    if (considered || endings.includes('rubber-stamp')) this.overturned.add(cluster, overturned);
    if (considered) this.agreement.add(cluster, !overturned);
    const wrong = reviews.map((review) => missed(task, review)).find((is) => is !== undefined);
    if (wrong !== undefined) this.missed.add(cluster, wrong);
  }

  private addReview({ cluster }: TaskFacts, review: ReviewFact): void {
    const { seconds, reasonTag: tag } = review;
    const ending = endingOf(review);
    this.endings.at(ending).value++;
    this.timeouts.add(cluster, ending === 'timeout');
    if (tag !== undefined) this.reasons.at(tag).value++;
    if (ending === 'timeout' || seconds === undefined) return;
    this.stamps.add(cluster, ending === 'rubber-stamp');
    this.minutes.add(seconds / 60);
  }

  figures(): ReviewFigures {
    const { minutes } = this;
    const reasons = this.reasons.list().map(({ id, counts }) => ({ tag: id, count: counts.value }));
    const endings = ENDINGS.map((ending) => [ending, this.endings.get(ending)?.value ?? 0]);
    return {
      reviews: this.timeouts.size,
      endings: Object.fromEntries(endings) as ReviewFigures['endings'],
      overturned: this.overturned.toRate(),
      agreement: this.agreement.toRate(),
      rubberStamps: this.stamps.toRate(),
      timeouts: this.timeouts.toRate(),
      missed: this.missed.toRate(),
      skipped: this.skipped.toRate(),
      medianMinutes: minutes.median(),
      totalMinutes: minutes.size === 0 ? null : minutes.total(),
      timed: minutes.size,
      reasons: reasons
        .sort((a, b) => b.count - a.count || (a.tag < b.tag ? -1 : 1))
        .slice(0, MOST_REASONS),
      tagged: reasons.reduce((sum, { count }) => sum + count, 0),
    };
  }
}
