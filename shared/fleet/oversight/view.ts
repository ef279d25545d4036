import {
  drillDown,
  drillDownInput,
  fleetInput,
  fleetQuery,
  type FleetView,
} from '../common/fleet-view.ts';
import { oversightPicker, oversightFigureSchema } from './drill-down.ts';
import { type Oversight, oversightOf } from './oversight.ts';
import { oversightJson, oversightTable } from './output.ts';

export const oversightView = {
  name: 'oversight',
  queries: { 'oversight.get': fleetQuery(fleetInput, (fleet) => oversightOf(fleet)) },
  drillDowns: {
    'oversight.behind': drillDown(
      drillDownInput.extend({ figure: oversightFigureSchema }),
      (fleet, { figure }) => oversightPicker(fleet, figure),
    ),
  },
  isEmpty: ({ overall }) => overall.reviews + overall.skipped.count === 0,
  json: oversightJson,
  table: oversightTable,
} satisfies FleetView<'oversight', Oversight>;
