import { SHARED_NAMESPACE } from '../../../../../shared/model/task-ref.ts';
import { MOST_REFERENCES } from '../../../../../shared/task/differences/comparison.ts';
import { hashOf } from '../../derived/hash.ts';
import { type KeyedReference, parseCalls, type StoredRun } from '../../derived/stored-calls.ts';
import { isInCellOf } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { isIn, type Sql, sql } from '../server/sql.ts';

export type Run = StoredRun & KeyedReference;

/** One to spare, for a run that is itself among them. */
const KEPT_REFERENCES = MOST_REFERENCES + 1;

/** By id. */
export async function readRuns(state: State, where: Sql, limit = sql``): Promise<Run[]> {
  const rows = await state.server.rows<{
    id: string;
    run_item: string | null;
    outcome: string;
    calls: string | null;
  }>(sql`
    SELECT id, run_item, outcome, calls FROM ${state.listed} AND compared AND ${where}
    ORDER BY natural_id, id ${limit}`);
  return rows.map(({ id, run_item: item, outcome, calls }) => ({
    task: { namespace: SHARED_NAMESPACE, id },
    key: hashOf(id),
    item,
    passed: outcome === 'right',
    calls: parseCalls(calls),
  }));
}

export function isRunOf(state: State, items: string[]): Sql {
  return sql`${isInCellOf(state, items)} AND ifNull(run_item, '') ${isIn(items)}`;
}

export async function readPassingRuns(state: State, items: string[]): Promise<Run[]> {
  if (items.length === 0) return [];
  return readRuns(
    state,
    sql`${isRunOf(state, items)} AND outcome = 'right'`,
    sql`LIMIT ${KEPT_REFERENCES} BY run_item`,
  );
}

export function referencesAmong(runs: Run[]): (item: string) => Run[] {
  const byItem = Map.groupBy(
    runs.filter(({ passed }) => passed),
    ({ item }) => item,
  );
  return (item) => byItem.get(item)?.slice(0, KEPT_REFERENCES) ?? [];
}
