import type { State } from '../database/database.ts';
import { type Minutes, MINUTES_A_DAY } from '../source/minutes.ts';
import { divide, type Shard } from '../source/shard.ts';
import { storedCounts } from './stored-traces.ts';

/** A worker holds a short entry for each trace of a slice, so this bounds its memory. */
const SLICE_ROWS = 200_000;

/** Some minutes of a period, to be compared with the source at one go. */
export interface Slice extends Minutes {
  /** Several where one minute has too many rows. */
  shards: Shard[];
  /** In the source, over all shards. */
  rows: number;
}

interface Stretch {
  first: number;
  rows: number;
  strays: number;
  /** Traces that the source has lost must be gone through too. */
  weight: number;
}

async function stretchesOf(state: State, within: Minutes, length: number): Promise<Stretch[]> {
  const [inSource, stored] = await Promise.all([
    state.source.counts(within, length),
    storedCounts(state, within, length),
  ]);
  const stretches = new Map(inSource.map((own) => [own.first, { ...own, weight: own.rows }]));
  for (const { first, rows } of stored) {
    const own = stretches.get(first) ?? { first, rows: 0, strays: 0, weight: 0 };
    stretches.set(first, { ...own, weight: Math.max(own.weight, rows) });
  }
  return [...stretches.values()].sort((a, b) => a.first - b.first);
}

/** Cuts a period, without a gap, by how many rows its days and minutes have. */
export async function sliceUp(state: State, period: Minutes, shard: Shard, sliceRows = SLICE_ROWS) {
  const most = sliceRows * shard.count;
  const days = await stretchesOf(state, period, MINUTES_A_DAY);
  const slices: Slice[] = [];
  let open = { first: period.first, rows: 0, weight: 0 };
  function close(last: number): void {
    const shards = divide(shard, Math.max(1, Math.ceil(open.weight / most)));
    slices.push({ first: open.first, last, shards, rows: open.rows });
    open = { first: last + 1, rows: 0, weight: 0 };
  }
  for (const day of days) {
    const within = {
      first: Math.max(day.first, period.first),
      last: Math.min(day.first + MINUTES_A_DAY - 1, period.last),
    };
    for (const { first, rows, weight } of day.weight > most
      ? await stretchesOf(state, within, 1)
      : [day]) {
      if (open.weight > 0 && open.weight + weight > most) close(first - 1);
      open.rows += rows;
      open.weight += weight;
    }
  }
  close(period.last);
  return { slices, strays: days.reduce((sum, { strays }) => sum + strays, 0) };
}
