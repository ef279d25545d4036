import { z } from 'zod';
import {
  drillDown,
  drillDownInput,
  fleetInput,
  fleetQuery,
  type FleetView,
} from '../common/fleet-view.ts';
import type { TaskFacts } from '../facts/facts.ts';
import { type Calibration, calibrationOf, scoreOf } from './calibration.ts';
import { calibrationJson, calibrationTable } from './output.ts';
import { selectionSchema, visitLabelled } from './selection.ts';
import { tradeAt } from './threshold.ts';

const selected = fleetInput.extend({ selection: selectionSchema.default({}) });

export const calibrationView = {
  name: 'calibration',
  queries: {
    'calibration.get': fleetQuery(selected, (fleet, { selection }) =>
      calibrationOf(fleet, selection),
    ),
    'calibration.trade': fleetQuery(
      selected.extend({ percent: z.number().int().min(0).max(100) }),
      (fleet, { selection, percent }) => tradeAt(fleet, selection, percent),
    ),
    /** For the inspector, which must not keep the open task waiting. */
    'calibration.score': fleetQuery(selected, (fleet, { selection }) => scoreOf(fleet, selection), {
      background: true,
    }),
  },
  drillDowns: {
    'calibration.behind': drillDown(
      drillDownInput.extend(selected.shape),
      (fleet, { selection }) => {
        const firstSteps = new Map<TaskFacts, number>();
        visitLabelled(fleet, selection, (task, step) => {
          if (!firstSteps.has(task)) firstSteps.set(task, step);
        });
        return (task) => firstSteps.get(task) ?? false;
      },
    ),
  },
  isEmpty: ({ labels }) => Object.values(labels).every(({ steps }) => steps === 0),
  json: calibrationJson,
  table: calibrationTable,
} satisfies FleetView<'calibration', Calibration>;
