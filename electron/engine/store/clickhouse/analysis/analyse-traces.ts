import { TASK_EVENTS } from '../../../../../shared/base/limits.ts';
import { cellApart, isMisplaced } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { isIn, sql } from '../server/sql.ts';
import { covering, type Minutes, MINUTES_A_DAY } from '../source/minutes.ts';
import type { Trace } from '../source/trace.ts';
import { analyseTrace, readingOf } from './analyse-trace.ts';
import { digestOf, readCriteria } from './criteria.ts';
import { storedById, type StoredTrace } from './stored-traces.ts';
import { derivedColumns } from './task-row.ts';
import { TaskWriter } from './task-writer.ts';

/** The server sorts a batch's rows in its memory. */
export const BATCH_ROWS = 20_000;
const MOST_TRACES = 2000;
const MOST_LOOKED_UP = 20_000;

/** A trace to analyse, and where the source is known to have rows of it. */
export interface Wanted {
  id: string;
  seen: (Minutes & { rows: number })[];
}

export type Result = 'added' | 'updated' | 'removed' | 'unlisted';

function resultOf(wasListed: boolean, isListed: boolean): Result {
  if (isListed) return wasListed ? 'updated' : 'added';
  return wasListed ? 'removed' : 'unlisted';
}

export interface Analysing {
  /** A window's user may simply lack the right to see a trace, so only a scan removes those that are gone. */
  removes: boolean;
  batchRows?: number;
  onTrace?(result: Result, rows: number): void;
}

interface Located extends Minutes {
  id: string;
  rows: number;
  earlier: StoredTrace[];
}

async function locate(state: State, wanted: Wanted[]): Promise<Located[]> {
  const stored = Map.groupBy(
    await storedById(
      state,
      wanted.map(({ id }) => id),
    ),
    ({ id }) => id,
  );
  return wanted.flatMap(({ id, seen }) => {
    const earlier = stored.get(id) ?? [];
    const all = [...seen, ...earlier];
    if (all.length === 0) return [];
    // Rows that were seen again are no more rows.
    return { id, earlier, ...covering(all), rows: Math.max(...all.map(({ rows }) => rows)) };
  });
}

/** In order of time, so that each query reads a short period. The few long traces go last. */
export function inBatches<Item extends Minutes & { rows: number }>(
  traces: Item[],
  mostRows: number,
): Item[][] {
  const isLong = ({ first, last }: Item) => Number(last - first > MINUTES_A_DAY);
  const batches: Item[][] = [];
  let rows = 0;
  for (const trace of traces.toSorted((a, b) => isLong(a) - isLong(b) || a.first - b.first)) {
    const open = batches.at(-1);
    rows += trace.rows;
    if (open && rows <= mostRows && open.length < MOST_TRACES && isLong(open[0]!) === isLong(trace))
      open.push(trace);
    else {
      batches.push([trace]);
      rows = trace.rows;
    }
  }
  return batches;
}

async function fetchBatch({ source }: State, batch: Located[]) {
  // Taken before the rows are, so that of two workers the one that read later stands.
  const version = Date.now() * 1000;
  const [first] = batch;
  const counted = first!.rows > TASK_EVENTS ? await source.marksOf(first!.id, first!) : undefined;
  const traces =
    counted && counted.rows > TASK_EVENTS
      ? [counted]
      : await source.traces(
          batch.map(({ id }) => id),
          covering(batch),
        );
  return { batch, version, traces };
}

/** Fetches the traces whole, and stores a new version of each one's task. */
export async function analyseTraces(
  state: State,
  wanted: Wanted[],
  analysing: Analysing,
): Promise<void> {
  if (wanted.length === 0) return;
  const [criteria, reading] = [await readCriteria(state), readingOf(state)];
  const writer = new TaskWriter(state);

  function columnsOf(trace: Trace) {
    const { id, marks, rows, records } = trace;
    const minutes = [...marks.keys()];
    const { first, last } = covering(minutes.map((minute) => ({ first: minute, last: minute })));
    const read = {
      first_minute: first,
      last_minute: last,
      minutes,
      marks: [...marks.values()],
      source_rows: rows,
    };
    // Its rows are remembered, since its spans may yet come.
    if (records.length === 0) return { ...read, cell: cellApart(id), listed: 0 };
    const conclusions = criteria.conclusionsOf(id);
    const analysed = analyseTrace(trace, reading, criteria.settings, conclusions);
    const judgedBy = { stamp: criteria.stamp, judged: digestOf(conclusions) };
    return { ...derivedColumns(id, analysed), ...read, ...judgedBy, listed: 1 };
  }

  async function store({ id, earlier }: Located, trace: Trace | undefined, time: number) {
    const columns = trace?.rows ? columnsOf(trace) : undefined;
    if (!columns?.listed && !analysing.removes) return;
    const version = Math.max(time, ...earlier.map((row) => row.version + 1));
    const wasListed = earlier.some(({ isListed }) => isListed);
    const result = resultOf(wasListed, columns?.listed === 1);
    await writer.add({
      id,
      version,
      formerCells: earlier.map(({ cell }) => cell),
      columns,
      onStored: analysing.onTrace?.bind(null, result, trace?.rows ?? 0),
    });
  }

  for (let from = 0; from < wanted.length; from += MOST_LOOKED_UP) {
    const batches = inBatches(
      await locate(state, wanted.slice(from, from + MOST_LOOKED_UP)),
      analysing.batchRows ?? BATCH_ROWS,
    );
    let fetching = batches[0] && fetchBatch(state, batches[0]);
    for (let next = 1; fetching; next++) {
      const { batch, version, traces } = await fetching;
      // The server prepares the next batch while this one is analysed.
      fetching = batches[next] && fetchBatch(state, batches[next]!);
      fetching?.catch(() => {});
      const left = new Map(batch.map((located) => [located.id, located]));
      for await (const trace of traces) {
        const located = left.get(trace.id);
        if (left.delete(trace.id)) await store(located!, trace, version);
      }
      for (const located of left.values()) await store(located, undefined, version);
    }
  }
  await writer.finish();
  if (writer.outgrown.size > 0)
    await moveMisplaced(state, analysing, sql`cell ${isIn([...writer.outgrown])}`);
}

export const byId = (ids: Iterable<string>): Wanted[] =>
  [...new Set(ids)].map((id) => ({ id, seen: [] }));

/** Brings an item's earlier runs to where its later ones are, whichever shard they belong to. */
export async function moveMisplaced(
  state: State,
  analysing: Analysing,
  among = sql`1`,
): Promise<void> {
  for (let after = -1; ;) {
    const rows = await state.server.rows<{ id: string; place: number }>(sql`
      SELECT id, toFloat64(cell) AS place FROM ${state.listed} AND ${among} AND cell > ${after} AND ${isMisplaced(state)}
      ORDER BY cell LIMIT ${MOST_LOOKED_UP} WITH TIES`);
    await analyseTraces(state, byId(rows.map(({ id }) => id)), {
      ...analysing,
      onTrace: undefined,
    });
    if (rows.length < MOST_LOOKED_UP) return;
    after = rows.at(-1)!.place;
  }
}
