import type { ComponentType } from 'react';
import { goTo, type Place, useNavigation } from '../core/navigation.ts';
import { FLEET_SCREENS } from '../fleet/screens.ts';
import { TasksView } from './tasks-view.tsx';

export const SCREENS: Record<Place['view'], ComponentType> = { tasks: TasksView, ...FLEET_SCREENS };

/** The page's own entry in the history outlasts a reload, and is not shared with another tab. */
export function keepViewOverReloads(): void {
  const kept: unknown = history.state;
  if (typeof kept === 'string' && Object.hasOwn(SCREENS, kept))
    goTo({ view: kept as Place['view'] }, { replace: true });
  useNavigation.subscribe(({ place: { view } }) => {
    if (view !== history.state) history.replaceState(view, '');
  });
}
