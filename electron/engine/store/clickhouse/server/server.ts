import { addAbortSignal } from 'node:stream';
import {
  type ClickHouseClient,
  ClickHouseLogLevel,
  type ClickHouseSettings,
  createClient,
} from '@clickhouse/client';
import { Cancelled } from '../../../../../shared/api/commands/client.ts';
import type { ServerKey } from '../../../../../shared/model/imports/server.ts';
import { type Attempted, explain, tooSlow } from './failures.ts';
import type { Sql } from './sql.ts';

/** ClickHouse refuses half of a surrogate pair, which a log's cut text may end in. */
function wellFormedJson(row: unknown): string {
  const text = JSON.stringify(row);
  if (!/\\ud[89a-f]/.test(text)) return text;
  return JSON.stringify(row, (_, value: unknown) =>
    typeof value === 'string' ? value.toWellFormed() : value,
  );
}

/** What is no row came from something else, such as a proxy's login page, and is quoted to the user. */
function parseRow(line: string): unknown {
  if (!line.startsWith('{')) throw new Error(line);
  return JSON.parse(line);
}

interface Session {
  client: ClickHouseClient;
  attempted: Attempted;
  settings: ClickHouseSettings;
}

/** A ClickHouse server, as one user. Every request has a time limit, and fails with a `UserError`. */
export class Server {
  readonly #session: Session;
  readonly #signal: AbortSignal;

  private constructor(session: Session, signal: AbortSignal) {
    this.#session = session;
    this.#signal = signal;
  }

  static at(url: string, { user, secret }: ServerKey, seconds: number, signal: AbortSignal) {
    const { origin, host, pathname } = new URL(url);
    const client = createClient({
      url: origin,
      pathname,
      username: user,
      password: secret,
      application: 'Inquest',
      // Our own limit comes first, and covers the whole answer.
      request_timeout: seconds * 2000,
      use_multipart_params_auto: true,
      log: { level: ClickHouseLogLevel.OFF },
      json: { stringify: wellFormedJson },
      // A failure then comes as a status, and never as text after half an answer.
      clickhouse_settings: { wait_end_of_query: 1 },
    });
    return new Server({ client, attempted: { host, user, seconds }, settings: {} }, signal);
  }

  get user(): string {
    return this.#session.attempted.user;
  }

  get host(): string {
    return this.#session.attempted.host;
  }

  withSettings(settings: ClickHouseSettings): Server {
    const session = { ...this.#session, settings: { ...this.#session.settings, ...settings } };
    return new Server(session, this.#signal);
  }

  /** The same server, whose requests this signal also ends. */
  until(signal: AbortSignal | undefined): Server {
    return signal ? new Server(this.#session, AbortSignal.any([this.#signal, signal])) : this;
  }

  /** Whether 64-bit numbers are quoted is the server's choice, so select them as `Float64`. */
  async rows<Row>(query: Sql): Promise<Row[]> {
    const rows: Row[] = [];
    for await (const some of await this.#select(query, 'JSONEachRow', parseRow))
      for (const row of some) rows.push(row as Row);
    return rows;
  }

  /** Rows of so many cells, a few at a time. A cell must hold no tab or line break, as JSON does not. */
  cells(count: number, query: Sql): Promise<AsyncIterable<string[][]>> {
    return this.#select(query, 'TabSeparatedRaw', (line) => {
      const cells = line.split('\t');
      if (cells.length !== count) throw new Error(line);
      return cells;
    });
  }

  /** In one request. */
  async insert(database: string, table: string, values: readonly object[]): Promise<void> {
    const { options, failure } = this.#request();
    await this.#session.client
      .insert({ table: `\`${database}\`.${table}`, values, format: 'JSONEachRow', ...options })
      .catch(failure);
  }

  async command(query: string): Promise<void> {
    const { options, failure } = this.#request();
    await this.#session.client.command({ query, ...options }).catch(failure);
  }

  close(): Promise<void> {
    return this.#session.client.close();
  }

  #request() {
    const { attempted, settings } = this.#session;
    if (this.#signal.aborted) throw new Cancelled();
    const timeout = AbortSignal.timeout(attempted.seconds * 1000);
    return {
      options: {
        abort_signal: AbortSignal.any([this.#signal, timeout]),
        clickhouse_settings: settings,
      },
      failure: (error: unknown): never => {
        if (this.#signal.aborted) throw new Cancelled();
        throw timeout.aborted ? tooSlow(attempted) : explain(error, attempted);
      },
    };
  }

  async #select<Row>(
    query: Sql,
    format: 'JSONEachRow' | 'TabSeparatedRaw',
    read: (line: string) => Row,
  ) {
    const { options, failure } = this.#request();
    const result = await this.#session.client
      .query({ ...query.render(), format, ...options })
      .catch(failure);
    // The answer may wait to be read, and a failure meanwhile is for its reader to meet.
    const stream = addAbortSignal(options.abort_signal, result.stream()).on('error', () => {});
    return (async function* () {
      try {
        for await (const rows of stream)
          yield (rows as { text: string }[]).map(({ text }) => read(text));
      } catch (error) {
        failure(error);
      }
    })();
  }
}
