import { ensure } from '../../base/maps.ts';
import { type Counting, counting } from '../common/counting.ts';
import { Counters, Distinct, newTotal, Total } from '../counters/counter.ts';
import { Histogram } from '../counters/histogram.ts';
import { Rows } from '../counters/rows.ts';
import type { TaskFacts } from '../facts/facts.ts';
import { ItemRows } from './item-rows.ts';
import { type Item, itemsOf, type Results } from './items.ts';

/** Per run, over the runs that record it. */
export class Efforts extends Counters {
  readonly steps = new Histogram();
  readonly tokens = new Histogram();
  readonly cost = new Histogram();
  readonly time = new Histogram();
}

/** Results, with the numbers of answers and of answered runs cut off at two. */
export interface RunResults extends Results {
  runs: number;
}

/** Items whose runs ended alike, in all and under each version. */
export interface AlikeItems {
  items: number;
  overall: RunResults;
  byVersion: Map<string | null, RunResults>;
}

type SavedResults = [
  runs: number,
  labelled: number,
  passed: number,
  answered: number,
  answers: number,
];

function savedResults({ runs, labelled, passed, answered, answers }: Item): SavedResults {
  return [runs.length, labelled, passed, Math.min(answered, 2), Math.min(answers, 2)];
}

function resultsOf([runs, labelled, passed, answered, answers]: SavedResults): RunResults {
  return { runs, labelled, passed, answered, answers };
}

export class SuiteCounts extends Counters {
  /** By the JSON of their results: in all, then by version. */
  private readonly alike = new Rows<string, Total>(newTotal);
  /** By version. */
  readonly efforts = new Rows<string | null, Efforts>(() => new Efforts());
  readonly itemRows = new ItemRows();

  add(item: Item, stepsOf: (run: TaskFacts) => number): void {
    const byVersion = [...Map.groupBy(item.runs, ({ version }) => version)]
      .sort(([a], [b]) => (a === null || (b !== null && a < b) ? -1 : 1))
      .map(([version, runs]) => [version, savedResults(itemsOf(runs)[0]!)]);
    this.alike.at(JSON.stringify([savedResults(item), byVersion])).value++;
    this.itemRows.add(item);
    for (const run of item.runs) {
      const { steps, tokens, cost, time } = this.efforts.at(run.version);
      steps.add(stepsOf(run));
      if (run.tokens !== null) tokens.add(run.tokens);
      if (run.cost !== null) cost.add(run.cost);
      if (run.duration !== null) time.add(run.duration);
    }
  }

  /** In an order that is the same however they were counted, as sums of fractions need. */
  alikeItems(): AlikeItems[] {
    return this.alike
      .list()
      .sort((a, b) => (a.id < b.id ? -1 : 1))
      .map(({ id, counts }) => {
        const [overall, versions] = JSON.parse(id) as [
          SavedResults,
          [string | null, SavedResults][],
        ];
        const byVersion = new Map(versions.map(([version, saved]) => [version, resultsOf(saved)]));
        return { items: counts.value, overall: resultsOf(overall), byVersion };
      });
  }
}

export class RunCounts extends Counters {
  readonly mergedTasks = new Total();
  readonly suites = new Rows<string | null, SuiteCounts>(() => new SuiteCounts());

  addItems(tasks: readonly TaskFacts[]): void {
    // Most runs share their shape with many others.
    const stepCounts = new Map<TaskFacts['shape'], number>();
    const stepsOf = ({ shape }: TaskFacts) =>
      ensure(stepCounts, shape, () => shape.filter(({ kind }) => kind !== 'outcome').length);
    for (const item of itemsOf(tasks)) this.suites.at(item.runs[0]!.suite).add(item, stepsOf);
  }
}

/** It leaves out the items whose suite must be inferred. */
export function countingRuns(): Counting<RunCounts> {
  return counting({
    key: ['runs'],
    create: () => new RunCounts(),
    count(counts, tasks) {
      counts.mergedTasks.value += tasks.filter(
        ({ merged, itemId }) => merged && itemId !== null,
      ).length;
      counts.addItems(tasks.filter(({ clues }) => !clues));
    },
  });
}

/** The keys of the probes, and of the runs whose suite must be inferred. */
export function countingLinked(): Counting<Distinct<number>> {
  return counting({
    key: ['linked'],
    create: () => new Distinct<number>(),
    count(keys, tasks) {
      for (const { key, clues, probe } of tasks) if (clues || probe) keys.add(key);
    },
  });
}
