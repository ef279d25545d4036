import type { Progress } from '../../../shared/api/commands/client.ts';

/** What work that may take a while is given. */
export interface LongCall {
  signal: AbortSignal;
  progress(progress: Progress): void;
}
