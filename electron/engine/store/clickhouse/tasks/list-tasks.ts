import type { CheckedInputOf } from '../../../../../shared/api/commands/index.ts';
import type { TaskPage } from '../../../../../shared/api/commands/tasks.ts';
import { SHARED_NAMESPACE, type TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { TaskFilter, TaskSort } from '../../../../../shared/task/search/filter.ts';
import type { TaskRow, TaskSummary } from '../../../../../shared/task/view/summary.ts';
import { Comparer } from '../../derived/comparer.ts';
import { fieldEntry } from '../../derived/task-values.ts';
import { readPassingRuns, readRuns, referencesAmong } from '../analysis/stored-runs.ts';
import { hasIdIn, mayStartIn } from '../database/cells.ts';
import type { State } from '../database/database.ts';
import { allOf, isIn, listOf, type Sql, sql } from '../server/sql.ts';
import { searchSql } from './search-sql.ts';

const BY_ID = sql`natural_id, id`;
const WORST_FIRST = sql`severity DESC, ${BY_ID}`;
const ORDERS: Record<TaskSort, Sql> = {
  best: WORST_FIRST,
  worst: WORST_FIRST,
  newest: sql`start DESC NULLS LAST, ${BY_ID}`,
  oldest: sql`start NULLS LAST, ${BY_ID}`,
  largest: sql`events DESC, ${BY_ID}`,
  id: BY_ID,
};

/** Every scanned task is in the unnamed namespace. */
export const refOf = (id: string): TaskRef => ({ namespace: SHARED_NAMESPACE, id });
const idsOf = (tasks: TaskRef[]) =>
  tasks.filter(({ namespace }) => namespace === SHARED_NAMESPACE).map(({ id }) => id);

type Conditions = {
  [Name in keyof Required<Omit<TaskFilter, 'text'>>]: (
    value: Required<TaskFilter>[Name],
    state: State,
  ) => Sql;
};

const CONDITIONS: Conditions = {
  taskId: (id, state) => hasIdIn(state, [id]),
  inNamespace: (namespace) => sql`${namespace} = ''`,
  verdicts: (verdicts) => sql`has(${listOf(verdicts)}, verdict)`,
  rules: (rules) => sql`hasAny(rules, ${listOf(rules)})`,
  agent: (agent) => sql`has(agents, ${agent})`,
  version: (version) => sql`agent_version = ${version}`,
  outcomes: (outcomes) => sql`has(${listOf(outcomes)}, outcome)`,
  since: (since) => sql`${mayStartIn(since)} AND start >= ${since}`,
  until: (until) => sql`${mayStartIn(0, until)} AND start < ${until}`,
  field: ({ name, value }) => sql`position(field_values, ${fieldEntry(name, value)}) > 0`,
  confidence: ({ from, to }) =>
    sql`arrayExists(_stated -> _stated BETWEEN ${from} AND ${to}, confidences)`,
  importId: () => sql`0`,
  lowConfidence: () => sql`low_steps > 0`,
  warned: () => sql`warnings > 0`,
  dismissed: () => sql`dismissed > 0`,
  among: ({ tasks }) => sql`id ${isIn(idsOf(tasks))}`,
};

async function matching(state: State, filter: TaskFilter, sort: TaskSort, mostSearched: number) {
  const { join, condition, rank, searchedSince } = await searchSql(state, filter, mostSearched);
  const conditions = (Object.keys(CONDITIONS) as (keyof Conditions)[]).map(
    (name) => filter[name] !== undefined && CONDITIONS[name](filter[name] as never, state),
  );
  return {
    from: sql`${state.database.table('tasks')} AS task FINAL ${join} WHERE listed AND ${allOf([condition, ...conditions])}`,
    order: sort === 'best' && rank ? sql`${rank}, ${WORST_FIRST}` : ORDERS[sort],
    searchedSince,
  };
}

export async function readSummaries(
  state: State,
  ids: string[],
): Promise<Map<string, TaskSummary>> {
  const rows = await state.server.rows<{ id: string; summary: string }>(
    sql`SELECT id, summary FROM ${state.listed} AND ${hasIdIn(state, ids)}`,
  );
  return new Map(rows.map(({ id, summary }) => [id, JSON.parse(summary) as TaskSummary]));
}

async function rowsOf(state: State, ids: string[]): Promise<TaskRow[]> {
  if (ids.length === 0) return [];
  const [summaries, runs] = await Promise.all([
    readSummaries(state, ids),
    readRuns(state, sql`${hasIdIn(state, ids)} AND outcome != 'right'`),
  ]);
  const items = new Set(runs.flatMap(({ item, calls }) => (calls.expected ? [] : (item ?? []))));
  const comparer = new Comparer(referencesAmong(await readPassingRuns(state, [...items])));
  const byId = new Map(runs.map((run) => [run.task.id, run]));
  return ids.flatMap((id) => {
    const summary = summaries.get(id);
    return summary
      ? comparer.withDifference({ task: refOf(id), ...summary }, () => byId.get(id))
      : [];
  });
}

export async function listTasks(
  state: State,
  { filter, sort, offset, limit }: CheckedInputOf<'tasks.list'>,
  mostSearched: number,
): Promise<TaskPage> {
  const { from, order, searchedSince } = await matching(state, filter, sort, mostSearched);
  const [[counted], page] = await Promise.all([
    state.server.rows<{ total: number }>(sql`SELECT toFloat64(count()) AS total FROM ${from}`),
    state.server.rows<{ id: string }>(
      sql`SELECT id FROM ${from} ORDER BY ${order} LIMIT ${limit} OFFSET ${offset}`,
    ),
  ]);
  const rows = await rowsOf(
    state,
    page.map(({ id }) => id),
  );
  return {
    total: counted?.total ?? 0,
    rows,
    ...(searchedSince !== undefined && { searchedSince }),
  };
}

/** A task further down is given no place, so that the server never sorts the whole list. */
const MOST_PLACED = 500_000;

export async function indexInList(
  state: State,
  { task, filter, sort }: CheckedInputOf<'tasks.place'>,
  mostSearched: number,
): Promise<number | null> {
  if (task.namespace !== '') return null;
  const { from, order } = await matching(state, filter, sort, mostSearched);
  const [found] = await state.server.rows<{ place: number }>(sql`
    SELECT toFloat64(indexOf(groupArray(id), ${task.id})) AS place
    FROM (SELECT id FROM ${from} ORDER BY ${order} LIMIT ${MOST_PLACED})`);
  return found?.place ? found.place - 1 : null;
}

export async function worstFirst(state: State, tasks: TaskRef[]): Promise<TaskRef[]> {
  const rows = await state.server.rows<{ id: string }>(
    sql`SELECT id FROM ${state.listed} AND id ${isIn(idsOf(tasks))} ORDER BY ${WORST_FIRST}`,
  );
  return rows.map(({ id }) => refOf(id));
}
