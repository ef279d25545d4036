import { setTimeout as delay } from 'node:timers/promises';
import { Cancelled } from '../../../shared/api/commands/client.ts';

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function detailOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function stopIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new Cancelled();
}

export async function waitUnlessCancelled(
  ms: number,
  signal: AbortSignal | undefined,
): Promise<void> {
  await delay(ms, undefined, { signal }).catch(() => {});
  stopIfCancelled(signal);
}

export function unlessCancelled(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new Cancelled());
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}
