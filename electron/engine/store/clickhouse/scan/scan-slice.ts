import { analyseTraces, type Analysing, type Wanted } from '../analysis/analyse-traces.ts';
import { isStale, readCriteria } from '../analysis/criteria.ts';
import { storedDuring } from '../analysis/stored-traces.ts';
import type { State } from '../database/database.ts';
import { covering, type Minutes } from '../source/minutes.ts';
import type { Shard } from '../source/shard.ts';
import type { TracePart } from '../source/source.ts';

/**
 * Analyses the traces whose rows in these minutes are not those that were last read: new, grown, cut
 * or gone. The stored tasks are thus all that a scan needs in order to resume.
 */
export async function scanSlice(
  state: State,
  minutes: Minutes,
  shard: Shard,
  crossing: ReadonlyMap<string, TracePart[]>,
  analysing: Analysing,
): Promise<void> {
  const [criteria, parts, stored] = await Promise.all([
    readCriteria(state),
    state.source.parts(minutes, shard),
    storedDuring(state, minutes, shard),
  ]);
  const unmet = Map.groupBy(stored, ({ id }) => id);
  const wanted: Wanted[] = [];
  for (const part of parts.sort((a, b) => a.first - b.first)) {
    const [only, other] = unmet.get(part.id) ?? [];
    unmet.delete(part.id);
    const seen = [part, ...(crossing.get(part.id) ?? [])];
    const { first, last } = covering(seen);
    const isWhole = only?.mark === part.mark && only.first <= first && only.last >= last;
    if (!isWhole || other || isStale(only, criteria)) wanted.push({ id: part.id, seen });
  }
  for (const id of unmet.keys()) wanted.push({ id, seen: [] });
  await analyseTraces(state, wanted, analysing);
}
