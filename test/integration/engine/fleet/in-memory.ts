// The oracle for the fleet views: one pass over all the facts in memory, with no blocks and no roll-ups.
import { countingOutline } from '../../../../shared/fleet/common/counting.ts';
import { FLEET_VIEWS } from '../../../../shared/fleet/views.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';

const QUERIES = Object.assign(
  {},
  ...FLEET_VIEWS.flatMap((view) => [view.queries, view.drillDowns]),
);

function counted(counting, tasks) {
  counting.count(counting.counts, tasks, counting.cuts);
  return counting.counts;
}

/** `tasks` are those that match, among `everyTask`. A drill-down gives what makes its picker. */
export function answerOf(
  name,
  { tasks, agent, everyTask = tasks },
  input = {},
  settings = DEFAULT_SETTINGS,
) {
  const outlines = {
    agent,
    matching: counted(countingOutline(agent), tasks),
    whole: counted(countingOutline(undefined), everyTask),
  };
  const plan = QUERIES[name].plan(outlines, QUERIES[name].input.parse(input));
  for (const counting of plan.countings) counted(counting, tasks);
  return plan.finish(settings, everyTask);
}

export const pickerOf = (name, fleet, input) => answerOf(name, fleet, input)(fleet.tasks);

export const hotspotsOf = (fleet, choices?) => answerOf('hotspots.get', fleet, choices);
export const oversightOf = (fleet) => answerOf('oversight.get', fleet);
export const repeatsOf = (fleet) => answerOf('repeats.get', fleet);
export const calibrationOf = (fleet, selection?) =>
  answerOf('calibration.get', fleet, { selection });
export const scoreOf = (fleet, selection) => answerOf('calibration.score', fleet, { selection });
export const tradeAt = (fleet, selection, percent) =>
  answerOf('calibration.trade', fleet, { selection, percent });
