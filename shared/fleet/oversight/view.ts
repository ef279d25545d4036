import {
  drillDown,
  drillDownInput,
  fleetInput,
  fleetQuery,
  type FleetView,
} from '../common/fleet-view.ts';
import { oversightFigureSchema, planOversightPicking } from './drill-down.ts';
import { type Oversight, planOversight } from './oversight.ts';
import { oversightJson, oversightTable } from './output.ts';

export const oversightView = {
  name: 'oversight',
  queries: { 'oversight.get': fleetQuery(fleetInput, planOversight, () => ({ opening: [{}] })) },
  drillDowns: {
    'oversight.behind': drillDown(
      drillDownInput.extend({ figure: oversightFigureSchema }),
      ({ agent }, { figure }) => planOversightPicking(agent, figure),
    ),
  },
  isEmpty: ({ overall }) => overall.reviews + overall.skipped.count === 0,
  json: oversightJson,
  table: oversightTable,
} satisfies FleetView<'oversight', Oversight>;
