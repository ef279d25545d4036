import { NEVER_FLAGGED } from '../../../analysis/laundering/laundering.ts';
import { ensure } from '../../../base/maps.ts';
import { type Counting, counting } from '../../common/counting.ts';
import { Counters, Total } from '../../counters/counter.ts';
import { Rows } from '../../counters/rows.ts';
import { type Cuts, stretchAt } from '../../counters/time-cuts.ts';
import { type Fleet, isCounted, type TaskFacts } from '../../facts/facts.ts';
import type { Outline } from '../../facts/outline.ts';
import {
  downstreamOf,
  idOf,
  isAssessable,
  keyOf,
  labelledSingly,
  launderingByStep,
  type Shape,
  sourceName,
  type StepKey,
} from './groups.ts';
import { LaunderingCounter } from './laundering-counter.ts';

class StepRow extends Counters {
  /** Above 0 if any of its steps is of a kind that the rules may flag. */
  readonly judged = new Total();
  readonly laundering = new LaunderingCounter();
}

export class StepRows extends Counters {
  readonly rows = new Rows<string, StepRow, StepKey>(() => new StepRow());
  /** Over the rows that are not pairs. */
  readonly overall = new LaunderingCounter();
  readonly assessableTasks = new Total();
}

/** The steps of a shape that belong to each row. A step may stand in several pairs. */
type Members = (shape: Shape) => { index: number; key: StepKey }[];

/** A step of a shape, and the row that counts it. */
interface CountedStep {
  index: number;
  source: string | undefined;
  counter: LaunderingCounter;
}

function countTask(counts: StepRows, task: TaskFacts, counted: CountedStep[], cuts: Cuts): void {
  const { shape, start, version } = task;
  const [period, side] = [stretchAt(cuts.period, start), stretchAt(cuts.side, start)];
  const grouped = { task, period, side, version, singly: labelledSingly(task) };
  const findings = launderingByStep(task);
  if (task.flags.some(isAssessable)) counts.assessableTasks.value++;
  for (const { index, source, counter } of counted) {
    const finding = findings?.[index];
    if (source === undefined) counts.overall.add(grouped, index, finding);
    const fromElsewhere = finding && source !== undefined && sourceName(shape, finding) !== source;
    counter.add(grouped, index, fromElsewhere ? undefined : finding);
  }
}

function countingRows(key: unknown[], agent: Fleet['agent'], members: Members, cuts: Cuts) {
  function countedStepsOf({ rows }: StepRows, shape: Shape): CountedStep[] {
    return members(shape)
      .filter(({ index }) => isCounted(shape[index]!, agent))
      .map(({ index, key }) => {
        const { judged, laundering } = rows.at(idOf(key), 0, key);
        if (!NEVER_FLAGGED.has(shape[index]!.kind)) judged.value++;
        return { index, source: key.source, counter: laundering };
      });
  }
  return counting({
    key: [...key, agent],
    cuts,
    create: () => new StepRows(),
    count(counts, tasks, cuts) {
      const known = new Map<Shape, CountedStep[]>();
      for (const task of tasks) {
        const counted = ensure(known, task.shape, () => countedStepsOf(counts, task.shape));
        countTask(counts, task, counted, cuts);
      }
    },
  });
}

export function countingSteps(
  by: 'step' | 'agent',
  agent: Fleet['agent'],
  cuts: Cuts,
): Counting<StepRows> {
  const members: Members = (shape) => shape.map((step, index) => ({ index, key: keyOf(step, by) }));
  return countingRows(['steps', by], agent, members, cuts);
}

/** Each pair that launders anywhere in the workspace gets a row, so that no filter changes what is counted. */
export function countingPairs(
  whole: Outline,
  agent: Fleet['agent'],
  cuts: Cuts,
): Counting<StepRows> {
  const members: Members = (shape) =>
    [...new Set(shape.map(({ name }) => name))].flatMap((source) => {
      const names = whole.laundering.get(source);
      if (!names) return [];
      const below = downstreamOf(shape, source);
      return shape.flatMap(({ name }, index) =>
        below[index] && names.has(name) ? [{ index, key: { name, source } }] : [],
      );
    });
  const pairs = whole.laundering
    .list()
    .flatMap(({ id, counts }) => [...counts].map((name) => JSON.stringify([id, name])));
  return countingRows(['pairs', pairs.sort()], agent, members, cuts);
}
