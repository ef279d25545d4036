import { create } from 'zustand';
import { FLEET_VIEWS } from '../../shared/fleet/views.ts';
import type { TaskRef } from '../../shared/model/task-ref.ts';

/** The header's tabs, in order. */
export const VIEW_NAMES = ['tasks', ...FLEET_VIEWS.map(({ name }) => name)] as const;

/** Where the user is. Back and forward move between routes. */
export interface Route {
  view: (typeof VIEW_NAMES)[number];
  task?: TaskRef;
  /** The step to open the task on; without it, the task chooses. */
  stepId?: string;
}

interface Navigation {
  past: Route[];
  route: Route;
  future: Route[];
}

const START: Navigation = { past: [], route: { view: 'tasks' }, future: [] };
const REMEMBERED = 200;

export const useNavigation = create<Navigation>(() => START);

export function goTo(route: Route, { replace = false } = {}): void {
  useNavigation.setState((now) => {
    if (JSON.stringify(route) === JSON.stringify(now.route)) return now;
    return replace
      ? { route }
      : { past: [...now.past.slice(-REMEMBERED), now.route], route, future: [] };
  });
}

export function goBack(): void {
  const { past, route, future } = useNavigation.getState();
  const previous = past.at(-1);
  if (previous)
    useNavigation.setState({
      past: past.slice(0, -1),
      route: previous,
      future: [route, ...future],
    });
}

export function goForward(): void {
  const { past, route, future } = useNavigation.getState();
  const [next, ...rest] = future;
  if (next) useNavigation.setState({ past: [...past, route], route: next, future: rest });
}

export function forgetHistory(): void {
  useNavigation.setState(START);
}
