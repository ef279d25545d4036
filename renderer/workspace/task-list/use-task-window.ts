import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import type { ListedRow } from '../../../shared/api/commands/search.ts';
import type { TaskRow } from '../../../shared/task/view/summary.ts';
import { tasksChanged, useQuery } from '../../core/use-query.ts';
import { matchesChanged } from '../search/search-notes.tsx';
import { useHits } from '../search/use-hits.ts';
import { useTaskFilter } from '../../core/filter-store.ts';
import { listGeometry } from './list-geometry.ts';

const PAGE = 100;
const SCROLL_PAUSE_MS = 40;
const TYPING_PAUSE_MS = 160;

/** The rows around the scroll position: the page in view, and one on either side. */
export function useTaskWindow(scroller: RefObject<HTMLElement | null>) {
  const { filter, sort, drillDown } = useTaskFilter();
  const [box, setBox] = useState({ viewport: 0, scrolled: 0 });
  const [total, setTotal] = useState<number>();

  useLayoutEffect(() => {
    const element = scroller.current!;
    const measure = () => setBox({ viewport: element.clientHeight, scrolled: element.scrollTop });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller]);

  // A newer answer to the same question leaves the list where it was.
  const conditions = JSON.stringify({ ...filter, among: filter.among && drillDown });
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [scroller, conditions, sort]);

  const geometry = listGeometry(total ?? 0, box.viewport, box.scrolled);
  const offset = Math.max(0, Math.floor(geometry.first / PAGE) - 1) * PAGE;
  const [asked, setAsked] = useState({ filter, sort, offset });
  const pause = filter.text === asked.filter.text ? SCROLL_PAUSE_MS : TYPING_PAUSE_MS;
  // The engine cannot cancel a query, so none is made for each letter typed or page dragged past.
  useEffect(() => {
    const timer = setTimeout(() => setAsked({ filter, sort, offset }), pause);
    return () => clearTimeout(timer);
  }, [filter, sort, offset, pause]);
  const { data, answered, error } = useQuery(
    'tasks.list',
    { ...asked, limit: 3 * PAGE },
    asked.filter.text ? matchesChanged : tasksChanged,
  );
  const counted = error ? 0 : data?.total;
  if (counted !== undefined && counted !== total) setTotal(counted);

  const loadedFrom = answered?.offset ?? 0;
  const { first, end } = geometry;
  const rows = useHits(data?.rows, answered?.filter?.text, first - loadedFrom, end - loadedFrom);
  return {
    total,
    error,
    /** Whether `total` is the answer to some filter, rather than left from an error. */
    counted: data !== undefined,
    searchedSince: data?.searchedSince,
    geometry,
    rowAt: (index: number): ListedRow | undefined => rows?.[index - loadedFrom],
    /** Undefined when no loaded row fits. */
    indexWhere(fits: (row: TaskRow) => boolean): number | undefined {
      const index = data?.rows.findIndex(fits) ?? -1;
      return index < 0 ? undefined : loadedFrom + index;
    },
  };
}

export type TaskWindow = ReturnType<typeof useTaskWindow>;
