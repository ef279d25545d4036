import { z } from 'zod';

export const SHARED_NAMESPACE = '';

/** Names a task in a way that survives re-import. */
export const taskRefSchema = z.object({ namespace: z.string(), id: z.string() });
export type TaskRef = z.infer<typeof taskRefSchema>;

export function taskKey({ namespace, id }: TaskRef): string {
  return JSON.stringify([namespace, id]);
}
