import { z } from 'zod';
import { MAP_MEASURES } from '../../fleet/hotspots/pipeline/measures.ts';
import { query } from './command.ts';
import { type Behind, behindInput } from './fleet.ts';

const nodeKey = z.union([
  z.enum(['start', 'end']),
  z.object({ name: z.string(), agent: z.string().nullable().optional() }),
]);

export const pipelineCommands = {
  'pipeline.behind': query<Behind>()(
    behindInput.extend({
      to: nodeKey,
      from: nodeKey.optional(),
      measure: z.enum(MAP_MEASURES).optional(),
    }),
  ),
};
