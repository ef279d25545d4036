import { ensure } from '../../../../../shared/base/maps.ts';
import type { TaskFacts } from '../../../../../shared/fleet/facts/facts.ts';
import type { Period } from '../../../../../shared/fleet/roll-ups/block.ts';
import type { ShapeStep } from '../../../../../shared/task/view/pipeline-steps.ts';
import { Comparer } from '../../derived/comparer.ts';
import { inFleetOrder, parseShape } from '../../derived/facts.ts';
import type { State } from '../database/database.ts';
import { allOf, type Sql, sql } from '../server/sql.ts';
import { readRuns, referencesAmong } from '../analysis/stored-runs.ts';

function startsIn({ since, until }: Period): Sql {
  return allOf([
    since !== undefined && sql`ifNull(start >= ${since}, 0)`,
    until !== undefined && sql`ifNull(start < ${until}, 0)`,
  ]);
}

/** Of some whole clusters' tasks, those that start in the period, and the digest of them all. */
export async function readFacts(
  state: State,
  where: Sql,
  period: Period = {},
): Promise<{ tasks: TaskFacts[]; digest: number }> {
  const wanted = startsIn(period);
  const batches = await state.server.cells(
    5,
    sql`
    SELECT key, digest, ifNull(item, ''), if(${wanted}, shape, ''), if(${wanted}, facts, '')
    FROM ${state.listed} AND ${where} ORDER BY key, id`,
  );
  const shapes = new Map<string, ShapeStep[]>();
  const members: { key: number; item: string | null; facts?: TaskFacts }[] = [];
  let digest = 0n;
  for await (const rows of batches) {
    for (const [written, own = '', item, shape = '', text] of rows) {
      digest ^= BigInt(own);
      // Two tasks of one minute may have the same key, and must still be two clusters.
      const key = Math.max(Number(written), (members.at(-1)?.key ?? 0) + 1);
      const facts = text ? (JSON.parse(text) as TaskFacts) : undefined;
      if (facts) facts.shape = ensure(shapes, shape, () => parseShape(shape));
      members.push({ key, item: item || null, facts });
    }
  }
  const tasks = inFleetOrder(members, ({ facts }) => facts !== undefined).map(
    ({ member, cluster }) => Object.assign(member.facts!, { key: member.key, cluster }),
  );
  return { tasks, digest: Number(digest) };
}

/** `where` finds every run of the tasks' items. An item none of whose runs made a call has no differences. */
export async function addDifferences(state: State, where: Sql, tasks: TaskFacts[]): Promise<void> {
  const withCalls = sql`SELECT run_item FROM ${state.listed} AND ${where} AND calls IS NOT NULL`;
  const runs = await readRuns(
    state,
    sql`${where} AND (calls IS NOT NULL OR run_item GLOBAL IN (${withCalls}))`,
  );
  const comparer = new Comparer(referencesAmong(runs));
  const byId = new Map(runs.map((run) => [run.task.id, run]));
  for (const task of tasks) {
    const run = byId.get(task.task.id);
    if (run) task.differences = comparer.factsOf(run);
  }
}

/** The probes, their baselines with their items, and the runs whose suite must be inferred. */
export async function readLinked(state: State): Promise<TaskFacts[]> {
  const named = sql`(linked OR id GLOBAL IN (SELECT baseline FROM ${state.listed} AND linked))`;
  const { tasks } = await readFacts(
    state,
    sql`(cell, id) GLOBAL IN (SELECT cell, id FROM ${state.listed}
      AND (${named} OR item GLOBAL IN (SELECT item FROM ${state.listed} AND ${named})))`,
  );
  return tasks;
}
