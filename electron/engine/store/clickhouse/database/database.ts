import { UserError } from '../../../../../shared/i18n/message.ts';
import { NoSuchTable } from '../server/failures.ts';
import type { Server } from '../server/server.ts';
import { type Sql, sql, tableNamed } from '../server/sql.ts';
import { Source } from '../source/source.ts';
import { type Description, readDescription } from './description.ts';
import type { TableName } from './schema.ts';

const MOST_CACHED = 200;

/** Each changes whenever its table does, and when parts merge. */
export type Revisions = Record<'tasks' | 'annotations' | 'scans', string>;

type Cache = Map<string, { revision: string; value: Promise<unknown> }>;

/** A workspace's own database. */
export class Database {
  readonly server: Server;
  readonly name: string;
  /** By annotation, what this process last wrote. A replica that lags would give an earlier one. */
  readonly lastRevisions = new Map<string, number>();
  readonly #cache: Cache = new Map();

  constructor(server: Server, name: string) {
    this.server = server;
    this.name = name;
  }

  table(name: TableName): Sql {
    return tableNamed(this.name, name);
  }

  /** Null if no scan has made it a workspace. */
  async stateIfAny(signal?: AbortSignal): Promise<State | null> {
    const revisionOf = (name: TableName) =>
      sql`(SELECT concat(toString(count()), ' ', toString(max(written_at))) FROM ${this.table(name)})`;
    const server = this.server.until(signal);
    const [row] = await server
      .rows<Revisions & { description: string }>(
        sql`SELECT ${revisionOf('tasks')} AS tasks, ${revisionOf('annotations')} AS annotations,
          ${revisionOf('scans')} AS scans,
          (SELECT argMax(value, written_at) FROM ${this.table('inquest_workspace')}) AS description`,
      )
      .catch((error: unknown) => {
        if (error instanceof NoSuchTable) return [];
        throw error;
      });
    if (!row?.description) return null;
    const { description, ...revisions } = row;
    return new State(this, server, readDescription(description, this.name), revisions);
  }

  async state(signal?: AbortSignal): Promise<State> {
    const state = await this.stateIfAny(signal);
    if (state) return state;
    throw new UserError('database.no-workspace', { host: this.server.host, name: this.name });
  }

  /** Loads once for each revision. A failure is not kept. */
  cached<Value>(name: string, revision: string, load: () => Promise<Value>): Promise<Value> {
    const kept = this.#cache.get(name);
    const entry = kept?.revision === revision ? kept : { revision, value: load() };
    this.#cache.delete(name);
    this.#cache.set(name, entry);
    if (this.#cache.size > MOST_CACHED) this.#cache.delete(this.#cache.keys().next().value!);
    if (entry !== kept)
      entry.value.catch(() => this.#cache.get(name) === entry && this.#cache.delete(name));
    return entry.value as Promise<Value>;
  }
}

/** The workspace as one query found it. */
export class State {
  readonly database: Database;
  /** Its requests end when that query is cancelled. */
  readonly server: Server;
  readonly description: Description;
  readonly revisions: Revisions;

  constructor(database: Database, server: Server, description: Description, revisions: Revisions) {
    this.database = database;
    this.server = server;
    this.description = description;
    this.revisions = revisions;
  }

  get source(): Source {
    return new Source(this.server, this.description.source);
  }

  /** The listed tasks, each in its newest version. Further conditions follow with `AND`. */
  get listed(): Sql {
    return sql`${this.database.table('tasks')} FINAL WHERE listed`;
  }

  /** For what follows from one table alone. Other queries share it, so none of them can cancel it. */
  cached<Value>(of: keyof Revisions, name: string, load: (state: State) => Promise<Value>) {
    return this.database.cached(name, this.revisions[of], () => load(this.uncancellable()));
  }

  uncancellable(): State {
    return new State(this.database, this.database.server, this.description, this.revisions);
  }

  insert(table: TableName, rows: readonly object[]): Promise<void> {
    // A distributed table would otherwise answer before its shards have the rows.
    const waiting = this.description.cluster ? { distributed_foreground_insert: 1 as const } : {};
    return this.server.withSettings(waiting).insert(this.database.name, table, rows);
  }
}
