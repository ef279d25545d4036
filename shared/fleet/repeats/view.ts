import { z } from 'zod';
import {
  drillDown,
  drillDownInput,
  fleetInput,
  fleetQuery,
  type FleetView,
} from '../common/fleet-view.ts';
import { repeatsPicker, repeatsFigureSchema } from './drill-down.ts';
import { type Repeats, repeatsOf } from './repeats.ts';
import { withInferredSuites } from './infer-suites.ts';
import { passTable, repeatsJson } from './output.ts';

export const repeatsView = {
  name: 'repeats',
  prepare: withInferredSuites,
  queries: {
    'repeats.get': fleetQuery(
      fleetInput.extend({ mostRows: z.number().int().positive().optional() }),
      (fleet, { mostRows }, settings) =>
        repeatsOf(fleet, settings, { everyTask: fleet.everyTask, mostRows }),
    ),
  },
  drillDowns: {
    'repeats.behind': drillDown(
      drillDownInput.extend({
        figure: repeatsFigureSchema,
        suite: z.string().nullable().optional(),
      }),
      (fleet, { figure, suite }, settings) => {
        if (suite === undefined) return repeatsPicker(fleet, figure, settings, fleet.everyTask);
        const tasks = fleet.tasks.filter((task) => task.suite === suite);
        const pick = repeatsPicker({ ...fleet, tasks }, figure, settings, fleet.everyTask);
        return (task) => task.suite === suite && pick(task);
      },
    ),
  },
  isEmpty: ({ overall, probes, unassertedWrites }) =>
    overall.runs + probes.length + unassertedWrites.length === 0,
  json: repeatsJson,
  table: passTable,
} satisfies FleetView<'repeats', Repeats>;
