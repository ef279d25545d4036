import type { Database } from '../database/database.ts';
import type { Shard } from '../source/shard.ts';
import { analyseTraces, type Analysing, byId, moveMisplaced } from './analyse-traces.ts';
import { findStale, isStale, readCriteria } from './criteria.ts';
import { sliceUp } from './slices.ts';
import { storedDuring } from './stored-traces.ts';

/** Analyses the shard's stale tasks again, whenever they ran. */
export async function reanalyse(
  database: Database,
  shard: Shard,
  analysing: Analysing,
): Promise<void> {
  const began = await database.state();
  const { restamped, rejudged, misplaced } = await findStale(began, shard);
  await analyseTraces(began, byId(rejudged), analysing);
  if (misplaced > 0) await moveMisplaced(began, analysing);
  if (restamped.count === 0) return;
  for (const slice of (await sliceUp(began, restamped, shard)).slices) {
    for (const part of slice.shards) {
      const state = await database.state();
      const [criteria, stored] = await Promise.all([
        readCriteria(state),
        storedDuring(state, slice, part),
      ]);
      const stale = stored
        .filter((row) => isStale(row, criteria))
        .sort((a, b) => a.first - b.first);
      await analyseTraces(state, byId(stale.map(({ id }) => id)), analysing);
    }
  }
}
