import { z } from 'zod';
import type { TaskRef } from './task-ref.ts';

/** What a model wrote on a task. It is kept apart, and counts nowhere until a person accepts it. */
export const proposalSchema = z.object({
  kind: z.enum(['note', 'root-cause']),
  /** Null for a note on the whole task. */
  eventId: z.string().nullable(),
  text: z.string(),
  /** Each as its step has it. */
  quotations: z.array(z.object({ eventId: z.string(), text: z.string() })),
  /** The name that the model's program gave for itself. */
  client: z.string(),
  /** Epoch milliseconds. */
  writtenAt: z.number().int().min(0).max(8.64e15),
});
export type Proposal = z.infer<typeof proposalSchema> & { id: string };

export interface TaskWithProposals {
  task: TaskRef;
  count: number;
  hasRootCause: boolean;
}
