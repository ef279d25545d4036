import type { MessageKey } from '../../../../../shared/i18n/catalogue.ts';
import { message, UserError } from '../../../../../shared/i18n/message.ts';
import { codeOf, detailOf } from '../../../system/errors.ts';

/** By the start of SQLite's or the system's code. */
const CAUSES: [RegExp, MessageKey][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'workspace.full'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'workspace.readOnly'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|SQLITE_PROTOCOL)/, 'workspace.locked'],
  [/^SQLITE_CORRUPT/, 'workspace.damaged'],
  [/^SQLITE_NOTADB/, 'workspace.foreign'],
  [/^(SQLITE_CANTOPEN|ENOENT|ENOTDIR|EEXIST|ENAMETOOLONG|ELOOP)/, 'workspace.unreachable'],
  [/^(SQLITE_IOERR|EIO)/, 'workspace.diskError'],
];

/** A `UserError` where the cause lies with the workspace's file or disk; else the error as it was. */
export function explainFailure(error: unknown, path: string | null): unknown {
  const cause = CAUSES.find(([pattern]) => pattern.test(codeOf(error)));
  if (!cause) return error;
  return new UserError(cause[1], {
    path: path ?? message('workspace.temporary'),
    detail: detailOf(error),
  });
}
