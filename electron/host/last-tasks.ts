import { taskKey, type TaskRef } from '../../shared/model/task-ref.ts';
import { readUserState, updateUserState } from './home.ts';

const MOST_WORKSPACES = 50;

export function lastTaskIn(path: string): TaskRef | undefined {
  return readUserState().last_tasks.find(({ workspace }) => workspace === path)?.task;
}

export function rememberLastTask(path: string, task: TaskRef): void {
  const others = readUserState().last_tasks.filter(({ workspace }) => workspace !== path);
  updateUserState({ last_tasks: [{ workspace: path, task }, ...others].slice(0, MOST_WORKSPACES) });
}

/** Under every path, because a workspace may have been moved, or opened through a link. */
export function forgetLastTasks(deleted: TaskRef[]): void {
  const gone = new Set(deleted.map(taskKey));
  const before = readUserState().last_tasks;
  const left = before.filter(({ task }) => !gone.has(taskKey(task)));
  if (left.length < before.length) updateUserState({ last_tasks: left });
}
