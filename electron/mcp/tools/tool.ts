import { z } from 'zod';
import type { Connection } from './connection.ts';

/** What a model is told is in English alone, since only models read it. */
export interface Tool<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
> {
  name: string;
  title: string;
  description: string;
  /** Offered only with `--allow-notes`. */
  writes?: true;
  input: Input;
  output: Output;
  run(input: z.output<Input>, call: ToolCall): Promise<z.input<Output>>;
}

export interface ToolCall {
  connection: Connection;
  signal: AbortSignal;
  /** The name that the model's program gave for itself. */
  client: string;
}

export const tool = <Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Tool<Input, Output>,
): Tool => definition;

export const taskName = z.object({
  task_id: z.string(),
  namespace: z.string().optional().describe('Only where `find_tasks` gives one.'),
});
export type TaskName = z.infer<typeof taskName>;
