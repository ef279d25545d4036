import { z } from 'zod';
import type { DrillDown, FleetView } from '../../fleet/common/fleet-view.ts';
import type { FleetFacets } from '../../fleet/facts/facets.ts';
import { FLEET_VIEWS, type FleetDrillDowns, type FleetQueries } from '../../fleet/views.ts';
import { type Command, query, write } from './command.ts';

type ViewCommands = {
  [Name in keyof FleetQueries]: Command<
    FleetQueries[Name]['input'],
    ReturnType<ReturnType<FleetQueries[Name]['plan']>['finish']>
  >;
} & { [Name in keyof FleetDrillDowns]: Command<FleetDrillDowns[Name]['input'], DrillDown> };

const viewCommands = Object.fromEntries(
  FLEET_VIEWS.flatMap(({ queries, drillDowns }: FleetView) =>
    Object.entries({ ...queries, ...drillDowns }).map(([name, { input }]) => [
      name,
      query()(input),
    ]),
  ),
) as ViewCommands;

export const fleetCommands = {
  ...viewCommands,
  'fleet.facets': query<FleetFacets>()(z.object({})),
  /** Completes the roll-ups now, for a host that does not keep them in the background. */
  'fleet.rollUp': write<null>()(z.object({})),
};
