import type { compareCommands } from '../../../shared/api/commands/compare.ts';
import { inferSuites } from '../../../shared/fleet/repeats/infer-suites.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { comparing } from '../../../shared/task/compare/compare.ts';
import {
  bestFirst,
  likenessTo,
  type RunShape,
  shapeOf,
  type Suggestion,
} from '../../../shared/task/compare/likeness.ts';
import type { Store } from '../store/store.ts';
import { inSlices } from '../system/time-slices.ts';
import type { Handlers } from './context.ts';
import { askFleet } from './fleet.ts';

const MOST_SUGGESTIONS = 6;
const KEPT_OF_ITEM = 4;

/** Other items' runs stay on offer behind the item's own, which may all have gone wrong. */
function keepBest(suggestions: Suggestion[], own: RunShape): Suggestion[] {
  const ranked = suggestions.sort(bestFirst(own.correct));
  const ofItem = ranked.filter(({ sameItem }) => sameItem).slice(0, KEPT_OF_ITEM);
  return [...ofItem, ...ranked.filter(({ sameItem }) => !sameItem)].slice(0, MOST_SUGGESTIONS);
}

/** The runs whose suite takes the whole workspace to tell. */
async function settledItems(store: Store): Promise<Map<string, Partial<RunShape>>> {
  const everyTask = await askFleet(store, { filter: {} }, ({ whole }) => ({
    countings: [],
    readsLinked: true,
    finish: (_settings, linked) => inferSuites(linked, whole.suites),
  }));
  return new Map(
    everyTask
      .filter(({ clues }) => clues)
      .map(({ task, suite, itemKey }) => [taskKey(task), { suite, itemKey }]),
  );
}

async function* suggesting(
  store: Store,
  task: TaskRef,
  own: RunShape,
): AsyncGenerator<void, Suggestion[]> {
  const items = own.clues && (await settledItems(store));
  const settled = (ref: TaskRef, shape: RunShape) =>
    items ? { ...shape, ...items.get(taskKey(ref)) } : shape;
  const judge = likenessTo(settled(task, own));
  let best: Suggestion[] = [];
  for (const correct of [true, null] as const) {
    best = [];
    for await (const [other, shape] of store.fleet.runShapes(correct, own.itemId)) {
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
  async 'compare.suggest'({ task }, { store, loadTask, signal }) {
    const analysed = await loadTask(task);
    return analysed ? inSlices(suggesting(store, task, shapeOf(analysed)), signal) : [];
  },

  async 'compare.runs'({ task, other }, { loadTask, signal }) {
    const [left, right] = [await loadTask(task), await loadTask(other)];
    return left && right && inSlices(comparing(left, right), signal);
  },
};
