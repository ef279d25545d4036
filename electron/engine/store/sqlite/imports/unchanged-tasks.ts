import type { Workspace } from '../database/workspace.ts';
import { PUBLISHED } from '../derived/summaries.ts';
import { taskVersion } from '../records/task-version.ts';
import { TASKS_OF_IMPORT } from '../tasks/list-tasks.ts';
import { isWhole } from './known-files.ts';

/**
 * The import has only copies of the task's files, so it brings no record. All of those files are
 * read alike, so it changes no option. And it holds every record, so it needs no counts of its own.
 */
const UNCHANGED = `
  WITH copies AS MATERIALIZED (SELECT value FROM json_each(:copies))
  SELECT task FROM (${TASKS_OF_IMPORT}) AS own CROSS JOIN summaries USING (task)
  WHERE ${PUBLISHED}
    AND (SELECT count(DISTINCT format || options) = 1
           AND NOT max(import_id = :importId AND source NOT IN copies)
         FROM task_sources CROSS JOIN sources ON sources.id = source WHERE task = own.task)
    AND NOT EXISTS (SELECT 1 FROM records WHERE task = own.task AND NOT EXISTS (
      SELECT 1 FROM holdings WHERE record = key AND +holdings.source IN copies))`;

/** A further source gives a task a new version, which these tables would take for a change. */
const STAMPED = [
  { table: 'indexed_tasks', part: 'records' },
  { table: 'stored_views', part: 'analysis' },
] as const;
const HAS_STAMP = STAMPED.map(({ table }) => `SELECT 1 FROM ${table} WHERE task = :task`).join(
  ' UNION ALL ',
);

/**
 * Within the transaction that publishes an import, and before it does: the tasks whose derived rows
 * stay right. `originals` has the source that each of the import's copied ones was made from.
 */
export function keepUnchangedTasks(
  workspace: Workspace,
  importId: number,
  originals: ReadonlyMap<number, number>,
): number[] {
  const copies = [...originals.keys()].filter((copy) => isWhole(workspace, originals.get(copy)!));
  if (copies.length === 0) return [];
  const tasks = workspace.column<number>(UNCHANGED, { importId, copies: JSON.stringify(copies) });
  for (const task of tasks.filter((task) => workspace.value(HAS_STAMP, { task }))) {
    const [before, after] = [taskVersion(workspace, task), taskVersion(workspace, task, importId)];
    for (const { table, part } of STAMPED)
      workspace
        .sql(`UPDATE ${table} SET stamp = ? WHERE task = ? AND stamp = ?`)
        .run(after?.[part], task, before?.[part]);
  }
  return tasks;
}
