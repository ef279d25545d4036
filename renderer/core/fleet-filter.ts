import { create } from 'zustand';
import type { TaskFilter } from '../../shared/task/search/filter.ts';
import { useSession } from './session.ts';

/** One filter for all the audit views. */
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
