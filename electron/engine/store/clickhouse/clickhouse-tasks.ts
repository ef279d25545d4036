import type { Prompts } from '../../../../importers/common/messages/prompts.ts';
import type { PageRequest } from '../../../../shared/api/commands/export.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { Settings } from '../../../../shared/model/settings/settings.ts';
import type { TaskRef } from '../../../../shared/model/task-ref.ts';
import { callsOf } from '../../../../shared/task/differences/calls.ts';
import { MOST_REFERENCES, type Reference } from '../../../../shared/task/differences/comparison.ts';
import type { GateOutline } from '../../../../shared/task/gates/outline.ts';
import { labelsOf } from '../derived/comparer.ts';
import type { OutlinePage, TaskStore } from '../task-store.ts';
import { analyseTrace, assembleTrace, readingOf } from './analysis/analyse-trace.ts';
import { digestOf, readCriteria } from './analysis/criteria.ts';
import { isRunOf, readPassingRuns, readRuns } from './analysis/stored-runs.ts';
import { readSettings } from './annotations/settings.ts';
import { taskFacets } from './clickhouse-list.ts';
import { type Connection, notOffered, reading } from './connection.ts';
import type { State } from './database/database.ts';
import { allOf, sql } from './server/sql.ts';
import { refOf } from './tasks/list-tasks.ts';
import { findStored, type TraceCache } from './tasks/trace-cache.ts';

const OUTLINES_A_PAGE = 10_000;

async function gateOutlines(
  state: State,
  after: number | undefined,
  most: number,
): Promise<OutlinePage> {
  const count = after === undefined ? (await taskFacets(state)).total : 0;
  if (count > most) throw new UserError('database.too-many-for-gate', { count, most });
  const rows = await state.server.rows<{ place: number; id: string; gate_outline: string }>(sql`
    SELECT toFloat64(cell) AS place, id, gate_outline FROM ${state.listed} AND cell > ${after ?? -1}
    ORDER BY cell LIMIT ${OUTLINES_A_PAGE} WITH TIES`);
  return {
    outlines: rows.map(({ id, gate_outline: text }) => ({
      task: refOf(id),
      outline: JSON.parse(text) as GateOutline,
    })),
    next: rows.length < OUTLINES_A_PAGE ? undefined : rows.at(-1)!.place,
  };
}

/** From `task_cells`, which is in the order of ids. It may name tasks that are no longer listed. */
async function refsAfter(state: State, { after, taskId, namespace }: PageRequest, most: number) {
  if (namespace || after?.namespace) return [];
  const where = allOf([
    !!after && sql`id > ${after.id}`,
    taskId !== undefined && sql`id = ${taskId}`,
  ]);
  const rows = await state.server.rows<{ id: string }>(
    sql`SELECT DISTINCT id FROM ${state.database.table('task_cells')} WHERE ${where} ORDER BY id LIMIT ${most}`,
  );
  return rows.map(({ id }) => refOf(id));
}

export function clickhouseTasks(connection: Connection, traces: TraceCache): TaskStore {
  async function analyse(state: State, task: TaskRef, settings: Settings) {
    const [trace, criteria] = await Promise.all([traces.open(state, task), readCriteria(state)]);
    return (
      trace && analyseTrace(trace, readingOf(state), settings, criteria.conclusionsOf(task.id))
    );
  }

  async function assemble(state: State, task: TaskRef, prompts?: Prompts) {
    const trace = await traces.open(state, task);
    return trace && assembleTrace(trace, readingOf(state), prompts);
  }

  /** With `settings` that read a run otherwise than the stored rows do, the runs are analysed afresh. */
  async function passingRuns(
    state: State,
    item: string,
    settings?: Settings,
  ): Promise<Reference[]> {
    if (!settings || labelsOf(settings) === labelsOf(await readSettings(state)))
      return state.cached('tasks', `passing ${item}`, (own) => readPassingRuns(own, [item]));
    const passing: Reference[] = [];
    for (const { task } of await readRuns(state, isRunOf(state, [item]))) {
      const analysed = await analyse(state, task, settings);
      if (analysed?.correct) passing.push({ task, calls: callsOf(analysed.steps, settings) });
      if (passing.length > MOST_REFERENCES) break;
    }
    return passing;
  }

  return {
    sources: reading(connection, async (state, task) => {
      const { name, format } = state.source;
      return (await findStored(state, task)) ? [{ name, format }] : [];
    }),
    version: reading(connection, async (state, task) => {
      const [stored, criteria] = await Promise.all([findStored(state, task), readCriteria(state)]);
      return stored
        ? [stored.mark, criteria.stamp, digestOf(criteria.conclusionsOf(task.id))].join()
        : null;
    }),
    events: reading(
      connection,
      async (state, task) => (await assemble(state, task))?.events ?? null,
    ),
    prompts: reading(connection, async (state, task) => {
      const prompts: Prompts = new Map();
      return (await assemble(state, task, prompts)) && prompts;
    }),
    rawRecords: reading(connection, async (state, keys, task) => {
      const records = (await traces.open(state, task))?.records;
      if (!Array.isArray(records)) return [];
      const file = state.source.name;
      return keys
        .filter((line) => line <= records.length)
        .map((line) => ({ file, line, text: records[line - 1]! }));
    }),
    analyse: reading(connection, analyse),
    storedView: async () => null,
    storedDetail: async () => null,
    passingRuns: reading(connection, passingRuns),
    gateOutlines: reading(connection, (state, after) =>
      gateOutlines(state, after, connection.limits.mostTasksRead),
    ),
    refsAfter: reading(connection, async (state, request, most) => {
      const tasks = await refsAfter(state, request, most);
      traces.expect(tasks);
      return tasks;
    }),
    previewDeletion: notOffered,
    delete: notOffered,
  };
}
