import { type Message, message } from '../../../../../shared/i18n/message.ts';
import type { DatabaseStatus } from '../../../../../shared/model/imports/database.ts';
import { MINUTE } from '../../../../../shared/model/events/time.ts';
import type { Period } from '../../../../../shared/model/imports/server.ts';
import { waitUnlessCancelled } from '../../../system/errors.ts';
import type { LongCall } from '../../long-call.ts';
import { type Analysing, BATCH_ROWS, type Result } from '../analysis/analyse-traces.ts';
import { readCriteria } from '../analysis/criteria.ts';
import { reanalyse } from '../analysis/reanalyse.ts';
import { sliceUp } from '../analysis/slices.ts';
import { coverageOf, noteProgress, readProgress } from '../database/coverage.ts';
import type { Database } from '../database/database.ts';
import { BLOCK_STEPS } from '../fleet/ranges.ts';
import { RollUpWriter } from '../fleet/roll-up.ts';
import { QueryTooHeavy, ServerUnavailable } from '../server/failures.ts';
import { minutesOf, periodOf } from '../source/minutes.ts';
import type { Shard } from '../source/shard.ts';
import { scanSlice } from './scan-slice.ts';

const MOST_TRIES = 4;
const LEAST_BATCH_ROWS = 300;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = MINUTE;
/** A long scan stores roll-ups on its way, so that its views can be opened, for a tenth of its time at most. */
const ROLL_UP = { everyMs: 5 * MINUTE, restPerMs: 9 };

export interface ScanCall extends LongCall {
  notice(sentence: Message): void;
}

/** Tests make them small. */
export interface Sizes {
  sliceRows?: number;
  blockSteps?: number;
}

interface Plan {
  read: Period;
  /** What the workspace may then be said to cover. */
  asked: Period;
  /** The minutes at which the user cut the period. Traces that cross one are still read whole. */
  edges: number[];
  /** It checks every stored task, and stores the roll-ups of the usual filters too. */
  isThorough: boolean;
  /** One of a followed source's, which is no unfinished scan while it runs. */
  isRoutine?: boolean;
}

export interface Pass extends Record<Result, number>, Pick<DatabaseStatus, 'unfinished'> {
  source: string;
  period: Period;
  /** Those that were read and analysed. */
  rows: number;
  /** Spans that name no trace, in all shards. */
  strays: number;
}

/** One shard's worker. All that it does can be repeated, so whatever the server fails is tried again. */
export class Scanner {
  readonly #database: Database;
  readonly #shard: Shard;
  readonly #call: ScanCall;
  readonly #mostTries: number;
  readonly #sliceRows: number | undefined;
  readonly #rollUps: RollUpWriter;
  #batchRows = BATCH_ROWS;
  /** Of the criteria that every task was last checked against. */
  #stamp: number | undefined;
  #nextRollUpAt = performance.now() + ROLL_UP.everyMs;

  constructor(
    database: Database,
    shard: Shard,
    call: ScanCall,
    { follow, sizes }: { follow?: boolean; sizes?: Sizes },
  ) {
    this.#database = database;
    this.#shard = shard;
    this.#call = call;
    this.#mostTries = follow ? Infinity : MOST_TRIES;
    this.#sliceRows = sizes?.sliceRows;
    this.#rollUps = new RollUpWriter(database, sizes?.blockSteps ?? BLOCK_STEPS, shard);
  }

  async pass({ read, asked, edges, isThorough, isRoutine }: Plan): Promise<Pass> {
    const [database, shard] = [this.#database, this.#shard];
    const { slices, strays, crossing } = await this.#trying(async () => {
      const state = await database.state();
      if (!isRoutine) await noteProgress(state, shard, asked);
      const parts = await Promise.all(edges.map((edge) => state.source.crossing(edge, shard)));
      return {
        ...(await sliceUp(state, minutesOf(read), shard, this.#sliceRows)),
        crossing: Map.groupBy(parts.flat(), ({ id }) => id),
      };
    });

    const counts = { added: 0, updated: 0, removed: 0, unlisted: 0, rows: 0 };
    const total = Math.ceil(slices.reduce((sum, { rows }) => sum + rows, 0) / shard.count);
    let [done, sliceEnd] = [0, 0];
    const analysing = (): Analysing => ({
      removes: true,
      batchRows: this.#batchRows,
      onTrace: (result, rows) => {
        counts[result]++;
        counts.rows += rows;
        done = Math.min(done + rows, sliceEnd);
        this.#call.progress({ phase: 'scanning', done: Math.round(done), total });
      },
    });
    for (const slice of slices) {
      sliceEnd += slice.rows / shard.count;
      for (const part of slice.shards)
        await this.#trying(async () =>
          scanSlice(await database.state(), slice, part, crossing, analysing()),
        );
      done = sliceEnd;
      this.#call.progress({ phase: 'scanning', done: Math.round(done), total });
      const reached = { since: asked.since, until: Math.min(periodOf(slice).until, asked.until) };
      await this.#trying(async () =>
        noteProgress(await database.state(), shard, isRoutine ? reached : asked, reached),
      );
      if (!isRoutine && performance.now() >= this.#nextRollUpAt) await this.#rollUp('opening');
    }
    // Both of these read every task, which an idle follower must not keep doing.
    const { stamp } = await this.#trying(async () => readCriteria(await database.state()));
    if (isThorough || stamp !== this.#stamp)
      await this.#trying(() => reanalyse(database, shard, analysing()));
    this.#stamp = stamp;
    const isChanged = counts.added + counts.updated + counts.removed > 0;
    if (isThorough || isChanged) await this.#rollUp(isThorough ? 'all' : 'opening');

    return this.#trying(async () => {
      const state = await database.state();
      const { unfinished } = coverageOf(await readProgress(state));
      return { ...counts, strays, source: state.source.name, period: asked, unfinished };
    });
  }

  async #rollUp(extent: 'opening' | 'all'): Promise<void> {
    const began = performance.now();
    await this.#trying(() => this.#rollUps.rollUp(extent, this.#call));
    const now = performance.now();
    this.#nextRollUpAt = now + Math.max(ROLL_UP.everyMs, ROLL_UP.restPerMs * (now - began));
  }

  async #trying<Value>(work: () => Promise<Value>): Promise<Value> {
    const { signal, notice } = this.#call;
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof ServerUnavailable) || tries >= this.#mostTries) throw error;
        if (error instanceof QueryTooHeavy)
          this.#batchRows = Math.max(LEAST_BATCH_ROWS, this.#batchRows / 4);
        const pause = Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
        notice(message('scan.trying-again', { reason: error.reason, seconds: pause / 1000 }));
        await waitUnlessCancelled(pause, signal);
      }
    }
  }
}
