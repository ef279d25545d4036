import type { ComponentType } from 'react';
import type { FleetViewName } from '../../shared/fleet/views.ts';
import { CalibrationView } from './calibration/calibration-view.tsx';
import { HotspotsView } from './hotspots/hotspots-view.tsx';
import { OversightView } from './oversight/oversight-view.tsx';
import { RepeatsView } from './repeats/repeats-view.tsx';

export const FLEET_SCREENS: Record<FleetViewName, ComponentType> = {
  hotspots: HotspotsView,
  calibration: CalibrationView,
  oversight: OversightView,
  repeats: RepeatsView,
};
