import { z } from 'zod';
import {
  drillDown,
  drillDownInput,
  fleetInput,
  fleetQuery,
  type FleetView,
  pickEach,
} from '../common/fleet-view.ts';
import { FIGURES, pickFigureStep } from './drill-down.ts';
import { GROUPINGS } from './counts/groups.ts';
import { type Hotspots, planHotspots } from './hotspots.ts';
import { hotspotsJson, hotspotsTable } from './output.ts';
import { mapPicker } from './pipeline/drill-down.ts';
import { MAP_MEASURES } from './pipeline/measures.ts';
import { ROW_FIGURES, pickRowStep } from './tools/drill-down.ts';
import { TABLES } from './tools/rows.ts';

const split = z.union([
  z.strictObject({ versions: z.tuple([z.string(), z.string()]) }),
  z.strictObject({ at: z.number() }),
]);
const namedStep = z.object({ name: z.string(), agent: z.string().nullable().optional() });
export const stepKey = namedStep.extend({ source: z.string().optional() });
const nodeKey = z.union([z.enum(['start', 'end']), namedStep]);
const onOneSide = drillDownInput.extend({
  within: z.object({ split, side: z.number().int().min(0).max(1) }).optional(),
});

export const hotspotsInput = fleetInput.extend({
  by: z.enum(GROUPINGS).default('step'),
  split: split.optional(),
});

export const hotspotsView = {
  name: 'hotspots',
  queries: {
    'hotspots.get': fleetQuery(hotspotsInput, planHotspots, () => ({
      opening: [{}],
      others: GROUPINGS.map((by) => ({ by })),
    })),
  },
  drillDowns: {
    'hotspots.behind': drillDown(
      onOneSide.extend({
        figure: z.enum(FIGURES),
        step: stepKey.optional(),
        from: stepKey.optional(),
      }),
      ({ agent }, asked) => pickEach((task) => pickFigureStep(task, asked, agent)),
    ),
    'hotspots.behind-row': drillDown(
      onOneSide.extend({ table: z.enum(TABLES), id: z.string(), figure: z.enum(ROW_FIGURES) }),
      ({ agent }, asked) =>
        pickEach((task) => pickRowStep(task, asked, agent), asked.table === 'differences'),
    ),
    'pipeline.behind': drillDown(
      drillDownInput.extend({
        to: nodeKey,
        from: nodeKey.optional(),
        measure: z.enum(MAP_MEASURES).optional(),
      }),
      (outlines, asked) => ({ countings: [], finish: () => () => mapPicker(outlines, asked) }),
    ),
  },
  isEmpty: ({ facets }) => facets.tasks === 0,
  json: hotspotsJson,
  table: hotspotsTable,
} satisfies FleetView<'hotspots', Hotspots>;
