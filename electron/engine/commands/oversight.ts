import type { oversightCommands } from '../../../shared/api/commands/oversight.ts';
import { behindOversight } from '../../../shared/fleet/oversight/behind.ts';
import { oversightOf } from '../../../shared/fleet/oversight/oversight.ts';
import type { Handlers } from './context.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { tasksBehind } from './drill-down.ts';

export const oversightHandlers: Handlers<keyof typeof oversightCommands> = {
  'oversight.get': ({ filter }, context) => oversightOf(loadFleet(context, filter)),

  'oversight.behind'({ filter, only, figure }, context) {
    const fleet = loadFleet(context, filter);
    return tasksBehind(context, fleet, only, behindOversight(fleet, figure));
  },
};
