import { Counters } from '../counters/counter.ts';
import { LazyList } from '../counters/lazy-list.ts';
import { Rows } from '../counters/rows.ts';
import type { TaskFacts } from '../facts/facts.ts';
import { isMixed, type Item, type Results } from './items.ts';

const MOST_RUNS = 8;

export interface ItemRow extends Omit<Item, 'runs'> {
  key: string;
  suite: string | null;
  runs: number;
  /** The first few, with one of each outcome among them; those that went wrong lead. */
  firstRuns: Pick<TaskFacts, 'task' | 'correct'>[];
}

type SavedRun = [namespace: string, id: string, correct: boolean | null];
type SavedItem = [
  id: string,
  cluster: number,
  key: string,
  runs: number,
  answered: number,
  firstRuns: SavedRun[],
];
type Rank = Omit<Results, 'answered'>;

/** An item, with no more worked out than is needed to place it. */
interface Candidate {
  suite: string | null;
  rank: Rank;
  saved: SavedItem;
}

function firstRuns(runs: readonly TaskFacts[]): SavedRun[] {
  const byOutcome = [false, null, true].map((outcome) =>
    runs.filter(({ correct }) => correct === outcome),
  );
  const leading = byOutcome.flatMap((its) => its.slice(0, 1));
  const kept = new Set([...new Set([...leading, ...runs.slice(0, MOST_RUNS)])].slice(0, MOST_RUNS));
  return byOutcome
    .flat()
    .filter((run) => kept.has(run))
    .map(({ task, correct }) => [task.namespace, task.id, correct]);
}

function byRank(a: Rank, b: Rank): number {
  return (
    Number(isMixed(b)) - Number(isMixed(a)) ||
    b.labelled - b.passed - (a.labelled - a.passed) ||
    b.answers - a.answers
  );
}

function leastConsistentFirst(a: Candidate, b: Candidate): number {
  const [id, other] = [a.saved[0], b.saved[0]];
  return (
    byRank(a.rank, b.rank) || (id < other ? -1 : Number(id > other)) || a.saved[1] - b.saved[1]
  );
}

/** One suite's items, kept by rank so that only those near the top are ever parsed. */
export class ItemRows extends Counters {
  private readonly byRank = new Rows<string, LazyList<SavedItem>, Rank>(() => new LazyList());

  add({ id, runs, labelled, passed, answered, answers }: Item): void {
    const { cluster, itemKey } = runs[0]!;
    this.byRank
      .at(`${labelled} ${passed} ${answers}`, 0, { labelled, passed, answers })
      .add([id, cluster, itemKey!, runs.length, answered, firstRuns(runs)]);
  }

  leading(suite: string | null, most: number): Candidate[] {
    const candidates: Candidate[] = [];
    for (const { about: rank, counts } of this.byRank
      .list()
      .sort((a, b) => byRank(a.about, b.about))) {
      if (candidates.length >= most && byRank(rank, candidates.at(-1)!.rank) > 0) break;
      for (const saved of counts.items()) candidates.push({ suite, rank, saved });
    }
    return candidates.sort(leastConsistentFirst).slice(0, most);
  }
}

/** The least consistent first, and at most so many of each suite. */
export function itemRowsOf(suites: [string | null, ItemRows][], most: number): ItemRow[] {
  return suites
    .flatMap(([suite, rows]) => rows.leading(suite, most))
    .sort(leastConsistentFirst)
    .map(
      ({
        suite,
        rank: { labelled, passed, answers },
        saved: [id, , key, runs, answered, first],
      }) => ({
        key,
        suite,
        firstRuns: first.map(([namespace, id, correct]) => ({ task: { namespace, id }, correct })),
        id,
        runs,
        labelled,
        passed,
        answered,
        answers,
      }),
    );
}
