import type { compareCommands } from '../../../shared/api/commands/tasks.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { comparing } from '../../../shared/task/compare/compare.ts';
import {
  bestFirst,
  likenessTo,
  type RunShape,
  shapeOf,
  type Suggestion,
} from '../../../shared/task/compare/likeness.ts';
import type { Workspace } from '../store/sqlite/database/workspace.ts';
import { storedShapes } from '../store/sqlite/derived/run-shapes.ts';
import { inSlices } from '../system/time-slices.ts';
import type { Handlers } from './context.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { settleSuites } from '../../../shared/fleet/repeats/settle-suites.ts';

const MOST_SUGGESTIONS = 6;
const KEPT_OF_ITEM = 4;

/** Other items' runs stay on offer behind the item's own, which may all have gone wrong. */
function keepBest(suggestions: Suggestion[], own: RunShape): Suggestion[] {
  const ranked = suggestions.sort(bestFirst(own.correct));
  const ofItem = ranked.filter(({ sameItem }) => sameItem).slice(0, KEPT_OF_ITEM);
  return [...ofItem, ...ranked.filter(({ sameItem }) => !sameItem)].slice(0, MOST_SUGGESTIONS);
}

/** The runs whose suite takes the whole workspace to tell. */
function settledItems(workspace: Workspace): Map<string, Partial<RunShape>> {
  return new Map(
    settleSuites(loadFleet({ workspace }, {}).tasks)
      .filter(({ clues }) => clues)
      .map(({ task, suite, itemKey }) => [taskKey(task), { suite, itemKey }]),
  );
}

function* suggesting(
  workspace: Workspace,
  task: TaskRef,
  own: RunShape,
): Generator<void, Suggestion[]> {
  const items = own.clues && settledItems(workspace);
  const settled = (ref: TaskRef, shape: RunShape) =>
    items ? { ...shape, ...items.get(taskKey(ref)) } : shape;
  const judge = likenessTo(settled(task, own));
  let best: Suggestion[] = [];
  for (const correct of [true, null] as const) {
    best = [];
    for (const [other, shape] of storedShapes(workspace, correct, own.itemId)) {
      const itself = other.id === task.id && other.namespace === task.namespace;
      const suggestion = itself ? undefined : judge(other, settled(other, shape));
      if (suggestion) best = keepBest([...best, suggestion], own);
      yield;
    }
    if (best.some((suggestion) => suggestion.correct)) break;
  }
  return best;
}

export const compareHandlers: Handlers<keyof typeof compareCommands> = {
  'compare.suggest'({ task }, { workspace, loadTask, signal }) {
    const analysed = loadTask(task);
    return analysed ? inSlices(suggesting(workspace, task, shapeOf(analysed)), signal) : [];
  },

  'compare.runs'({ task, other }, { loadTask, signal }) {
    const [left, right] = [loadTask(task), loadTask(other)];
    return left && right && inSlices(comparing(left, right), signal);
  },
};
