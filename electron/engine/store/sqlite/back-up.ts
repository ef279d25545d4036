import { existsSync, statSync } from 'node:fs';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import { detailOf } from '../../system/errors.ts';
import { type Job, SecondThread } from '../../threads/second-thread.ts';
import { connect } from './database/connect.ts';
import { explainFailure } from './database/failures.ts';
import { connectIfFit, findDamage } from './database/inspect.ts';
import { removeUnfinishedCopies, WorkspaceCopy } from './database/workspace-copy.ts';
import type { Workspace } from './database/workspace.ts';

/**
 * Copies the workspace as it stands now, while others go on writing to it. A file at `target` is
 * replaced only by a whole copy that has been checked. With `threadScript`, another thread checks it.
 */
export async function backUp(
  path: string,
  target: string,
  threadScript?: URL | string,
): Promise<void> {
  let source: Workspace;
  try {
    source = connectIfFit(path);
  } catch (error) {
    throw explainFailure(error, path);
  }
  let copy: WorkspaceCopy | undefined;
  try {
    refuseTarget(path, target);
    removeUnfinishedCopies(path);
    copy = new WorkspaceCopy(path, target);
    // Without a snapshot to read from, every commit would send the copying back to its start.
    source.db.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
    await source.db.backup(copy.path);
    source.db.exec('ROLLBACK');
    const detail = await checkCopy(copy.path, threadScript);
    if (detail !== null)
      throw new UserError('backup.damaged', { workspace: path, path: target, detail });
    copy.putInPlace();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError('backup.failed', { path: target, detail: detailOf(error) });
  } finally {
    copy?.discard();
    source.db.close();
  }
}

export const CHECK_INTEGRITY: Job<null, string | null, Workspace> = {
  name: 'check-integrity',
  run: (_input, _signal, copy) => [{ item: findDamage(copy, 'integrity_check'), weight: 0 }],
};

async function checkCopy(path: string, threadScript?: URL | string): Promise<string | null> {
  if (threadScript === undefined) {
    const copy = connect(path, { fileMustExist: true });
    try {
      return findDamage(copy, 'integrity_check');
    } finally {
      copy.db.close();
    }
  }
  const thread = new SecondThread(threadScript, path);
  try {
    let damage: string | null = null;
    for await (const found of thread.run(CHECK_INTEGRITY, null)) damage = found;
    return damage;
  } finally {
    await thread.close();
  }
}

function refuseTarget(path: string, target: string): void {
  const identity = (file: string) => {
    const found = statSync(file, { bigint: true, throwIfNoEntry: false });
    return found && `${found.dev} ${found.ino}`;
  };
  const existing = identity(target);
  if (existing && ['', '-wal', '-shm'].some((end) => identity(path + end) === existing))
    throw new UserError('backup.same-file', { path: target });
  if (existing && !statSync(target).isFile())
    throw new UserError('backup.failed', { path: target, detail: message('backup.not-a-file') });
  // SQLite would replay that log into the copy.
  if (existsSync(`${target}-wal`) || existsSync(`${target}-journal`))
    throw new UserError('backup.in-use', { path: target });
}
