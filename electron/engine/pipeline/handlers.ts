import type { pipelineCommands } from '../../../shared/commands/pipeline.ts';
import { stepOnMap } from '../../../shared/hotspots/pipeline/behind.ts';
import type { Handlers } from '../context.ts';
import { loadFleet, tasksBehind } from '../fleet/load-fleet.ts';

export const pipelineHandlers: Handlers<keyof typeof pipelineCommands> = {
  'pipeline.behind'({ filter, ...asked }, context) {
    const fleet = loadFleet(context, filter);
    return tasksBehind(context, fleet, stepOnMap(fleet, asked));
  },
};
