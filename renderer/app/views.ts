import type { ComponentType } from 'react';
import type { MessageKey } from '../../shared/i18n/catalogue.ts';
import { CalibrationView } from '../fleet/calibration/calibration-view.tsx';
import { HotspotsView } from '../fleet/hotspots/hotspots-view.tsx';
import { OversightView } from '../fleet/oversight/oversight-view.tsx';
import { RepeatsView } from '../fleet/repeats/repeats-view.tsx';
import type { Place } from '../core/navigation.ts';
import { TasksView } from './tasks-view.tsx';

/** The header's tabs, in order. A new view needs its name in `Place`, and a line here. */
export const VIEWS: Record<Place['view'], { label: MessageKey; Screen: ComponentType }> = {
  tasks: { label: 'view.tasks', Screen: TasksView },
  hotspots: { label: 'view.hotspots', Screen: HotspotsView },
  calibration: { label: 'view.calibration', Screen: CalibrationView },
  oversight: { label: 'view.oversight', Screen: OversightView },
  repeats: { label: 'view.repeats', Screen: RepeatsView },
};
