import { createWriteStream, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../../shared/i18n/message.ts';
import { isDatabaseAddress } from '../../../shared/model/imports/database.ts';
import { makeTemporaryFolder, removePath } from '../../engine/system/leftovers.ts';

export const STDIN = '-';

export function firstMissing(files: string[]): string | undefined {
  return files.find((file) => file !== STDIN && !existsSync(file));
}

export function requireFiles(files: string[]): void {
  const file = firstMissing(files);
  if (file === undefined) return;
  // An address is not quoted, since it may hold a password.
  throw isDatabaseAddress(file)
    ? new UserError('database.cli.not-a-file')
    : new UserError('cli.no-file', { file });
}

/** A source is read more than once, so stdin is kept in a private file for as long as `use` runs. */
export async function withPaths<Result>(
  files: string[],
  signal: AbortSignal,
  use: (paths: string[]) => Promise<Result>,
): Promise<Result> {
  if (!files.includes(STDIN)) return use(files.map((file) => resolve(file)));

  const folder = makeTemporaryFolder('stdin');
  const remove = () => removePath(folder);
  process.once('exit', remove);
  try {
    // Messages call a file by its name.
    const spool = join(folder, 'stdin');
    await pipeline(process.stdin, createWriteStream(spool, { mode: 0o600 }), { signal });
    return await use([...new Set(files)].map((file) => (file === STDIN ? spool : resolve(file))));
  } finally {
    remove();
    process.off('exit', remove);
  }
}
