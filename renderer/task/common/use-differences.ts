import {
  type LocatedDifference,
  leadingDifferences,
  shownDifferences,
} from '../../../shared/task/differences/comparison.ts';
import { keyArgument } from '../../../shared/task/differences/difference.ts';
import { ensure } from '../../../shared/base/maps.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { knownOf } from './use-moment.ts';
import { useOpenTask } from './task-store.ts';

function indexOf(view: TaskView) {
  const [first] = leadingDifferences(view);
  return {
    byStep: Map.groupBy(shownDifferences(view), ({ shownAt }) => shownAt),
    mixedUp: first?.kind === 'changed' ? keyArgument(first) : undefined,
  };
}

const indexes = new WeakMap<TaskView, ReturnType<typeof indexOf>>();

function indexed(view: TaskView) {
  return ensure(indexes, view, () => indexOf(view));
}

/** Those shown at a step of the open task, as far as the replay has come. */
export function useDifferencesAt(index: number): LocatedDifference[] | undefined {
  return useOpenTask((task) => indexed(knownOf(task)).byStep.get(index));
}

/** Whether a value is the one that the first difference sent, or the one that it should have. */
export function useSideOf(value: string): 'got' | 'want' | undefined {
  return useOpenTask((task) => {
    const { mixedUp } = indexed(knownOf(task));
    return mixedUp && (['got', 'want'] as const).find((side) => mixedUp[side].includes(value));
  });
}
