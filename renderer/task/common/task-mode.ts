import { create } from 'zustand';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';

/** Each has its view in `MODE_VIEWS`. */
export const TASK_MODES = ['graph', 'steps', 'compare', 'explain'] as const;
export type TaskMode = (typeof TASK_MODES)[number];

export const SIDE_TABS = [
  // In the order of a post-mortem.
  'transcript',
  'step',
  'suspects',
  'fix',
  'notes',
] as const;
export type SideTab = (typeof SIDE_TABS)[number];

/** How the open task is shown. It carries over from one task to the next. */
export const useTaskMode = create<{ mode: TaskMode; sideTab: SideTab }>(() => ({
  mode: 'graph',
  sideTab: 'step',
}));

export function setMode(mode: TaskMode): void {
  useTaskMode.setState({ mode });
}

export function setSideTab(sideTab: SideTab): void {
  useTaskMode.setState({ sideTab });
}

/** A conversation is read in its transcript, and a pipeline step by step. */
export function usualTab({ conversation }: { conversation: boolean }): SideTab {
  return conversation ? 'transcript' : 'step';
}

interface CompareChoices {
  /** The run that the user chose to set beside each task. */
  chosen: ReadonlyMap<string, TaskRef>;
  foldMinor: boolean;
  /** The row last looked at, so that a visit to the graph does not lose the scroll position. */
  cursor?: { pair: string; row: number };
}

export const useCompare = create<CompareChoices>(() => ({ chosen: new Map(), foldMinor: false }));

export function chooseRun(task: TaskRef, other: TaskRef): void {
  useCompare.setState(({ chosen }) => ({ chosen: new Map(chosen).set(taskKey(task), other) }));
}
