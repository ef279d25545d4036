import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../../shared/model/imports/options.ts';
import { type Database, State } from '../database/database.ts';
import { ANALYSIS, type Description, FORMAT } from '../database/description.ts';
import { createDatabase, createTables, TABLE_NAMES } from '../database/schema.ts';
import { sql } from '../server/sql.ts';
import { findSource, nameOfSource, type WantedSource } from '../source/find-source.ts';

export interface Preparation {
  source: WantedSource;
  cluster?: string;
  /** With none, the workspace's own stay. */
  options: ReadOptions;
}

/** Another program's tables must not be mixed with ours, nor written to. */
async function createIn({ server, name }: Database, cluster: string | undefined): Promise<void> {
  const tables = await server.rows<{ name: string }>(
    sql`SELECT name FROM system.tables WHERE database = ${name}`,
  );
  const ours = TABLE_NAMES.flatMap((table) => [table, `${table}_local`]);
  if (tables.some((table) => !ours.includes(table.name)))
    throw new UserError('scan.not-empty', { name });
  // A user whose database was made for them need not have the right to make one.
  const made = await server.rows(sql`SELECT 1 FROM system.databases WHERE name = ${name}`);
  if (made.length === 0) await server.command(createDatabase(name, cluster));
  for (const statement of createTables(name, cluster)) await server.command(statement);
}

/** A second source would make the first one's traces look deleted. */
function checkSame({ source: own, cluster }: Description, wanted: Preparation, name: string): void {
  const { database, table = own.table, project = own.project } = wanted.source;
  if (database !== own.database || table !== own.table || project !== own.project)
    throw new UserError('scan.other-source', { name, source: nameOfSource(own) });
  if (wanted.cluster !== undefined && wanted.cluster !== cluster)
    throw new UserError('scan.other-cluster', { name, cluster: wanted.cluster });
}

export async function describe(state: State, description: Description): Promise<State> {
  const { database, server, revisions } = state;
  const described = new State(database, server, description, revisions);
  await described.insert('inquest_workspace', [
    { name: 'description', value: JSON.stringify(description) },
  ]);
  return described;
}

/** Makes the database a workspace of that source, if it is not one yet. */
export async function prepare(database: Database, wanted: Preparation): Promise<State> {
  const before = await database.stateIfAny();
  if (before) {
    checkSame(before.description, wanted, database.name);
    const { options: own } = before.description;
    const options =
      Object.keys(wanted.options).length > 0
        ? { ...(own.scale && { scale: own.scale }), ...wanted.options }
        : own;
    const description = { ...before.description, analysis: ANALYSIS, options };
    return isDeepStrictEqual(description, before.description)
      ? before
      : describe(before, description);
  }
  const { cluster, options } = wanted;
  const source = await findSource(database.server, wanted.source);
  await createIn(database, cluster);
  const description = { format: FORMAT, analysis: ANALYSIS, source, options, cluster };
  const empty = new State(database, database.server, description, {
    tasks: '',
    annotations: '',
    scans: '',
  });
  await describe(empty, description);
  return database.state();
}
