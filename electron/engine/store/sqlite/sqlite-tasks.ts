import type { Prompts } from '../../../../importers/common/messages/prompts.ts';
import type { PageRequest } from '../../../../shared/api/commands/export.ts';
import type { TaskRef } from '../../../../shared/model/task-ref.ts';
import type { TaskStore } from '../task-store.ts';
import { type Connection, inTurn, longWrite, reading } from './database/connection.ts';
import type { Workspace } from './database/workspace.ts';
import { deleteTasks } from './deletion/delete-tasks.ts';
import { previewDeletion } from './deletion/preview.ts';
import { passingRuns } from './derived/comparer.ts';
import { gateOutlines } from './derived/gate-outlines.ts';
import { readStoredDetail, readStoredView } from './derived/stored-views.ts';
import { analyseStored } from './records/analyse-stored.ts';
import { assembleStored } from './records/assemble-stored.ts';
import {
  findTaskKey,
  rawRecords,
  readRecords,
  sourcesOf,
  type TaskSource,
} from './records/read-records.ts';
import { taskVersion } from './records/task-version.ts';

export function sqliteTasks(connection: Connection): TaskStore {
  const { workspace } = connection;

  /** Null for a task that no complete import has. */
  async function ofStored<Result>(
    ref: TaskRef,
    read: (key: number, sources: TaskSource[]) => Result,
  ) {
    return workspace.snapshot(() => {
      const key = findTaskKey(workspace, ref);
      const sources = key === undefined ? [] : sourcesOf(workspace, key);
      return sources.length > 0 ? read(key!, sources) : null;
    });
  }

  const assemble = (ref: TaskRef, prompts?: Prompts) =>
    ofStored(ref, (key, sources) =>
      assembleStored(workspace, key, readRecords(workspace, key, sources), prompts),
    );

  return {
    sources: async (task) => (await ofStored(task, (_key, sources) => sources)) ?? [],
    version: reading(workspace, (_, task) => {
      const key = findTaskKey(workspace, task);
      return key === undefined ? null : (taskVersion(workspace, key)?.analysis ?? null);
    }),
    events: async (task) => (await assemble(task))?.events ?? null,
    async prompts(task) {
      const prompts: Prompts = new Map();
      return (await assemble(task, prompts)) && prompts;
    },
    rawRecords: reading(workspace, rawRecords),
    analyse: (task, settings) =>
      ofStored(task, (key, sources) => analyseStored(workspace, key, sources, settings)),
    storedView: async (task) => readStoredView(workspace, task) ?? null,
    storedDetail: reading(workspace, readStoredDetail),
    passingRuns: reading(workspace, passingRuns),
    gateOutlines: reading(workspace, gateOutlines),
    refsAfter: reading(workspace, refsAfter),
    previewDeletion: reading(workspace, previewDeletion),
    delete: (tasks, call) =>
      inTurn(connection, () => deleteTasks(tasks, longWrite(connection, call)), call.signal),
  };
}

/** Goes by key and not by offset, so that an import meanwhile neither repeats nor hides a task. */
function refsAfter(workspace: Workspace, { after, taskId, namespace }: PageRequest, most: number) {
  const conditions = [
    after && '(namespace, task_id) > (@afterNamespace, @afterId)',
    taskId !== undefined && 'task_id = @taskId',
    // The plus keeps SQLite from starting each page at the top of the namespace.
    namespace !== undefined && `${after ? '+' : ''}namespace = @namespace`,
  ].filter(Boolean);
  return workspace
    .sql<TaskRef>(
      `SELECT namespace, task_id AS id FROM tasks WHERE ${conditions.join(' AND ') || 'TRUE'}
       ORDER BY namespace, task_id LIMIT @most`,
    )
    .all({ afterNamespace: after?.namespace, afterId: after?.id, taskId, namespace, most });
}
