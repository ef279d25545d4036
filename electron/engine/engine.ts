import type { EngineClient } from '../../shared/api/commands/client.ts';
import type { FileHandle } from '../../shared/api/host/host.ts';

export interface Engine extends EngineClient {
  /** One handle for each file or folder. Nothing is read, or refused, until it is imported. */
  grant(paths: string[]): FileHandle[];
  /** Resolves when no re-analysis is outstanding. */
  settled(): Promise<void>;
  /** Like `settled`, but waits only if some task is stale, and never for tidying alone. */
  analysed(signal: AbortSignal): Promise<void>;
  /** Cancels the calls under way, and resolves once they have been undone. */
  close(): Promise<void>;
}
