import type { DeletionResult } from '../../../../../shared/api/commands/deletion.ts';
import { reasonOf } from '../../../../../shared/api/commands/protocol.ts';
import { UserError } from '../../../../../shared/i18n/message.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { OF_TASK } from '../annotations/read-conclusions.ts';
import type { LongWrite } from '../database/connection.ts';
import { explainFailure } from '../database/failures.ts';
import type { Workspace } from '../database/workspace.ts';
import { forgetTask } from '../derived/derive.ts';
import { releaseRecords } from '../imports/release-records.ts';
import { sweepImports, withdraw } from '../imports/withdraw.ts';
import { findTaskKey } from '../records/read-records.ts';
import { blankQuotations } from './quotations.ts';
import { markUnwiped, unwiped, wipe } from './wipe.ts';

/** With `notes`, all that a person or a model has recorded about a task. */
export const CONCLUSION_TABLES = ['rulings', 'root_causes', 'outcomes', 'tried_gates', 'proposals'];

/** Each task goes whole or stays whole. Once begun, it cannot be cancelled. */
export async function deleteTasks(tasks: TaskRef[], context: LongWrite): Promise<DeletionResult> {
  const { workspace, writer, signal, progress, emit } = context;
  // An import that died may hold the tasks too.
  await sweepImports(workspace, writer, signal);
  workspace.db.pragma('secure_delete = ON');
  let done = 0;
  try {
    // First, because only the records tell which files held the tasks.
    await writer.write(() => {
      markUnwiped(workspace);
      blankQuotations(workspace, tasks);
    }, signal);
    await writer.inBatches(tasks, (task) => deleteTask(workspace, task), {
      before() {
        writer.announce();
        markUnwiped(workspace);
      },
      after(count) {
        done = count;
        progress({ phase: 'removing', done, total: tasks.length });
      },
    });
    await writer.write(() => withdrawEmptiedImports(workspace));
    await sweepImports(workspace, writer);
    return await wipe(workspace, writer);
  } catch (error) {
    if (done === 0) throw error;
    if (done === tasks.length) return unwiped(workspace, error);
    const cause = reasonOf(explainFailure(error, workspace.path));
    throw new UserError('deletion.partly', { done, total: tasks.length, cause });
  } finally {
    workspace.db.pragma('secure_delete = OFF');
    emit({ topic: 'deletion' });
    emit({ topic: 'imports' });
    emit({ topic: 'tasks' });
  }
}

function deleteTask(workspace: Workspace, ref: TaskRef): void {
  for (const table of ['notes', ...CONCLUSION_TABLES])
    workspace.sql(`DELETE FROM ${table} WHERE ${OF_TASK}`).run(ref);
  const task = findTaskKey(workspace, ref);
  if (task === undefined) return;
  // Another process's unfinished import keeps its records, as if it had begun afterwards.
  const sources = workspace.column<number>(
    `SELECT source FROM task_sources JOIN sources ON sources.id = source
     JOIN imports ON imports.id = import_id WHERE task = ? AND state <> 'pending'`,
    task,
  );
  for (const source of sources) {
    releaseRecords(workspace, task, source);
    workspace
      .sql(
        `UPDATE sources SET report = json_set(report, '$.incomplete', json('true')) WHERE id = ?`,
      )
      .run(source);
  }
  forgetTask(workspace, task);
  if (findTaskKey(workspace, ref) !== undefined)
    workspace.sql('INSERT OR IGNORE INTO stale_tasks VALUES (?)').run(task);
}

function withdrawEmptiedImports(workspace: Workspace): void {
  const emptied = workspace.column<number>(
    `SELECT import_id FROM sources GROUP BY import_id
     HAVING max(report ->> 'incomplete')
       AND NOT max(EXISTS (SELECT 1 FROM task_sources WHERE source = sources.id))`,
  );
  for (const importId of emptied) withdraw(workspace, importId, 'complete');
}
