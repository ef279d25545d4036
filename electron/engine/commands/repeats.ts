import type { repeatsCommands } from '../../../shared/api/commands/repeats.ts';
import { behindRepeats } from '../../../shared/fleet/repeats/behind.ts';
import { inSuite, repeatsOf } from '../../../shared/fleet/repeats/repeats.ts';
import type { Handlers } from './context.ts';
import { tasksBehind } from './drill-down.ts';
import { settledFleet } from './settled-fleet.ts';

export const repeatsHandlers: Handlers<keyof typeof repeatsCommands> = {
  'repeats.get'({ filter, mostRows }, context) {
    const { fleet, everyTask } = settledFleet(context, filter);
    return repeatsOf(fleet, context.settings(), { everyTask, mostRows });
  },

  'repeats.behind'({ filter, only, figure, suite }, context) {
    const { fleet, everyTask } = settledFleet(context, filter);
    const own = inSuite(fleet, suite);
    const pick = behindRepeats(own, figure, context.settings(), everyTask);
    return tasksBehind(context, own, only, pick);
  },
};
