import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { hiddenInternalSteps } from '../../../../shared/task/view/opening.ts';
import { viewTask } from '../../../../shared/task/view/task-view.ts';
import { DEFAULT_FOLDING, foldTask } from '../../../../shared/drawing/fold.ts';

/** An invented chain, whose steps `describe` may alter. */
export function viewOf(count, describe) {
  const events = Array.from({ length: count }, (_, n) => ({
    id: `s${n}`,
    kind: 'reasoning',
    status: 'ok',
    parentIds: n > 0 ? [`s${n - 1}`] : undefined,
    ...describe(n),
  }));
  return viewTask({ namespace: '', id: 't' }, analyseTask(events, DEFAULT_SETTINGS));
}

export const draw = (view, folding = DEFAULT_FOLDING) =>
  foldTask(view, hiddenInternalSteps(view), folding);
