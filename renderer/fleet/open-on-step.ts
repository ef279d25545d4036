import { taskKey, type TaskRef } from '../../shared/tasks/task-ref.ts';
import { goTo, useNavigation } from '../app/navigation.ts';
import { notifyFailure } from '../app/toasts.tsx';
import { useTaskFilter } from '../task-list/filter-store.ts';

export type StepFinder = (task: TaskRef) => Promise<string | undefined>;

/** By the list of tasks behind a figure, so that it lapses with the list's chip. */
const finders = new WeakMap<TaskRef[], StepFinder>();

/** While the list shows these tasks, each opens on the step that the figure counts. */
export function openEachOnStep(tasks: TaskRef[], finder: StepFinder): void {
  finders.set(tasks, finder);
}

useNavigation.subscribe(({ place }) => {
  const { task } = place;
  const { among, text } = useTaskFilter.getState().filter;
  const finder = among && finders.get(among.tasks);
  // A search opens a task on its own match.
  if (!finder || !task || place.stepId !== undefined || text) return;
  const key = taskKey(task);
  if (!among.tasks.some((listed) => listed.id === task.id && taskKey(listed) === key)) return;
  finder(task).then((stepId) => {
    if (stepId !== undefined && useNavigation.getState().place === place)
      goTo({ ...place, stepId }, { replace: true });
  }, notifyFailure);
});
