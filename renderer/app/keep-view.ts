import { goTo, type Place, useNavigation } from '../core/navigation.ts';
import { VIEWS } from './views.ts';

/** The page's own entry in the history outlasts a reload, and is not shared with another tab. */
export function keepViewOverReloads(): void {
  const kept: unknown = history.state;
  if (typeof kept === 'string' && Object.hasOwn(VIEWS, kept))
    goTo({ view: kept as Place['view'] }, { replace: true });
  useNavigation.subscribe(({ place: { view } }) => {
    if (view !== history.state) history.replaceState(view, '');
  });
}
