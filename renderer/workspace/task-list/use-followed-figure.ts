import { useEffect } from 'react';
import { replaceListed, useTaskFilter } from '../../core/filter-store.ts';
import { notify } from '../../core/notifications.ts';
import { tasksIn } from '../../core/question.ts';
import { useQuery } from '../../core/use-query.ts';

/** While the list shows the tasks behind a figure, asks for them again whenever tasks change. */
export function useFollowedFigure(): void {
  const question = useTaskFilter((state) => state.question);
  const { data, stale, error } = useQuery(
    question?.command ?? 'gates.tasks',
    question?.input ?? null,
  );
  useEffect(() => {
    if (data && !stale) replaceListed(tasksIn(data));
  }, [data, stale]);
  useEffect(() => {
    if (error) notify(error, { tone: 'danger' });
  }, [error]);
}
