import { type Conclusions, NO_CONCLUSIONS } from '../../../../../shared/analysis/conclusions.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import { hashOf } from '../../derived/hash.ts';
import { DERIVED_VERSION, rulesStamp } from '../../derived/versions.ts';
import { conclusionsIn, recordedOfAll } from '../annotations/conclusions.ts';
import { readSettings } from '../annotations/settings.ts';
import { isMisplaced } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { sql } from '../server/sql.ts';
import { covering, type Minutes } from '../source/minutes.ts';
import { EVERY_TRACE, inShard, type Shard } from '../source/shard.ts';
import { storedById, type StoredTrace } from './stored-traces.ts';

/** What tasks are to be analysed by. */
export interface Criteria {
  settings: Settings;
  /** Stands for the rules, the settings and the way of reading. */
  stamp: number;
  /** The tasks that have had a ruling or an outcome. */
  concluded: string[];
  conclusionsOf(id: string): Conclusions;
}

export async function readCriteria(state: State): Promise<Criteria> {
  const [settings, recorded] = await Promise.all([
    readSettings(state),
    recordedOfAll(state, 'ruling', 'outcome'),
  ]);
  // With no scale, bare numbers are read as on the unit one.
  const options = Object.entries({ scale: 'unit', ...state.description.options }).sort();
  return {
    settings,
    stamp: hashOf(JSON.stringify([DERIVED_VERSION, rulesStamp(settings), options])),
    concluded: [...recorded.keys()],
    conclusionsOf: (id) => (recorded.has(id) ? conclusionsIn(recorded.get(id)!) : NO_CONCLUSIONS),
  };
}

export function digestOf(conclusions: Conclusions): number {
  const isEmpty = conclusions.rulings.length === 0 && conclusions.correct === undefined;
  return isEmpty ? 0 : hashOf(JSON.stringify(conclusions));
}

export function isStale({ id, isListed, stamp, judged }: StoredTrace, criteria: Criteria): boolean {
  return (
    isListed === 1 && (stamp !== criteria.stamp || judged !== digestOf(criteria.conclusionsOf(id)))
  );
}

export interface Stale {
  /** Those that were analysed under other rules or settings. */
  restamped: Minutes & { count: number };
  /** Those whose rulings or outcome have changed since, in any shard. */
  rejudged: string[];
  /** How many stand apart from their item's other runs, as a scan that was killed or overtaken leaves them. */
  misplaced: number;
}

export async function findStale(state: State, shard: Shard = EVERY_TRACE): Promise<Stale> {
  const criteria = await readCriteria(state);
  const [[restamped], [misplaced], concluded] = await Promise.all([
    state.server.rows<Stale['restamped']>(sql`
      SELECT toFloat64(count()) AS count, toFloat64(min(first_minute)) AS first, toFloat64(max(last_minute)) AS last
      FROM ${state.listed} AND stamp != ${criteria.stamp} AND ${inShard(sql`id`, shard)}`),
    state.server.rows<{ count: number }>(
      sql`SELECT toFloat64(count()) AS count FROM ${state.listed} AND stamp = ${criteria.stamp} AND ${isMisplaced(state)}`,
    ),
    criteria.concluded.length > 0 ? storedById(state, criteria.concluded) : [],
  ]);
  return {
    restamped: restamped ?? { ...covering([]), count: 0 },
    misplaced: misplaced?.count ?? 0,
    rejudged: concluded
      .filter((stored) => stored.stamp === criteria.stamp && isStale(stored, criteria))
      .map(({ id }) => id),
  };
}

export function countStale(state: State): Promise<number> {
  const revision = JSON.stringify([
    state.revisions.tasks,
    state.revisions.annotations,
    state.description,
  ]);
  return state.database.cached('stale', revision, async () => {
    const { restamped, rejudged, misplaced } = await findStale(state.uncancellable());
    return restamped.count + rejudged.length + misplaced;
  });
}
