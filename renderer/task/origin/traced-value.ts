import { create } from 'zustand';
import { LONGEST_VALUE } from '../../../shared/analysis/data-flow/match.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { useOpenTask } from '../common/task-store.ts';

export interface Traced {
  task: string;
  /** The step that it was picked in, which stays while the user walks the path. */
  stepId: string;
  value: string;
}

export const useTraced = create<{ traced?: Traced }>(() => ({}));

export function isTraceable(text: string): boolean {
  return text.trim() !== '' && text.length <= LONGEST_VALUE;
}

/** Asks where a value in the selected step came from. */
export function traceValue(value: string): void {
  if (!isTraceable(value)) return;
  const { view, selected } = useOpenTask.getState();
  useTraced.setState({
    traced: { task: taskKey(view.task), stepId: view.steps[selected]!.id, value: value.trim() },
  });
}

export function stopTracing(): void {
  useTraced.setState({ traced: undefined });
}
