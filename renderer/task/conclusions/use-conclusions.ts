import type { Change } from '../../../shared/api/commands/client.ts';
import type { TaskConclusions } from '../../../shared/task/view/task-conclusions.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import { useQuery } from '../../core/use-query.ts';
import { taskChanged } from '../common/task-changed.ts';

function conclusionsChanged(change: Change, input: { task: TaskRef }): boolean {
  return change.topic === 'conclusions'
    ? taskKey(change.task) === taskKey(input.task)
    : taskChanged(change, input);
}

/** Never gives another task's answer, which an edit would then copy to this one. */
export function useConclusions(task: TaskRef): { conclusions?: TaskConclusions; error?: Message } {
  const { data, error, stale } = useQuery('conclusions.get', { task }, conclusionsChanged);
  return { conclusions: stale ? undefined : data, error };
}
