import type { hotspotCommands } from '../../../shared/api/commands/hotspots.ts';
import { stepBehind } from '../../../shared/fleet/hotspots/behind.ts';
import { hotspotsOf } from '../../../shared/fleet/hotspots/hotspots.ts';
import { stepBehindRow } from '../../../shared/fleet/hotspots/tools/behind.ts';
import type { Handlers } from './context.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { tasksBehind } from './drill-down.ts';

export const hotspotHandlers: Handlers<keyof typeof hotspotCommands> = {
  'hotspots.get': ({ filter, ...options }, context) =>
    hotspotsOf(loadFleet(context, filter), options),

  'hotspots.behind'({ filter, only, ...asked }, context) {
    const fleet = loadFleet(context, filter);
    return tasksBehind(context, fleet, only, (task) => stepBehind(task, asked, fleet.agent));
  },

  'hotspots.behind-row'({ filter, only, ...asked }, context) {
    const fleet = loadFleet(context, filter);
    return tasksBehind(context, fleet, only, (task) => stepBehindRow(task, asked, fleet.agent));
  },
};
