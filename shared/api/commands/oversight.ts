import { oversightFigureSchema } from '../../fleet/oversight/behind.ts';
import type { Oversight } from '../../fleet/oversight/oversight.ts';
import { query } from './command.ts';
import { type Behind, behindInput, fleetInput } from './fleet.ts';

export const oversightCommands = {
  'oversight.get': query<Oversight>()(fleetInput),
  'oversight.behind': query<Behind>()(behindInput.extend({ figure: oversightFigureSchema })),
};
