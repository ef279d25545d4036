import type { fleetCommands } from '../../../shared/api/commands/fleet.ts';
import { facetsOf } from '../../../shared/fleet/facts/facets.ts';
import type { Handlers } from './context.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';

export const fleetHandlers: Handlers<keyof typeof fleetCommands> = {
  'fleet.facets': (_, context) => facetsOf(loadFleet(context, {})),
};
