import type { Change } from '../../../shared/api/commands/client.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { type OpenTask, useOpenTask } from './task-store.ts';

/** For `useQuery`: whether a change outdates an answer about one task. */
export function taskChanged(change: Change, { task }: { task: TaskRef }): boolean {
  if (change.topic === 'settings') return true;
  return (
    change.topic === 'tasks' &&
    (change.tasks?.some((other) => taskKey(other) === taskKey(task)) ?? true)
  );
}

/** For an answer that holds the open task's differences, which follow the other runs of its item. */
export function taskOrItemChanged(change: Change, input: { task: TaskRef }): boolean {
  const { view }: Partial<OpenTask> = useOpenTask.getState();
  return taskChanged(change, input) || (change.topic === 'tasks' && view?.comparison !== undefined);
}
