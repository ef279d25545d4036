import { counting, type Plan } from '../common/counting.ts';
import { Rows } from '../counters/rows.ts';
import type { Outlines } from '../facts/outline.ts';
import { newScorer, type Score, type Scorer } from './score.ts';
import { partsOfSelection, type Selection, visitLabelled, wholePercent } from './selection.ts';

const NEAR_POINTS = 5;

/** The steps of this name that state about this confidence. */
export function stepsNear(step: string, percent: number) {
  return { step, atLeast: percent - NEAR_POINTS, below: percent + NEAR_POINTS + 1 };
}

/** Scores every name near every confidence, so that one roll-up serves any step that is selected. */
function planNear(
  outlines: Outlines,
  others: Selection,
  name: string,
  middle: number,
): Plan<Score> {
  const { key, narrowing } = partsOfSelection(outlines, others);
  const byName = counting<Rows<string, Rows<number, Scorer>>>({
    key: ['near', key],
    narrowing,
    create: () => new Rows(() => new Rows(newScorer)),
    count(counts, tasks) {
      visitLabelled({ tasks, agent: outlines.agent }, others, (task, step, confidence, right) => {
        const [scorers, percent] = [counts.at(task.shape[step]!.name), wholePercent(confidence)];
        for (let near = percent - NEAR_POINTS; near <= percent + NEAR_POINTS; near++)
          scorers.at(near).add(task.cluster, confidence, right);
      });
    },
  });
  const finish = () => (byName.counts.get(name)?.get(middle) ?? newScorer()).toScore();
  return { countings: [byName], finish };
}

export function planScore(outlines: Outlines, selection: Selection): Plan<Score> {
  const { step, atLeast = NaN, below, ...others } = selection;
  const middle = atLeast + NEAR_POINTS;
  if (step !== undefined && below === stepsNear(step, middle).below)
    return planNear(outlines, others, step, middle);

  const { key, narrowing } = partsOfSelection(outlines, selection);
  const score = counting({
    key: ['score', key],
    narrowing,
    create: newScorer,
    count(scorer, tasks) {
      visitLabelled(
        { tasks, agent: outlines.agent },
        selection,
        ({ cluster }, _, confidence, right) => scorer.add(cluster, confidence, right),
      );
    },
  });
  return { countings: [score], finish: () => score.counts.toScore() };
}
