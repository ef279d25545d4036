import { create } from 'zustand';
import { openingGraph, outsideDataFlow } from '../../../shared/drawing/data-flow-picture.ts';
import { surroundingsOf } from '../../../shared/drawing/focus.ts';
import {
  DEFAULT_FOLDING,
  type Folding,
  foldTask,
  pin,
  toggleGroup,
  unfold,
} from '../../../shared/drawing/fold.ts';
import { type GraphKind, type Picture, type PictureNode } from '../../../shared/drawing/picture.ts';
import { type Pace, type Timeline, timelineOf } from '../../../shared/task/replay/timeline.ts';
import { hiddenInternalSteps, openingStep } from '../../../shared/task/view/opening.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { setSideTab, usualTab, useTaskMode } from './task-mode.ts';

/** What the user chose, from which the rest of the open task follows. */
interface Choices {
  view: TaskView;
  folding: Folding;
  graph: GraphKind;
  showInternal: boolean;
  /** In the data flow, draw the steps that it would leave out too. */
  showAll: boolean;
  pace: Pace;
}

/** The open task, as the graph, the table, the inspector and the replay all share it. */
export interface OpenTask extends Choices {
  /** By step: 1 for an internal span that is left out. */
  hidden: Uint8Array;
  picture: Picture;
  timeline: Timeline;
  selected: number;
  /** The last step that the replay has reached; null shows the whole task. */
  position: number | null;
  playing: boolean;
  /** The step that keeps its position on screen when the picture changes. */
  anchorId: string;
}

/** Empty until `showTask`; the task screen draws its parts only after that. */
export const useOpenTask = create<OpenTask>(() => ({}) as OpenTask);

/** What does not follow from the folding is kept from `before`, so that the chart is not drawn again. */
function derive({ view, folding, graph, showInternal, showAll, pace }: Choices, before?: OpenTask) {
  const same = before?.showInternal === showInternal ? before : undefined;
  const hidden =
    same?.hidden ?? (showInternal ? new Uint8Array(view.steps.length) : hiddenInternalSteps(view));
  const everyStep = () => Uint8Array.from(view.steps, ({ role }) => Number(role === 'join'));
  const leftOut = graph === 'sequence' ? hidden : showAll ? everyStep() : outsideDataFlow(view);
  return {
    view,
    folding,
    graph,
    showInternal: showInternal,
    showAll,
    pace,
    hidden,
    picture: foldTask(view, leftOut, folding, graph),
    timeline: same?.timeline ?? timelineOf(view.steps, hidden, pace),
  };
}

function stepIndexOf({ steps }: TaskView, id: string | undefined): number | undefined {
  const index = id === undefined ? -1 : steps.findIndex((step) => step.id === id);
  return index < 0 ? undefined : index;
}

/** A newer view of the task that is already open keeps the user's selection, position and folds. */
export function showTask(view: TaskView): void {
  const before: Partial<OpenTask> = useOpenTask.getState();
  const same =
    before.view && taskKey(before.view.task) === taskKey(view.task)
      ? (before as OpenTask)
      : undefined;
  const carried = (step: number | null | undefined) =>
    stepIndexOf(view, same?.view.steps[step ?? -1]?.id);
  const selected = carried(same?.selected) ?? openingStep(view);
  // What the user chose for one conversation suits the next, but not a pipeline.
  const sameSort = before.view?.conversation === view.conversation;
  if (!sameSort && ['step', 'transcript'].includes(useTaskMode.getState().sideTab))
    setSideTab(usualTab(view));
  useOpenTask.setState({
    ...derive({
      view,
      folding: same ? pin(same.folding, view.steps, [selected]) : DEFAULT_FOLDING,
      graph: sameSort ? before.graph! : openingGraph(view),
      showInternal: same?.showInternal ?? false,
      showAll: same?.showAll ?? false,
      pace: before.pace ?? 'step',
    }),
    selected,
    position: carried(same?.position) ?? null,
    playing: same?.playing ?? false,
    anchorId: view.steps[selected]!.id,
  });
}

function change(
  choices: Partial<Pick<Choices, 'folding' | 'graph' | 'showInternal' | 'showAll'>>,
  anchor?: number,
): void {
  const now = useOpenTask.getState();
  useOpenTask.setState({
    ...derive({ ...now, ...choices }, now),
    anchorId: now.view.steps[anchor ?? now.selected]!.id,
  });
}

/** Selects a step and leaves the picture as it is. */
export function selectStep(selected: number): void {
  useOpenTask.setState({ selected, playing: false });
}

/** Selects a step, and opens whatever hides it. */
export function revealStep(step: number): void {
  selectStep(step);
  if (useOpenTask.getState().hidden[step]) change({ showInternal: true });
  for (;;) {
    const { view, picture, folding } = useOpenTask.getState();
    const node = picture.nodes[picture.nodeOfStep[step]!];
    if (!node?.fold) return;
    change({
      folding:
        node.fold === 'group'
          ? unfold(folding, view.steps, node)
          : pin(folding, view.steps, surroundingsOf(view.steps, step)),
    });
  }
}

export function revealStepById(id: string): void {
  const step = stepIndexOf(useOpenTask.getState().view, id);
  if (step !== undefined) revealStep(step);
}

export function unfoldNode(node: PictureNode): void {
  const { view, folding } = useOpenTask.getState();
  change({ folding: unfold(folding, view.steps, node) }, node.steps[0]);
}

export function toggleGroupOf(step: number): void {
  const { view, folding } = useOpenTask.getState();
  change({ folding: toggleGroup(folding, view.steps[step]!.id) }, step);
}

export function refold(): void {
  change({ folding: DEFAULT_FOLDING });
}

export function setShowInternal(showInternal: boolean): void {
  change({ showInternal });
}

export function setGraph(graph: GraphKind): void {
  const { view, folding, selected } = useOpenTask.getState();
  change({ graph, folding: pin(folding, view.steps, [selected]) });
}

export function setShowAll(showAll: boolean): void {
  change({ showAll });
}

export function setPace(pace: Pace): void {
  useOpenTask.setState(({ view, hidden }) => ({
    pace,
    timeline: timelineOf(view.steps, hidden, pace),
  }));
}
