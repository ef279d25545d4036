import type { pipelineCommands } from '../../../shared/api/commands/pipeline.ts';
import { stepOnMap } from '../../../shared/fleet/hotspots/pipeline/behind.ts';
import type { Handlers } from './context.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { tasksBehind } from './drill-down.ts';

export const pipelineHandlers: Handlers<keyof typeof pipelineCommands> = {
  'pipeline.behind'({ filter, only, ...asked }, context) {
    const fleet = loadFleet(context, filter);
    return tasksBehind(context, fleet, only, stepOnMap(fleet, asked));
  },
};
