import { calibrationOf, scoreOf } from '../../../shared/fleet/calibration/calibration.ts';
import { visitLabelled } from '../../../shared/fleet/calibration/selection.ts';
import { tradeAt } from '../../../shared/fleet/calibration/threshold.ts';
import type { calibrationCommands } from '../../../shared/api/commands/calibration.ts';
import type { TaskFacts } from '../../../shared/fleet/facts/facts.ts';
import type { Handlers } from './context.ts';
import { loadFleet, warmFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { tasksBehind } from './drill-down.ts';

export const calibrationHandlers: Handlers<keyof typeof calibrationCommands> = {
  'calibration.get': ({ filter, selection }, context) =>
    calibrationOf(loadFleet(context, filter), selection),

  'calibration.trade': ({ filter, selection, percent }, context) =>
    tradeAt(loadFleet(context, filter), selection, percent),

  async 'calibration.score'({ filter, selection }, context) {
    await warmFleet(context);
    return scoreOf(loadFleet(context, filter), selection);
  },

  'calibration.behind'({ filter, only, selection }, context) {
    const fleet = loadFleet(context, filter);
    const firstSteps = new Map<TaskFacts, number>();
    visitLabelled(fleet, selection, (task, step) => {
      if (!firstSteps.has(task)) firstSteps.set(task, step);
    });
    return tasksBehind(context, fleet, only, (task) => firstSteps.get(task) ?? false);
  },
};
