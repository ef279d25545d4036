import { createClient } from '@clickhouse/client';
import { LAYOUTS } from './layouts.ts';
import { USERS } from './users.ts';

const ROWS_AN_INSERT = 20_000;

/** A database with a layout's tables, as its owner would fill it. */
export async function createSource(url, database, layout = LAYOUTS.collector) {
  const client = createClient({
    url,
    username: 'ada',
    password: USERS.ada.password,
    request_timeout: 60_000,
    clickhouse_settings: { date_time_input_format: 'best_effort' },
  });
  const run = (query) => client.command({ query });
  await run(`CREATE DATABASE ${database}`);
  for (const [name, definition] of Object.entries(layout.tables))
    await run(`CREATE TABLE ${database}.${name} ${definition}`);

  async function insert(table, rows, into = database) {
    const batches = Map.groupBy(rows, (_, at) => Math.floor(at / ROWS_AN_INSERT));
    for (const values of batches.values())
      await client.insert({ table: `${into}.${table}`, values, format: 'JSONEachRow' });
  }

  return {
    database,
    layout,
    run,
    insert,
    select: async (query) => (await client.query({ query, format: 'JSONEachRow' })).json(),
    add: (spans) => insert(layout.spanTable, spans.map(layout.rowOf)),
    /** As a retention rule or a user would, leaving no marker. */
    remove: (column, values) =>
      run(
        `DELETE FROM ${database}.${layout.spanTable} WHERE ${column} IN ('${values.join("', '")}')`,
      ),
    close: () => client.close(),
  };
}
