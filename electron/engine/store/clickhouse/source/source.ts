import type { Server } from '../server/server.ts';
import { allOf, fixed, isIn, joined, listOf, type Sql, sql, tableNamed } from '../server/sql.ts';
import { LAYOUTS, nameOfSource, type SourceLocation } from './find-source.ts';
import type { SourceTable } from './layout.ts';
import { type Minutes, MINUTES_A_DAY, periodOf } from './minutes.ts';
import { inShard, type Shard } from './shard.ts';
import { gatherTraces, type Trace } from './trace.ts';

/** What some minutes hold of a trace. */
export interface TracePart extends Minutes {
  id: string;
  rows: number;
  /** The sum of its rows' marks, which changes when a row comes or goes. */
  mark: number;
}

const minuteOf = (table: SourceTable) =>
  `toFloat64(intDiv(toUnixTimestamp64Milli(${table.time}), 60000))`;
/** Short, so that a sum of them is an exact number in JavaScript. */
const markOf = (table: SourceTable) => `toFloat64(cityHash64(${table.markedBy}) % 0xffffffff + 1)`;

/** The tables that hold the traces. They are only read, and always within some minutes. */
export class Source {
  readonly name: string;
  readonly format: string;
  readonly #server: Server;
  readonly #location: SourceLocation;
  readonly #tables: SourceTable[];

  constructor(server: Server, location: SourceLocation) {
    const layout = LAYOUTS.find(({ name }) => name === location.layout)!;
    this.name = nameOfSource(location);
    this.format = layout.format;
    this.#server = server;
    this.#location = location;
    this.#tables = layout.tables(location.columns);
  }

  /** How many rows each stretch of `length` minutes has, and how many of its spans name no trace. */
  counts(within: Minutes, length: number) {
    const rows = this.#rows(
      within,
      (table) =>
        `${minuteOf(table)} AS _minute, ${table.holds === 'spans' ? `empty(${table.traceId})` : 0} AS _stray`,
    );
    return this.#server.rows<{ first: number; rows: number; strays: number }>(sql`
      SELECT floor(_minute / ${length}) * ${length} AS first, toFloat64(count()) AS rows,
        toFloat64(countIf(_stray)) AS strays
      FROM (${rows}) GROUP BY first`);
  }

  parts(within: Minutes, shard: Shard): Promise<TracePart[]> {
    return this.#parts(within, shard, sql`1`);
  }

  /** The traces with rows on both sides of this minute's start, each within a day of it. */
  crossing(minute: number, shard: Shard): Promise<TracePart[]> {
    const around = { first: Math.max(0, minute - MINUTES_A_DAY), last: minute + MINUTES_A_DAY };
    return this.#parts(around, shard, sql`first < ${minute} AND last >= ${minute}`);
  }

  /** The query is sent at once, and its traces come one at a time. */
  async traces(ids: string[], within: Minutes): Promise<AsyncIterable<Trace>> {
    const rows = this.#rows(
      within,
      (table) => `${this.#marked(table)}, '${table.holds}' AS _holds, ${table.rowId} AS _row,
        toUnixTimestamp64Nano(${table.time}) AS _time, ${table.record} AS _record,
        ${table.versioned ? 'toUnixTimestamp64Micro(event_ts)' : 'toInt64(-1)'} AS _version,
        ${table.versioned ? 'toUInt8(is_deleted)' : 'toUInt8(0)'} AS _deleted`,
      this.#among(ids),
    );
    const cells = await this.#server.cells(
      8,
      sql`
      SELECT toJSONString(_id), _minute, _mark, _holds, toJSONString(_row), _version, _deleted, _record
      FROM (${rows}) ORDER BY _id, _holds = 'scores', _time, _row, _version, _mark`,
    );
    return gatherTraces(cells);
  }

  /** For a trace that may be too large to fetch. */
  async marksOf(id: string, within: Minutes): Promise<Trace> {
    const rows = this.#rows(within, (table) => this.#marked(table), this.#among([id]));
    const minutes = await this.#server.rows<Record<'minute' | 'mark' | 'rows', number>>(sql`
      SELECT _minute AS minute, sum(_mark) AS mark, toFloat64(count()) AS rows
      FROM (${rows}) GROUP BY minute`);
    return {
      id,
      marks: new Map(minutes.map(({ minute, mark }) => [minute, mark])),
      rows: minutes.reduce((sum, { rows: some }) => sum + some, 0),
      records: 'too-large',
    };
  }

  #marked(table: SourceTable): string {
    return `toString(${table.traceId}) AS _id, ${minuteOf(table)} AS _minute, ${markOf(table)} AS _mark`;
  }

  #among(ids: string[]) {
    const [wanted, list] = [isIn(ids), listOf(ids)];
    return ({ traceId, keyedBy }: SourceTable) =>
      allOf([
        sql`${fixed(traceId)} ${wanted}`,
        keyedBy !== undefined &&
          sql`${fixed(`${keyedBy}(${traceId})`)} GLOBAL IN (SELECT ${fixed(keyedBy)}(arrayJoin(${list})))`,
      ]);
  }

  #parts(within: Minutes, shard: Shard, having: Sql): Promise<TracePart[]> {
    const rows = this.#rows(within, (table) => this.#marked(table));
    return this.#server.rows<TracePart>(sql`
      SELECT _id AS id, min(_minute) AS first, max(_minute) AS last, toFloat64(count()) AS rows,
        sum(_mark) AS mark
      FROM (${rows}) WHERE _id != '' AND ${inShard(sql`_id`, shard)} GROUP BY id HAVING ${having}`);
  }

  #rows(
    within: Minutes,
    columns: (table: SourceTable) => string,
    condition?: (table: SourceTable) => Sql,
  ): Sql {
    const { database, table: named, project } = this.#location;
    const { since, until } = periodOf(within);
    const selects = this.#tables.map((table) => {
      const time = fixed(table.time);
      const where = allOf([
        project !== undefined && sql`project_id = ${project}`,
        sql`${time} >= fromUnixTimestamp64Milli(${since}) AND ${time} < fromUnixTimestamp64Milli(${until})`,
        condition?.(table),
      ]);
      return sql`SELECT ${fixed(columns(table))} FROM ${tableNamed(database, table.name ?? named)} WHERE ${where}`;
    });
    return joined(selects, ' UNION ALL ');
  }
}
