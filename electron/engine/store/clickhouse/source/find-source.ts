import { z } from 'zod';
import { UserError } from '../../../../../shared/i18n/message.ts';
import type { Server } from '../server/server.ts';
import { sql, tableNamed } from '../server/sql.ts';
import { collector } from './collector.ts';
import { langfuse3, langfuse4 } from './langfuse.ts';
import type { Layout } from './layout.ts';

export const LAYOUTS: readonly Layout[] = [collector, langfuse3, langfuse4];

const MOST_NAMED = 12;

/** Where a workspace's traces lie. */
export const sourceSchema = z.object({
  layout: z.string(),
  database: z.string(),
  table: z.string(),
  columns: z.array(z.string()),
  project: z.string().optional(),
});
export type SourceLocation = z.infer<typeof sourceSchema>;

export type WantedSource = Partial<Pick<SourceLocation, 'table' | 'project'>> & {
  database: string;
};

export function nameOfSource({ database, table, project }: WantedSource): string {
  return `${database}${table ? `.${table}` : ''}${project ? ` (${project})` : ''}`;
}

const listed = (names: string[]) =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', …' : '');

async function findTable(server: Server, { database, table }: WantedSource) {
  const tables = await server.rows<{ table: string; columns: string[] }>(sql`
    SELECT table, groupArray(name) AS columns FROM system.columns
    WHERE database = ${database} AND table GLOBAL NOT IN (
      SELECT name FROM system.tables WHERE database = ${database} AND engine IN ('MaterializedView', 'Null'))
    GROUP BY table ORDER BY table`);
  const known = tables.flatMap((found) =>
    LAYOUTS.filter(
      ({ columns, except }) =>
        columns.every((column) => found.columns.includes(column)) && !except?.test(found.table),
    ).map((layout) => ({ ...found, layout })),
  );
  const candidates = known.filter((found) => (table ?? found.table) === found.table);
  const place = { host: server.host, name: nameOfSource({ database, table }) };
  if (candidates.length === 0) throw new UserError('scan.no-source', place);
  if (candidates.length === 1) return candidates[0]!;

  // Langfuse makes the tables of version 4 before it writes to them.
  const filled = [];
  for (const found of candidates) {
    const rows = await server.rows(sql`SELECT 1 FROM ${tableNamed(database, found.table)} LIMIT 1`);
    if (rows.length > 0) filled.push(found);
  }
  if (filled.length === 1) return filled[0]!;
  const names = listed(candidates.map((found) => found.table));
  throw new UserError('scan.which-table', { ...place, names });
}

async function findProject(server: Server, { database, project }: WantedSource, table: string) {
  const from = tableNamed(database, table);
  const idsIn = async (wanted = sql`1`) =>
    (
      await server.rows<{ id: string }>(
        sql`SELECT DISTINCT project_id AS id FROM ${from} WHERE ${wanted} ORDER BY id LIMIT ${MOST_NAMED + 1}`,
      )
    ).map(({ id }) => id);
  if (project !== undefined && (await idsIn(sql`project_id = ${project}`)).length > 0)
    return project;
  const ids = await idsIn();
  if (project === undefined && ids.length === 1) return ids[0]!;
  const values = { name: nameOfSource({ database, table }), names: listed(ids) };
  if (ids.length === 0) throw new UserError('scan.no-projects', values);
  throw project === undefined
    ? new UserError('scan.which-project', values)
    : new UserError('scan.no-project', { ...values, project });
}

/** Tells the tables by their columns, since their names can be configured. */
export async function findSource(server: Server, wanted: WantedSource): Promise<SourceLocation> {
  const { layout, table, columns } = await findTable(server, wanted);
  const found = { layout: layout.name, database: wanted.database, table, columns };
  if (layout.hasProjects) return { ...found, project: await findProject(server, wanted, table) };
  if (wanted.project === undefined) return found;
  throw new UserError('scan.has-no-projects', { name: nameOfSource(found) });
}
