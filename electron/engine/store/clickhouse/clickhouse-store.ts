import type { Change } from '../../../../shared/api/commands/client.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { DatabaseAddress, DatabaseStatus } from '../../../../shared/model/imports/database.ts';
import type { ServerKey } from '../../../../shared/model/imports/server.ts';
import { BackgroundJob } from '../../system/background-job.ts';
import type { Store } from '../store.ts';
import { countStale, readCriteria } from './analysis/criteria.ts';
import { reanalyse } from './analysis/reanalyse.ts';
import { settingsAuthor } from './annotations/settings.ts';
import { clickhouseAnnotations } from './clickhouse-annotations.ts';
import { clickhouseFleet } from './clickhouse-fleet.ts';
import { NO_INGEST } from './clickhouse-ingest.ts';
import { clickhouseList } from './clickhouse-list.ts';
import { clickhouseTasks } from './clickhouse-tasks.ts';
import type { Connection, Limits } from './connection.ts';
import { coverageOf, readProgress } from './database/coverage.ts';
import { Database, type State } from './database/database.ts';
import { ANALYSIS } from './database/description.ts';
import { BLOCK_STEPS } from './fleet/ranges.ts';
import { RollUpWriter } from './fleet/roll-up.ts';
import { logIn } from './server/log-in.ts';
import { fixed } from './server/sql.ts';
import { EVERY_TRACE } from './source/shard.ts';
import { MOST_SEARCHED } from './tasks/search-sql.ts';
import { TraceCache } from './tasks/trace-cache.ts';
import { watchChanges } from './watch-changes.ts';

const LIMITS: Limits = {
  blockSteps: BLOCK_STEPS,
  mostSearched: MOST_SEARCHED,
  mostTasksRead: 300_000,
  mostReanalysed: 10_000,
};
const QUERY_SECONDS = 60;
const UPKEEP_PAUSES = { leastMs: 1000, mostMs: 60_000, restPerMs: 1 };
const PROGRESS_EVERY = 100;

export interface ClickHouseOptions {
  key?: ServerKey;
  /** Follows what others write, and stores the roll-ups that its own edits outdate. */
  watching?: boolean;
  seconds?: number;
  limits?: Partial<Limits>;
}

/** Older servers cannot say, and their refusal tells when it comes. */
async function mayAnnotate({ server, name }: Database): Promise<boolean> {
  const check = fixed(`CHECK GRANT INSERT ON \`${name}\`.annotations`);
  const [answer = {}] = await server.rows<object>(check).catch(() => []);
  return !Object.values(answer).includes(0);
}

/** Logs in, and opens a database that a scan has filled. */
export async function openClickHouse(
  address: DatabaseAddress,
  options: ClickHouseOptions = {},
): Promise<Store> {
  const { key, watching, seconds = QUERY_SECONDS } = options;
  const limits = { ...LIMITS, ...options.limits };
  const closing = new AbortController();
  const login = await logIn({ address, key, seconds, signal: closing.signal });
  const database = new Database(login.server, address.database);
  const opened = await database.state().catch(async (error: unknown) => {
    await login.server.close();
    throw error;
  });
  const readOnly = login.readOnly || !(await mayAnnotate(database));
  const listeners = new Set<(change: Change) => void>();
  const emit = (change: Change) => listeners.forEach((listener) => listener(change));
  const rollUps = new RollUpWriter(database, limits.blockSteps);
  const traces = new TraceCache();
  let settling: Promise<void> | undefined;

  /** A few stale tasks are analysed here. More would hold a person up, and are a scan's work. */
  async function settle(): Promise<void> {
    const state = await database.state();
    const total = await countStale(state);
    if (total === 0) return;
    const leftToScan = () => new UserError('database.stale', { count: total });
    if (readOnly || total > limits.mostReanalysed || state.description.analysis !== ANALYSIS)
      throw leftToScan();
    let done = 0;
    function onTrace(): void {
      if (++done % PROGRESS_EVERY === 0 && done < total) emit({ topic: 'reanalysis', done, total });
    }
    await reanalyse(database, EVERY_TRACE, { removes: false, onTrace }).finally(() =>
      emit({ topic: 'reanalysis', done: total, total }),
    );
    if ((await countStale(await database.state())) >= total) throw leftToScan();
    emit({ topic: 'tasks' });
    upkeep?.wake();
  }
  const settled = () => (settling ??= settle().finally(() => (settling = undefined)));

  const upkeep = watching
    ? new BackgroundJob(async (signal) => {
        // What fails here is a scan's to do, and a figure that needs it says so.
        await settled()
          .then(() => rollUps.rollUp('opening', { signal, progress: () => {} }))
          .catch(() => {});
      }, UPKEEP_PAUSES)
    : undefined;
  if (watching) void watchChanges(database, opened, emit, closing.signal);

  async function statusOf(state: State): Promise<DatabaseStatus> {
    return {
      user: database.server.user,
      readOnly,
      source: state.source.name,
      ...coverageOf(await readProgress(state)),
      settingsChanged: await settingsAuthor(state),
    };
  }

  function storeOn(state: () => Promise<State>, isSnapshot: boolean): Store {
    const connection: Connection = { state, limits, emit, wake: () => upkeep?.wake() };
    const store: Store = {
      path: null,
      list: clickhouseList(connection),
      tasks: clickhouseTasks(connection, traces),
      fleet: clickhouseFleet(connection, rollUps),
      annotations: clickhouseAnnotations(connection),
      ingest: NO_INGEST,
      snapshot(read, signal) {
        let first: Promise<State> | undefined;
        return read(isSnapshot ? store : storeOn(() => (first ??= database.state(signal)), true));
      },
      status: async () => statusOf(await state()),
      async analysisState() {
        const now = await state();
        const version = String((await readCriteria(now)).stamp);
        return { stale: (await countStale(now)) > 0, version };
      },
      settled,
      onChange: (listener) => void listeners.add(listener),
      explainFailure: (error) => error,
      async stop() {
        closing.abort();
        await upkeep?.stop();
      },
      close: () => void database.server.close(),
    };
    return store;
  }
  return storeOn(() => database.state(), false);
}
