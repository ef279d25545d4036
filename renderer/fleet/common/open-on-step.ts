import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { isFiltered } from '../../../shared/task/search/filter.ts';
import { useTaskFilter } from '../../core/filter-store.ts';
import { goTo, useNavigation } from '../../core/navigation.ts';
import { notifyFailure } from '../../core/notifications.ts';
import type { StepDrillDownRequest } from '../../core/drill-down.ts';
import { currentHost } from '../../core/session.ts';

async function stepIn(only: TaskRef, { command, input }: StepDrillDownRequest) {
  return (await currentHost().engine.call(command, { ...input, only })).stepId;
}

/** While the list shows a figure's drill-down, each task opens on the step that the figure counts. */
export function openListedOnStep(): void {
  useNavigation.subscribe(({ route }) => {
    const { drillDown, filter } = useTaskFilter.getState();
    if (!drillDown || drillDown.command === 'gates.tasks') return;
    // A search opens a task on its own match.
    if (!route.task || route.stepId !== undefined || isFiltered({ text: filter.text })) return;
    stepIn(route.task, drillDown).then((stepId) => {
      if (stepId !== undefined && useNavigation.getState().route === route)
        goTo({ ...route, stepId }, { replace: true });
    }, notifyFailure);
  });
}
