import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { message, UserError } from '../../../../../shared/i18n/message.ts';
import { codeOf, detailOf } from '../../../system/errors.ts';
import { connect } from './connect.ts';
import { APPLICATION_ID, formatOf, MIGRATIONS } from './migrations.ts';
import type { Workspace } from './workspace.ts';

/** Checking reads every page, so a larger file shows its damage only when a query meets it. */
const LARGEST_CHECKED_BYTES = 32 * 2 ** 20;
/** Places in SQLite's file header. */
const HEADER = { schemaChanges: 40, applicationId: 68, length: 100 };

/** Connects to an existing file without changing it, or refuses it as unfit. */
export function connectIfFit(path: string, migrations = MIGRATIONS): Workspace {
  // Connecting would roll another program's unfinished transaction back.
  if (existsSync(`${path}-journal`) && hasForeignHeader(path))
    throw new UserError('workspace.foreign', { path });
  // Closing a writable connection would fold a leftover log into the file; a read-only one
  // would leave a new log beside it.
  const workspace = connect(path, { readonly: existsSync(`${path}-wal`), fileMustExist: true });
  try {
    workspace.snapshot(() => refuseUnfit(workspace, path, migrations));
    return workspace;
  } catch (error) {
    workspace.db.close();
    throw error;
  }
}

function hasForeignHeader(path: string): boolean {
  const header = Buffer.alloc(HEADER.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return (
    header.readUInt32BE(HEADER.schemaChanges) > 0 &&
    header.readUInt32BE(HEADER.applicationId) !== APPLICATION_ID
  );
}

function refuseUnfit(workspace: Workspace, path: string, migrations: readonly string[]): void {
  const application = workspace.db.pragma('application_id', { simple: true });
  const found = formatOf(workspace);
  const blank = workspace.value('SELECT count(*) FROM sqlite_schema') === 0;
  if (blank && application === 0 && found === 0) return;
  if (application !== APPLICATION_ID || found < 1)
    throw new UserError('workspace.foreign', { path });
  if (found > migrations.length)
    throw new UserError('workspace.newer', { path, found, known: migrations.length });

  // We make none, and `trusted_schema` only limits the functions that they may call.
  const name = workspace.value<string>(
    `SELECT name FROM sqlite_schema WHERE lower(type) NOT IN ('table', 'index')`,
  );
  if (name !== undefined) throw new UserError('workspace.altered', { path, name });

  const table = firstMissingTable(workspace, migrations.slice(0, found));
  if (table !== undefined)
    throw new UserError('workspace.damaged', {
      path,
      detail: message('workspace.lacks', { table }),
    });

  if (statSync(path).size > LARGEST_CHECKED_BYTES) return;
  const detail = findDamage(workspace, 'quick_check');
  if (detail !== null) throw new UserError('workspace.damaged', { path, detail });
}

/** The first fault, in SQLite's words. Only `integrity_check` compares indexes with their tables. */
export function findDamage({ db }: Workspace, check: 'quick_check' | 'integrity_check') {
  try {
    const found = String(db.pragma(`${check}(1)`, { simple: true }));
    return found === 'ok' ? null : found.split('\n').at(-1)!;
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_CORRUPT')) return detailOf(error);
    throw error;
  }
}

/** The first table that the migrations make and the file lacks, wholly or in part. */
function firstMissingTable({ db }: Workspace, applied: readonly string[]): string | undefined {
  const model = new Database(':memory:');
  const columnsOf = (database: Database.Database, table: string) =>
    database.prepare('SELECT name FROM pragma_table_info(?)').pluck().all(table).join();
  try {
    for (const migration of applied) model.exec(migration);
    return model
      .prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
      .pluck()
      .all()
      .find((table) => columnsOf(db, table) !== columnsOf(model, table));
  } finally {
    model.close();
  }
}
