import { hostname } from 'node:os';
import { UserError } from '../../../../../shared/i18n/message.ts';
import { isRunning } from '../../../system/leftovers.ts';
import type { ImportRequest } from '../../ingest-store.ts';
import type { Workspace } from '../database/workspace.ts';

/** For an owner that we cannot ask: on another machine, or whose process id has been reused. */
const LONGEST_SILENCE_MS = 10 * 60_000;

export function beginImport(workspace: Workspace, request: ImportRequest): number {
  const { name, namespace, options } = request;
  return workspace.value<number>(
    `INSERT INTO imports
       (name, namespace, requested_options, imported_at, state, owner_host, owner_pid, owner_seen_at)
     VALUES (:name, :namespace, :options, :now, 'pending', :host, :pid, :now) RETURNING id`,
    {
      name,
      namespace,
      options: JSON.stringify(options),
      now: Date.now(),
      host: hostname(),
      pid: process.pid,
    },
  )!;
}

/** First in every transaction of an import: shows that its owner lives, and that it is still ours. */
export function keepAlive(workspace: Workspace, importId: number): void {
  const { changes } = workspace
    .sql(`UPDATE imports SET owner_seen_at = ? WHERE id = ? AND state = 'pending'`)
    .run(Date.now(), importId);
  if (changes === 0) throw new UserError('engine.import.swept');
}

export function abandonedImports(workspace: Workspace): number[] {
  return workspace
    .sql<{ id: number; host: string; pid: number; seenAt: number }>(
      `SELECT id, owner_host AS host, owner_pid AS pid, owner_seen_at AS seenAt
       FROM imports WHERE state = 'pending'`,
    )
    .all()
    .filter(
      ({ host, pid, seenAt }) =>
        Date.now() - seenAt > LONGEST_SILENCE_MS || (host === hostname() && !isRunning(pid)),
    )
    .map(({ id }) => id);
}
