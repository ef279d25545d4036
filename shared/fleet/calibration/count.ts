import { ClusteredSum } from '../../base/statistics/rate.ts';
import { type Counting, counting } from '../common/counting.ts';
import { Counters, newTotal, Total } from '../counters/counter.ts';
import { Rows } from '../counters/rows.ts';
import { type Cuts, stretchAt } from '../counters/time-cuts.ts';
import { type Fleet, LABEL_FLAGS, type TaskFacts } from '../facts/facts.ts';
import type { Outlines } from '../facts/outline.ts';
import { binOf, newScorer, Scorer } from './score.ts';
import {
  labelMask,
  partsOfSelection,
  type Selection,
  visitLabelled,
  wholePercent,
} from './selection.ts';

export class CalibrationCounts extends Counters {
  readonly stated = new Total();
  /** By the label's bit, whether or not it is used. */
  readonly bySource = new Rows<number, Total>(newTotal);
  readonly overall = new Scorer();
  readonly steps = new Rows<string, Scorer>(newScorer);
  readonly agents = new Rows<string | null, Scorer>(newScorer);
  readonly versions = new Rows<string | null, Scorer>(newScorer);
  readonly periods = new Rows<number, Scorer>(newScorer, 'period');
  readonly halves = new Rows<number, Scorer>(newScorer, 'side');
  readonly bins = new Rows<number, Scorer>(newScorer);
  /** By whole percent, the steps that were right. */
  readonly levels = new Rows<number, ClusteredSum>(() => new ClusteredSum());
}

function count(counts: CalibrationCounts, fleet: Fleet, selection: Selection, cuts: Cuts): void {
  const mask = labelMask(selection.labels);
  let current: TaskFacts | undefined;
  let taskScorers: Scorer[] = [];
  const everyLabel = { ...selection, labels: undefined };
  const stated = visitLabelled(fleet, everyLabel, (task, step, confidence, right) => {
    const { cluster, start } = task;
    const flags = task.flags[step]!;
    counts.bySource.at(flags & LABEL_FLAGS).value++;
    if (!(flags & mask)) return;
    if (task !== current) {
      current = task;
      taskScorers = [counts.overall, counts.versions.at(task.version)];
      if (start !== null)
        taskScorers.push(
          counts.periods.at(stretchAt(cuts.period, start)),
          counts.halves.at(stretchAt(cuts.side, start)),
        );
    }
    const { name, agent } = task.shape[step]!;
    const bin = binOf(confidence);
    for (const scorer of taskScorers) scorer.add(cluster, confidence, right, bin);
    counts.steps.at(name, cluster).add(cluster, confidence, right, bin);
    counts.agents.at(agent, cluster).add(cluster, confidence, right, bin);
    counts.bins.at(bin).add(cluster, confidence, right, bin);
    counts.levels.at(wholePercent(confidence)).add(cluster, right);
  });
  counts.stated.value += stated;
}

export function countingCalibration(
  outlines: Outlines,
  selection: Selection,
  cuts: Cuts,
): Counting<CalibrationCounts> {
  const { key, narrowing } = partsOfSelection(outlines, selection);
  return counting({
    key: ['calibration', key],
    narrowing,
    cuts,
    create: () => new CalibrationCounts(),
    count: (counts, tasks, cuts) =>
      count(counts, { tasks, agent: outlines.agent }, selection, cuts),
  });
}
