import { create } from 'zustand';
import { withoutFilters, writtenFilters } from '../../../shared/task/search/query.ts';
import { containsAll, queryTerms } from '../../../shared/task/search/terms.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { goTo, useNavigation } from '../../core/navigation.ts';
import { showWholeTask } from '../common/replay.ts';

interface Find {
  /** The key of the task that the find bar is open on. */
  openOn?: string;
  text: string;
  /** The best match is still to be shown. */
  seeking: boolean;
}

export const useFind = create<Find>(() => ({ text: '', seeking: false }));

export function closeFind(): void {
  useFind.setState({ openOn: undefined, seeking: false });
}

useNavigation.subscribe(({ route: { task } }) => {
  if (!task || taskKey(task) !== useFind.getState().openOn) closeFind();
});

/** Opens a task on the step that matches best, unless only its id or its outcome matched. */
export function openMatch(task: TaskRef, text = ''): void {
  // The match may lie beyond a replay that was left half way.
  showWholeTask();
  goTo({ view: 'tasks', task });
  const namesStep = writtenFilters(text).some(({ name, value }) => value && name !== 'outcome');
  if (namesStep || !containsAll(task.id, queryTerms(withoutFilters(text))))
    useFind.setState({ openOn: taskKey(task), text, seeking: true });
}
