import type { Verdict } from '../../../../shared/analysis/finding.ts';
import type { TaskFacets } from '../../../../shared/api/commands/tasks.ts';
import { traitsEntry } from '../derived/task-values.ts';
import type { ListStore, NameKind } from '../list-store.ts';
import { type Connection, reading } from './connection.ts';
import type { State } from './database/database.ts';
import { type Sql, sql } from './server/sql.ts';
import { indexInList, listTasks, readSummaries, worstFirst } from './tasks/list-tasks.ts';

const MOST_NAMES = 1000;
const NAME_COLUMNS: Record<NameKind, Sql> = {
  version: sql`agent_version`,
  field: sql`arrayJoin(field_names)`,
  tool: sql`arrayJoin(tools)`,
  agent: sql`arrayJoin(agents)`,
};

function namesOf(state: State, kind: NameKind): Promise<string[]> {
  return state.cached('tasks', `names ${kind}`, async ({ server, listed }) => {
    const rows = await server.rows<{ name: string }>(sql`
      SELECT DISTINCT ${NAME_COLUMNS[kind]} AS name FROM ${listed} AND name IS NOT NULL
      ORDER BY name LIMIT ${MOST_NAMES}`);
    return rows.map(({ name }) => name);
  });
}

export function taskFacets(state: State): Promise<TaskFacets> {
  return state.cached('tasks', 'facets', async (own) => {
    const [groups, agents] = await Promise.all([
      own.server.rows<{ verdict: Verdict; tasks: number }>(
        sql`SELECT verdict, toFloat64(count()) AS tasks FROM ${own.listed} GROUP BY verdict`,
      ),
      namesOf(own, 'agent'),
    ]);
    const verdicts = { laundered: 0, 'none-found': 0, 'not-assessable': 0 };
    for (const { verdict, tasks } of groups) verdicts[verdict] = tasks;
    return {
      total: groups.reduce((sum, { tasks }) => sum + tasks, 0),
      verdicts,
      agents: agents.toSorted(),
    };
  });
}

export function clickhouseList(connection: Connection): ListStore {
  const { mostSearched } = connection.limits;
  return {
    page: reading(connection, (state, query) => listTasks(state, query, mostSearched)),
    indexOf: reading(connection, (state, query) => indexInList(state, query, mostSearched)),
    worstFirst: reading(connection, worstFirst),
    summary: reading(connection, async (state, { namespace, id }) =>
      namespace === '' ? ((await readSummaries(state, [id])).get(id) ?? null) : null,
    ),
    revision: reading(connection, async ({ revisions }) => revisions.tasks),
    facets: reading(connection, taskFacets),
    names: reading(connection, namesOf),
    hasStepWith: reading(connection, async ({ server, listed }, traits) => {
      const found = await server.rows(
        sql`SELECT 1 FROM ${listed} AND position(step_traits, ${traitsEntry(traits)}) > 0 LIMIT 1`,
      );
      return found.length > 0;
    }),
    // A scan lists and indexes each task as it stores it.
    countUnlisted: async () => 0,
    countUnindexed: async () => 0,
    index: async () => {},
  };
}
