import { create } from 'zustand';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';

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
