import { z } from 'zod';
import { FIGURES } from '../../fleet/hotspots/behind.ts';
import { GROUPINGS } from '../../fleet/hotspots/counts/groups.ts';
import type { Hotspots } from '../../fleet/hotspots/hotspots.ts';
import { ROW_FIGURES } from '../../fleet/hotspots/tools/behind.ts';
import { TABLES } from '../../fleet/hotspots/tools/rows.ts';
import { query } from './command.ts';
import { type Behind, behindInput, fleetInput } from './fleet.ts';

const split = z.union([
  z.strictObject({ versions: z.tuple([z.string(), z.string()]) }),
  z.strictObject({ at: z.number() }),
]);
const stepKey = z.object({
  name: z.string(),
  agent: z.string().nullable().optional(),
  source: z.string().optional(),
});

const behind = behindInput.extend({
  within: z.object({ split, side: z.number().int().min(0).max(1) }).optional(),
});

export const hotspotCommands = {
  'hotspots.get': query<Hotspots>()(
    fleetInput.extend({ by: z.enum(GROUPINGS).default('step'), split: split.optional() }),
  ),
  'hotspots.behind': query<Behind>()(
    behind.extend({
      figure: z.enum(FIGURES),
      step: stepKey.optional(),
      from: stepKey.optional(),
    }),
  ),
  'hotspots.behind-row': query<Behind>()(
    behind.extend({ table: z.enum(TABLES), id: z.string(), figure: z.enum(ROW_FIGURES) }),
  ),
};
