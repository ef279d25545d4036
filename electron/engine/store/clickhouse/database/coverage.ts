import type { DatabaseStatus } from '../../../../../shared/model/imports/database.ts';
import { HOUR } from '../../../../../shared/model/events/time.ts';
import type { Period } from '../../../../../shared/model/imports/server.ts';
import { sql } from '../server/sql.ts';
import type { Shard } from '../source/shard.ts';
import type { State } from './database.ts';

/** Shards start at other moments, so one may well have read this much that the others have not. */
const MOST_LEAD = HOUR;

/** What one shard's scans set out to read, and what they have read. */
export interface ShardProgress extends Shard {
  asked: Period[];
  done: Period[];
}

function union(periods: readonly Period[]): Period[] {
  const joined: Period[] = [];
  for (const { since, until } of periods.toSorted((a, b) => a.since - b.since)) {
    const last = joined.at(-1);
    if (last && since <= last.until) last.until = Math.max(last.until, until);
    else if (since < until) joined.push({ since, until });
  }
  return joined;
}

function intersection(some: Period[], others: Period[]): Period[] {
  return union(
    some.flatMap((one) =>
      others.map(({ since, until }) => ({
        since: Math.max(since, one.since),
        until: Math.min(until, one.until),
      })),
    ),
  );
}

function isWithin(some: Period[], others: Period[]): boolean {
  return some.every((one) =>
    others.some(({ since, until }) => since <= one.since && one.until <= until),
  );
}

export function coverageOf(all: ShardProgress[]): Pick<DatabaseStatus, 'scanned' | 'unfinished'> {
  const scanned = union(
    [...Map.groupBy(all, ({ count }) => count)].flatMap(([count, shards]) =>
      shards.length < count ? [] : shards.map(({ done }) => done).reduce(intersection),
    ),
  );
  const nearly = union(
    scanned.map(({ since, until }) => ({ since: since - MOST_LEAD, until: until + MOST_LEAD })),
  );
  const isFinished = ({ asked, done }: ShardProgress) =>
    isWithin(asked, union([...done, ...scanned])) && isWithin(asked, nearly);
  return { scanned, unfinished: all.length === 0 || !all.every(isFinished) };
}

export function readProgress(state: State): Promise<ShardProgress[]> {
  return state.cached('scans', 'progress', async ({ server, database }) => {
    const rows = await server.rows<Shard & Record<'asked' | 'done', string>>(
      sql`SELECT shard AS index, shards AS count, asked, done FROM ${database.table('scans')} FINAL`,
    );
    const parse = (text: string) => JSON.parse(text) as Period[];
    return rows.map((row) => ({ ...row, asked: parse(row.asked), done: parse(row.done) }));
  });
}

/** Adds to what the shard has asked for, and to what it has done. */
export async function noteProgress(state: State, shard: Shard, asked: Period, done?: Period) {
  const before = (await readProgress(state)).find(
    ({ index, count }) => index === shard.index && count === shard.count,
  );
  await state.insert('scans', [
    {
      shards: shard.count,
      shard: shard.index,
      asked: JSON.stringify(union([...(before?.asked ?? []), asked])),
      done: JSON.stringify(union([...(before?.done ?? []), ...(done ? [done] : [])])),
    },
  ]);
}
