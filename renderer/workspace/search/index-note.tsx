import type { Change } from '../../../shared/api/commands/client.ts';
import { withoutFilters } from '../../../shared/task/search/query.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';

export function matchesChanged({ topic }: Change): boolean {
  return topic === 'tasks' || topic === 'search' || topic === 'conclusions';
}

/** Says so while a search of the workspace cannot be complete. Filters need no index. */
export function IndexNote({ text = '' }: { text?: string }) {
  const words = useWords();
  const { data: count } = useQuery(
    'search.unindexed',
    withoutFilters(text) ? {} : null,
    matchesChanged,
  );
  if (!count) return null;
  return <p className="index-note small muted">{words.text('search.unindexed', { count })}</p>;
}
