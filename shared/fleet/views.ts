import { calibrationView } from './calibration/view.ts';
import type { FleetView } from './common/fleet-view.ts';
import { hotspotsView } from './hotspots/view.ts';
import { oversightView } from './oversight/view.ts';
import { repeatsView } from './repeats/view.ts';

/** In the order of their tabs. Commands, handlers, routes and the command line follow from this. */
export const FLEET_VIEWS = [hotspotsView, calibrationView, oversightView, repeatsView] as const;

type ListedView = (typeof FLEET_VIEWS)[number];
/** Turns `A | B` into `A & B`: one record with the entries of every view. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export type FleetViewName = ListedView['name'];
export type FleetQueries = Merged<ListedView['queries']>;
export type FleetDrillDowns = Merged<ListedView['drillDowns']>;

export function fleetView(name: FleetViewName): FleetView {
  return FLEET_VIEWS.find((view) => view.name === name)!;
}
