import { z } from 'zod';
import type { FleetFacets } from '../../fleet/facts/facets.ts';
import { fleetFilterSchema } from '../../fleet/facts/filter.ts';
import { type TaskRef, taskRefSchema } from '../../model/task-ref.ts';
import { query } from './command.ts';

/** The tasks behind a figure, worst first, and the step on which to open the first of them. */
export interface Behind {
  tasks: TaskRef[];
  stepId?: string;
}

/** Every audit view's input extends this. */
export const fleetInput = z.object({ filter: fleetFilterSchema.default({}) });

/** Every question for the tasks behind a figure extends this. */
export const behindInput = fleetInput.extend({
  /** Asks only for the step on which to open this task. */
  only: taskRefSchema.optional(),
});

export const fleetCommands = {
  'fleet.facets': query<FleetFacets>()(z.object({})),
};
