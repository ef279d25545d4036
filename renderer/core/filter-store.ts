import { create } from 'zustand';
import type { TaskRef } from '../../shared/model/task-ref.ts';
import type { TaskFilter, TaskSort } from '../../shared/task/search/filter.ts';
import { withoutFilters } from '../../shared/task/search/query.ts';
import type { DrillDownRequest } from './drill-down.ts';
import { useSession } from './session.ts';

interface Listing {
  filter: TaskFilter;
  sort: TaskSort;
  /** What the filter's `among` is the latest answer to. */
  drillDown?: DrillDownRequest;
}

/** Apart from the list, so that any view can narrow it. */
export const useTaskFilter = create<Listing>(() => ({
  filter: {},
  sort: 'worst',
}));

/** The order to go back to when a search ends. */
let sortWithoutWords: TaskSort = 'worst';

/** Only words can match better or worse. */
export function hasWords({ text = '' }: TaskFilter): boolean {
  return withoutFilters(text) !== '';
}

/** Replaces the filter. An empty text or list would be a condition, so it is left out. */
export function setTaskFilter(filter: TaskFilter): void {
  const conditions = Object.entries(filter).filter(
    ([name, value]) =>
      value !== undefined &&
      !(name === 'text' && value === '') &&
      !(Array.isArray(value) && value.length === 0),
  );
  const before = useTaskFilter.getState();
  const searchSort = hasWords(before.filter) ? before.sort : 'best';
  useTaskFilter.setState({
    filter: Object.fromEntries(conditions),
    sort: hasWords(filter) ? searchSort : sortWithoutWords,
    drillDown: filter.among && before.drillDown,
  });
}

/** Changes the conditions named, and keeps the others. `undefined` lifts one. */
export function refineTaskFilter(change: TaskFilter): void {
  setTaskFilter({ ...useTaskFilter.getState().filter, ...change });
}

/** Narrows the list to a figure's drill-down, whatever was filtered before. */
export function listOnly(label: string, tasks: TaskRef[], drillDown?: DrillDownRequest): void {
  setTaskFilter({ among: { label, tasks } });
  useTaskFilter.setState({ drillDown });
}

/** Takes a newer answer to the list's drill-down. */
export function replaceListed(tasks: TaskRef[]): void {
  const { among } = useTaskFilter.getState().filter;
  if (among && JSON.stringify(tasks) !== JSON.stringify(among.tasks))
    refineTaskFilter({ among: { ...among, tasks } });
}

export function setTaskSort(sort: TaskSort): void {
  if (sort !== 'best') sortWithoutWords = sort;
  if (sort !== 'best' || hasWords(useTaskFilter.getState().filter))
    useTaskFilter.setState({ sort });
}

/** One filter for all the fleet views. */
export const useFleetFilter = create<{ filter: TaskFilter }>(() => ({ filter: {} }));

/** `undefined` lifts a condition. */
export function refineFleetFilter(change: TaskFilter): void {
  useFleetFilter.setState(({ filter }) => ({
    filter: Object.fromEntries(
      Object.entries({ ...filter, ...change }).filter(([, value]) => value !== undefined),
    ),
  }));
}

export function clearFleetFilter(): void {
  useFleetFilter.setState({ filter: {} });
}

useSession.subscribe((now, before) => {
  if (now.workspaceSerial !== before.workspaceSerial) clearFleetFilter();
});
