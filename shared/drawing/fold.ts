import { ensure } from '../base/maps.ts';
import type { StepView, TaskView } from '../task/view/task-view.ts';
import { dataFlowEdges } from './data-flow-picture.ts';
import { edgesBetween } from './edges.ts';
import { keySteps, needsFolding, type DrawLimits, SCREEN } from './focus.ts';
import { groupsOf, partByGroups } from '../task/view/groups.ts';
import { type GraphKind, type Picture, type PictureNode } from './picture.ts';

/** What the user has opened and closed, by step id, so that it outlives changes to the task. */
export interface Folding {
  /** Steps that stay out of folds. */
  pinned: ReadonlySet<string>;
  /** Steps at which a new fold starts. */
  cuts: ReadonlySet<string>;
  closedGroups: ReadonlySet<string>;
  /** Without it, that of a screen. */
  room?: DrawLimits;
}

export const DEFAULT_FOLDING: Folding = {
  pinned: new Set(),
  cuts: new Set(),
  closedGroups: new Set(),
};

const SHORTEST_RUN = 3;
const OPENS_WHOLE = 40;
const OPENED_AT_EACH_END = 6;
const PARTS = 4;
/** Past these, what was opened longest ago folds again, so that the picture stays quick to lay out. */
const MOST_PINNED = 120;
const MOST_CUTS = 24;

/** `hidden` marks the steps to leave out. In the sequence, edges pass through them. */
export function foldTask(
  view: TaskView,
  hidden: Uint8Array,
  folding: Folding,
  kind: GraphKind = 'sequence',
): Picture {
  const { room = SCREEN } = folding;
  // The data flow has one card to a row, however many steps ran side by side.
  const fitted = kind === 'data-flow' ? { ...room, across: Infinity } : room;
  const nodes = groupIntoNodes(view, hidden, { ...folding, room: fitted });
  const nodeOfStep = new Int32Array(view.steps.length).fill(-1);
  let foldedSteps = 0;
  nodes.forEach((node, index) => {
    for (const step of node.steps) nodeOfStep[step] = index;
    if (node.fold) foldedSteps += node.steps.length;
  });
  return {
    kind,
    nodes,
    edges:
      kind === 'data-flow'
        ? dataFlowEdges(view, nodes, nodeOfStep)
        : edgesBetween(view.steps, nodeOfStep, nodes.length),
    nodeOfStep,
    foldedSteps,
  };
}

/** Runs are stretches of task order, so folding can never make a cycle, and replay crosses each once. */
function groupIntoNodes(
  view: TaskView,
  hidden: Uint8Array,
  { pinned, cuts, closedGroups, room }: Folding,
): PictureNode[] {
  const { steps } = view;
  const kept = needsFolding(steps, hidden, room) ? new Set(keySteps(view)) : undefined;
  const closedGroupOf = closedGroupsOf(steps, closedGroups);
  const nodes: PictureNode[] = [];
  const groups = new Map<number, PictureNode>();
  const single = (step: number) => nodes.push({ key: `step ${steps[step]!.id}`, steps: [step] });
  let run: number[] = [];

  const isOpened = (group: number) => pinned.has(steps[group]!.id);

  function endRun(): void {
    if (run.length === 0) return;
    for (const part of partByGroups(steps, hidden, run, isOpened)) {
      if (part.steps.length < SHORTEST_RUN) part.steps.forEach(single);
      else nodes.push({ key: `run ${steps[part.steps[0]!]!.id}`, fold: 'run', ...part });
    }
    run = [];
  }

  steps.forEach(({ id }, step) => {
    const group = closedGroupOf[step]!;
    // A closed group is named after its own step, so that one is never left out.
    if (hidden[step] && group !== step) return;
    const folds = group < 0 && kept !== undefined && !kept.has(step) && !pinned.has(id);
    if (!folds || cuts.has(id)) endRun();
    if (folds) run.push(step);
    else if (group < 0) single(step);
    else {
      const open = () =>
        nodes[nodes.push({ key: `group ${steps[group]!.id}`, steps: [], fold: 'group' }) - 1]!;
      ensure(groups, group, open).steps.push(step);
    }
  });
  endRun();
  return nodes;
}

/** By step: its outermost closed group, or -1. A group's result comes after all that it holds. */
function closedGroupsOf(steps: readonly StepView[], closed: ReadonlySet<string>): Int32Array {
  const groups = new Int32Array(steps.length).fill(-1);
  for (let step = closed.size > 0 ? steps.length - 1 : -1; step >= 0; step--) {
    const { id, group } = steps[step]!;
    const outer = group === undefined ? -1 : groups[group]!;
    groups[step] = outer < 0 && closed.has(id) ? step : outer;
  }
  return groups;
}

/** Adds the steps' ids as the newest, and lets the oldest go past `most`. */
function remember(
  ids: ReadonlySet<string>,
  steps: readonly StepView[],
  indexes: readonly number[],
  most: number,
): Set<string> {
  const added = new Set(indexes.map((index) => steps[index]!.id));
  return new Set([...[...ids].filter((id) => !added.has(id)), ...added].slice(-most));
}

export function pin(
  folding: Folding,
  steps: readonly StepView[],
  indexes: readonly number[],
): Folding {
  return { ...folding, pinned: remember(folding.pinned, steps, indexes, MOST_PINNED) };
}

export function toggleGroup(folding: Folding, id: string): Folding {
  const closedGroups = new Set(folding.closedGroups);
  if (!closedGroups.delete(id)) closedGroups.add(id);
  return { ...folding, closedGroups };
}

/** A long run opens by degrees: a group into what it holds, any other into its two ends and a few shorter runs. */
export function unfold(folding: Folding, steps: readonly StepView[], node: PictureNode): Folding {
  if (node.fold === 'group') return toggleGroup(folding, node.key.slice('group '.length));
  const { steps: run, group } = node;
  const cutAt = (indexes: number[]) => ({
    ...folding,
    cuts: remember(folding.cuts, steps, indexes, MOST_CUTS),
  });
  if (run.length <= OPENS_WHOLE) return pin(folding, steps, run);
  if (group !== undefined) {
    // A hidden group that holds the very same steps opens with it, or the click would show nothing new.
    const { starts } = groupsOf(steps);
    const opened = [group];
    for (let inner = group - 1; inner > run.at(-1)!; inner--)
      if (starts[inner]! >= 0 && starts[inner]! <= run[0]!) opened.push(inner);
    return pin(cutAt([run[0]!]), steps, opened);
  }

  const partStarts = Array.from(
    { length: PARTS - 1 },
    (_, part) => run[Math.floor((run.length * (part + 1)) / PARTS)]!,
  );
  return pin(cutAt(partStarts), steps, [
    ...run.slice(0, OPENED_AT_EACH_END),
    ...run.slice(-OPENED_AT_EACH_END),
  ]);
}
