import { create } from 'zustand';
import { FLEET_VIEWS } from '../../shared/fleet/views.ts';
import type { TaskRef } from '../../shared/model/task-ref.ts';

/** The header's tabs, in order. */
export const VIEW_NAMES = ['tasks', ...FLEET_VIEWS.map(({ name }) => name)] as const;

/** Where the user is. Back and forward move between places. */
export interface Place {
  view: (typeof VIEW_NAMES)[number];
  task?: TaskRef;
  /** The step to open the task on; without it, the task chooses. */
  stepId?: string;
}

interface Navigation {
  past: Place[];
  place: Place;
  future: Place[];
}

const START: Navigation = { past: [], place: { view: 'tasks' }, future: [] };
const REMEMBERED = 200;

export const useNavigation = create<Navigation>(() => START);

export function goTo(place: Place, { replace = false } = {}): void {
  useNavigation.setState((now) => {
    if (JSON.stringify(place) === JSON.stringify(now.place)) return now;
    return replace
      ? { place }
      : { past: [...now.past.slice(-REMEMBERED), now.place], place, future: [] };
  });
}

export function goBack(): void {
  const { past, place, future } = useNavigation.getState();
  const previous = past.at(-1);
  if (previous)
    useNavigation.setState({
      past: past.slice(0, -1),
      place: previous,
      future: [place, ...future],
    });
}

export function goForward(): void {
  const { past, place, future } = useNavigation.getState();
  const [next, ...rest] = future;
  if (next) useNavigation.setState({ past: [...past, place], place: next, future: rest });
}

export function forgetHistory(): void {
  useNavigation.setState(START);
}
