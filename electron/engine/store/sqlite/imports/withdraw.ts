import type { Workspace } from '../database/workspace.ts';
import type { BatchOptions, Writer } from '../database/writer.ts';
import { forgetTask } from '../derived/derive.ts';
import { abandonedImports } from './import-owner.ts';
import { releaseRecords } from './release-records.ts';

const REJECTIONS_A_BATCH = 20_000;

/** Hides the import at once. From then on any process may purge it. False if it was not in `state`. */
export function withdraw(workspace: Workspace, importId: number, state: 'pending' | 'complete') {
  const update = workspace.sql(`UPDATE imports SET state = 'withdrawn' WHERE id = ? AND state = ?`);
  return update.run(importId, state).changes > 0;
}

export function purgeRecords(
  workspace: Workspace,
  writer: Writer,
  { importId, source }: { importId: number; source: number },
  options?: BatchOptions,
): Promise<void> {
  const tasks = workspace.column<number>('SELECT task FROM task_sources WHERE source = ?', source);
  return writer.inBatches(
    tasks,
    (task) => {
      if (workspace.value('SELECT staged_by FROM summaries WHERE task = ?', task) === importId)
        forgetTask(workspace, task);
      releaseRecords(workspace, task, source);
    },
    options,
  );
}

/** Deletes a withdrawn import. It can stop at any point and be taken up again. */
export async function purgeImport(
  workspace: Workspace,
  writer: Writer,
  importId: number,
  {
    signal,
    onProgress,
  }: { signal?: AbortSignal; onProgress?: (done: number, total: number) => void } = {},
): Promise<void> {
  const sources = workspace
    .sql<{ source: number; tasks: number }>(
      `SELECT id AS source, (SELECT count(*) FROM task_sources WHERE source = id) AS tasks
       FROM sources WHERE import_id = ?`,
    )
    .all(importId);
  const total = sources.reduce((sum, { tasks }) => sum + tasks, 0);
  let before = 0;
  for (const { source, tasks } of sources) {
    const after = (done: number) => onProgress?.(before + done, total);
    await purgeRecords(workspace, writer, { importId, source }, { signal, after });
    before += tasks;
  }

  const someRejections = workspace.sql(
    `DELETE FROM rejections WHERE rowid IN (
       SELECT rejections.rowid FROM sources JOIN rejections ON source = id
       WHERE import_id = ? LIMIT ${REJECTIONS_A_BATCH})`,
  );
  const finish = () => {
    if (someRejections.run(importId).changes === REJECTIONS_A_BATCH) return false;
    workspace.sql('DELETE FROM sources WHERE import_id = ?').run(importId);
    workspace.sql('DELETE FROM imports WHERE id = ?').run(importId);
    return true;
  };
  while (!(await writer.batch(finish, signal)));
}

/** Clears away what a process left when it died while importing or removing. */
export async function sweepImports(workspace: Workspace, writer: Writer, signal?: AbortSignal) {
  for (const importId of abandonedImports(workspace))
    await writer.batch(() => withdraw(workspace, importId, 'pending'), signal);
  for (const importId of workspace.column<number>(
    `SELECT id FROM imports WHERE state = 'withdrawn'`,
  ))
    await purgeImport(workspace, writer, importId, { signal });
}
