import { z } from 'zod';

/** What all the audit views share. Times are epoch milliseconds of a task's start; `until` is left out. */
export const fleetFilterSchema = z.strictObject({
  since: z.number().optional(),
  until: z.number().optional(),
  version: z.string().optional(),
  agent: z.string().optional(),
  importId: z.number().int().optional(),
  taskId: z.string().optional(),
});
export type FleetFilter = z.infer<typeof fleetFilterSchema>;

export function isNarrowed(filter: FleetFilter): boolean {
  return Object.values(filter).some((value) => value !== undefined);
}
