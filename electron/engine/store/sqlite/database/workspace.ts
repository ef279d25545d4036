import type { Database, Statement } from 'better-sqlite3';
import { ensure } from '../../../../../shared/base/maps.ts';

/** One connection to a workspace, with each statement prepared once. */
export class Workspace {
  readonly db: Database;
  /** Null for a temporary workspace. */
  readonly path: string | null;
  readonly #statements = new Map<string, Statement>();
  readonly #readers = new Set<symbol>();

  constructor(db: Database, path: string | null) {
    this.db = db;
    this.path = path;
  }

  /** `text` is always our own SQL; anything from outside goes in as a parameter. */
  sql<Row = unknown>(text: string): Statement<unknown[], Row> {
    const statement = ensure(this.#statements, text, () => this.db.prepare(text));
    return statement as Statement<unknown[], Row>;
  }

  /** The first column of the first row. */
  value<Value>(text: string, ...parameters: unknown[]): Value | undefined {
    return this.sql<Value>(text)
      .pluck()
      .get(...parameters);
  }

  /** The first column of every row. */
  column<Value>(text: string, ...parameters: unknown[]): Value[] {
    return this.sql<Value>(text)
      .pluck()
      .all(...parameters);
  }

  /** Runs reads against one state of the workspace, whatever is committed meanwhile. */
  snapshot<Result>(read: () => Result): Result {
    return this.db.inTransaction ? read() : this.transaction('DEFERRED', read);
  }

  /**
   * The same for reads that await each other. It ends at the latest when this thread goes on to
   * other work, because a later query must not see the old state, and a write cannot begin in it.
   */
  async snapshotAcrossCalls<Result>(read: () => Promise<Result>): Promise<Result> {
    if (this.#readers.size === 0) this.sql('BEGIN DEFERRED').run();
    const reader = Symbol();
    this.#readers.add(reader);
    const leave = () => {
      if (this.#readers.delete(reader) && this.#readers.size === 0 && this.db.inTransaction)
        this.sql('ROLLBACK').run();
    };
    // A tick that is queued from a microtask runs once no promise is left to settle.
    queueMicrotask(() => process.nextTick(leave));
    try {
      return await read();
    } finally {
      leave();
    }
  }

  /** Only what `work` does before it returns is covered, so no transaction spans an `await`. */
  transaction<Result>(mode: 'DEFERRED' | 'IMMEDIATE', work: () => Result): Result {
    this.sql(`BEGIN ${mode}`).run();
    try {
      const result = work();
      this.sql('COMMIT').run();
      return result;
    } finally {
      if (this.db.inTransaction) this.sql('ROLLBACK').run();
    }
  }

  property(name: string): string | undefined {
    return this.value<string>('SELECT value FROM properties WHERE name = ?', name);
  }

  /** Rises with every write that users can see. */
  revision(): number {
    return Number(this.property('revision') ?? 0);
  }

  setProperty(name: string, value: string): void {
    this.sql('INSERT OR REPLACE INTO properties (name, value) VALUES (?, ?)').run(name, value);
  }
}
