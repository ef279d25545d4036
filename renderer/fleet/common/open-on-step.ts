import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { isFiltered } from '../../../shared/task/search/filter.ts';
import { useTaskFilter } from '../../core/filter-store.ts';
import { goTo, useNavigation } from '../../core/navigation.ts';
import { notifyFailure } from '../../core/notifications.ts';
import type { StepQuestion } from '../../core/drill-down.ts';
import { currentHost } from '../../core/session.ts';

async function stepIn(only: TaskRef, { command, input }: StepQuestion) {
  return (await currentHost().engine.call(command, { ...input, only })).stepId;
}

/** While the list shows the tasks behind a figure, each opens on the step that the figure counts. */
export function openListedOnStep(): void {
  useNavigation.subscribe(({ route: place }) => {
    const { question, filter } = useTaskFilter.getState();
    if (!question || question.command === 'gates.tasks') return;
    // A search opens a task on its own match.
    if (!place.task || place.stepId !== undefined || isFiltered({ text: filter.text })) return;
    stepIn(place.task, question).then((stepId) => {
      if (stepId !== undefined && useNavigation.getState().route === place)
        goTo({ ...place, stepId }, { replace: true });
    }, notifyFailure);
  });
}
