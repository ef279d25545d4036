import { z } from 'zod';
import { repeatsFigureSchema } from '../../fleet/repeats/behind.ts';
import type { Repeats } from '../../fleet/repeats/repeats.ts';
import { query } from './command.ts';
import { type Behind, behindInput, fleetInput } from './fleet.ts';

export const repeatsCommands = {
  'repeats.get': query<Repeats>()(
    fleetInput.extend({ mostRows: z.number().int().positive().optional() }),
  ),
  'repeats.behind': query<Behind>()(
    behindInput.extend({ figure: repeatsFigureSchema, suite: z.string().nullable().optional() }),
  ),
};
