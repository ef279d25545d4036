import type { DeletionResult } from '../../../../../shared/api/commands/deletion.ts';
import { UserError } from '../../../../../shared/i18n/message.ts';
import { explainFailure } from '../database/failures.ts';
import { removeUnfinishedCopies } from '../database/workspace-copy.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { scrubIndex } from '../derived/text-index.ts';

/** Within the transaction that deletes, so that a wipe that is cut short is taken up again. */
export function markUnwiped(workspace: Workspace): void {
  workspace.setProperty('deletions', String(deletionCount(workspace) + 1));
}

export function needsWiping(workspace: Workspace): boolean {
  return deletionCount(workspace) > Number(workspace.property('deletions_wiped') ?? 0);
}

/** Clears deleted text from the index, the file, its log and unfinished copies. */
export async function wipe(workspace: Workspace, writer: Writer): Promise<DeletionResult> {
  const covered = deletionCount(workspace);
  if (workspace.path !== null) removeUnfinishedCopies(workspace.path);
  try {
    await scrubIndex(workspace, writer);
    // `secure_delete` misses what was freed earlier, such as the drafts of a note.
    const blocked = await writer.alone(() =>
      workspace.db.exec('VACUUM').pragma('wal_checkpoint(TRUNCATE)', { simple: true }),
    );
    if (blocked !== 0) return { wiped: false };
    await writer.batch(() => workspace.setProperty('deletions_wiped', String(covered)));
    return { wiped: true };
  } catch (error) {
    return unwiped(workspace, error);
  }
}

/** The tasks have gone by now, so a fault of the file or the disk must not read as if they had not. */
export function unwiped({ path }: Workspace, error: unknown): DeletionResult {
  const failure = explainFailure(error, path);
  if (!(failure instanceof UserError)) throw failure;
  return { wiped: false, cause: failure.reason };
}

/** Rises with every step of a deletion. */
export function deletionCount(workspace: Workspace): number {
  return Number(workspace.property('deletions') ?? 0);
}
