import { useMemo } from 'react';
import type { ListedRow } from '../../../shared/api/commands/search.ts';
import type { TaskRow } from '../../../shared/task/view/summary.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { useQuery } from '../../core/use-query.ts';
import { matchesChanged } from './search-notes.tsx';

/** Hits are asked for in blocks of rows, so that a short scroll asks nothing. */
const BLOCK = 10;

/** The rows that `text` found, with a hit on those from `first` up to `end`. */
export function useHits(
  rows: TaskRow[] | undefined,
  text: string | undefined,
  first: number,
  end: number,
): ListedRow[] | undefined {
  const from = Math.max(0, Math.floor(first / BLOCK) * BLOCK);
  const to = Math.max(0, Math.ceil(end / BLOCK) * BLOCK);
  const tasks = rows?.slice(from, to).map(({ task }) => task) ?? [];
  const asked = text?.trim() && tasks.length > 0 ? { text, tasks } : null;
  const { data, answered } = useQuery('search.hits', asked, matchesChanged);
  const hits = answered?.text === text ? data : undefined;
  return useMemo(() => {
    if (!hits) return rows;
    const byTask = new Map(hits.map((hit) => [taskKey(hit.task), hit]));
    return rows?.map((row) => {
      const hit = byTask.get(taskKey(row.task));
      return hit ? { ...row, hit } : row;
    });
  }, [rows, hits]);
}
