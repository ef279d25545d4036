import { hasIdIn } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { type Sql, sql } from '../server/sql.ts';
import type { Minutes } from '../source/minutes.ts';
import { inShard, type Shard } from '../source/shard.ts';

/** What the workspace knows of a trace. Scans that overlapped may have left it in two cells. */
export interface StoredTrace extends Minutes {
  id: string;
  cell: number;
  version: number;
  isListed: number;
  rows: number;
  stamp: number;
  judged: number;
  /** As a `TracePart` has it, for the minutes that were asked about. */
  mark: number;
}

function readStored(state: State, where: Sql, mark: Sql): Promise<StoredTrace[]> {
  return state.server.rows<StoredTrace>(sql`
    SELECT id, toFloat64(task.cell) AS cell, toFloat64(task.version) AS version, listed AS isListed,
      toFloat64(first_minute) AS first, toFloat64(last_minute) AS last, toFloat64(source_rows) AS rows,
      toFloat64(task.stamp) AS stamp, toFloat64(task.judged) AS judged, toFloat64(own_mark) AS mark
    FROM (SELECT id, cell, version, listed, first_minute, last_minute, source_rows, stamp, judged, ${mark} AS own_mark
      FROM ${state.database.table('tasks')} FINAL WHERE ${where}) AS task
    WHERE own_mark > 0`);
}

export function storedById(state: State, ids: readonly string[]): Promise<StoredTrace[]> {
  return readStored(state, hasIdIn(state, ids), sql`arraySum(marks)`);
}

/** Those that had rows in these minutes. */
export function storedDuring(state: State, { first, last }: Minutes, shard: Shard) {
  // Without FINAL the index of minutes is safe to use, and finds more rows than are wanted.
  const mayHave = sql`(cell, id) GLOBAL IN (
    SELECT cell, id FROM ${state.database.table('tasks')}
    WHERE last_minute >= ${first} AND first_minute <= ${last} AND ${inShard(sql`id`, shard)})`;
  const mark = sql`arraySum((_mark, _minute) -> if(_minute BETWEEN ${first} AND ${last}, _mark, 0), marks, minutes)`;
  return readStored(state, mayHave, mark);
}

/** As the source's `counts`, by each trace's first minute. Earlier versions count too. */
export function storedCounts(state: State, { first, last }: Minutes, length: number) {
  return state.server.rows<{ first: number; rows: number }>(sql`
    SELECT floor(first_minute / ${length}) * ${length} AS first, toFloat64(sum(source_rows)) AS rows
    FROM ${state.database.table('tasks')}
    WHERE first_minute BETWEEN ${first} AND ${last} AND source_rows > 0 GROUP BY first`);
}
