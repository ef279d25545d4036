import { z } from 'zod';
import {
  drillDown,
  drillDownInput,
  fleetInput,
  fleetQuery,
  type FleetView,
} from '../common/fleet-view.ts';
import { planRepeatsPicking, repeatsFigureSchema } from './drill-down.ts';
import { planRepeats, type Repeats } from './repeats.ts';
import { passTable, repeatsJson } from './output.ts';

export const repeatsView = {
  name: 'repeats',
  queries: {
    'repeats.get': fleetQuery(
      fleetInput.extend({ mostRows: z.number().int().positive().optional() }),
      (outlines, { mostRows }) => planRepeats(outlines, mostRows),
      () => ({ opening: [{}] }),
    ),
  },
  drillDowns: {
    'repeats.behind': drillDown(
      drillDownInput.extend({
        figure: repeatsFigureSchema,
        suite: z.string().nullable().optional(),
      }),
      (outlines, { figure, suite }) => planRepeatsPicking(outlines, figure, suite),
    ),
  },
  isEmpty: ({ overall, probes, unassertedWrites }) =>
    overall.runs + probes.length + unassertedWrites.length === 0,
  json: repeatsJson,
  table: passTable,
} satisfies FleetView<'repeats', Repeats>;
