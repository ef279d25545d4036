import { useEffect } from 'react';
import { SHARED_NAMESPACE, type TaskRef } from '../../shared/model/task-ref.ts';
import type { TaskFilter } from '../../shared/task/search/filter.ts';
import { goTo, useNavigation } from './navigation.ts';
import { notifyFailure } from './notifications.ts';
import { currentHost, useSession } from './session.ts';

const FIRST_SAMPLE: TaskRef = { namespace: SHARED_NAMESPACE, id: 'injury-claim' };

/** The id of a deleted task must not linger in what the host keeps. */
export function forgetLastTask(deleted: TaskRef[]): void {
  currentHost().pageState.forgetTasks(deleted);
}

export async function worstTask(filter: TaskFilter = {}): Promise<TaskRef | undefined> {
  const { rows } = await currentHost().engine.call('tasks.list', { filter, limit: 1 });
  return rows[0]?.task;
}

function isStored(task: TaskRef): Promise<boolean> {
  return currentHost().engine.call('tasks.held', { task });
}

async function rememberTask(task: TaskRef): Promise<void> {
  // Before the check, which a closing tab would not wait for.
  currentHost().pageState.setLastTask(task);
  // Going back can lead to a task that has been deleted.
  if (!(await isStored(task).catch(() => true))) forgetLastTask([task]);
}

async function openingTask(): Promise<TaskRef | undefined> {
  const { sample } = useSession.getState().workspace;
  const wanted = currentHost().pageState.lastTask() ?? (sample ? FIRST_SAMPLE : undefined);
  return wanted && (await isStored(wanted)) ? wanted : worstTask();
}

/** After a removal, so that a task that has gone gives way to one that is there. */
export async function leaveTaskIfGone(): Promise<void> {
  const { route } = useNavigation.getState();
  if (route.task && !(await isStored(route.task))) goTo({ view: route.view }, { replace: true });
}

/** Remembers the open task, and opens one whenever there are tasks and none is open. */
export function useOpeningTask(task: TaskRef | undefined, hasTasks: boolean): void {
  useEffect(() => {
    if (task) void rememberTask(task);
  }, [task]);
  useEffect(() => {
    if (task || !hasTasks) return;
    let wanted = true;
    openingTask().then(
      (opening) => {
        if (wanted && opening && !useNavigation.getState().route.task)
          goTo({ view: 'tasks', task: opening }, { replace: true });
      },
      (error: unknown) => wanted && notifyFailure(error),
    );
    return () => {
      wanted = false;
    };
  }, [task, hasTasks]);
}
