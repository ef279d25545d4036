import type { ComponentType } from 'react';
import type { MessageKey } from '../../shared/i18n/catalogue.ts';
import { goTo, type Place, useNavigation } from '../core/navigation.ts';
import { CalibrationView } from '../fleet/calibration/calibration-view.tsx';
import { HotspotsView } from '../fleet/hotspots/hotspots-view.tsx';
import { OversightView } from '../fleet/oversight/oversight-view.tsx';
import { RepeatsView } from '../fleet/repeats/repeats-view.tsx';
import { TasksView } from './tasks-view.tsx';

/** The header's tabs, in order. A new view needs its name in `Place`, and a line here. */
export const VIEWS: Record<Place['view'], { label: MessageKey; Screen: ComponentType }> = {
  tasks: { label: 'view.tasks', Screen: TasksView },
  hotspots: { label: 'view.hotspots', Screen: HotspotsView },
  calibration: { label: 'view.calibration', Screen: CalibrationView },
  oversight: { label: 'view.oversight', Screen: OversightView },
  repeats: { label: 'view.repeats', Screen: RepeatsView },
};

/** The page's own entry in the history outlasts a reload, and is not shared with another tab. */
export function keepViewOverReloads(): void {
  const kept: unknown = history.state;
  if (typeof kept === 'string' && Object.hasOwn(VIEWS, kept))
    goTo({ view: kept as Place['view'] }, { replace: true });
  useNavigation.subscribe(({ place: { view } }) => {
    if (view !== history.state) history.replaceState(view, '');
  });
}
