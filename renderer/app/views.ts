import type { ComponentType } from 'react';
import { goTo, type Route, useNavigation } from '../core/navigation.ts';
import { FLEET_SCREENS } from '../fleet/screens.ts';
import { TasksView } from './tasks-view.tsx';

export const SCREENS: Record<Route['view'], ComponentType> = { tasks: TasksView, ...FLEET_SCREENS };

/** The page's own entry in the history outlasts a reload, and is not shared with another tab. */
export function keepViewOverReloads(): void {
  const kept: unknown = history.state;
  if (typeof kept === 'string' && Object.hasOwn(SCREENS, kept))
    goTo({ view: kept as Route['view'] }, { replace: true });
  useNavigation.subscribe(({ route: { view } }) => {
    if (view !== history.state) history.replaceState(view, '');
  });
}
