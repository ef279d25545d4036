import type { SourceFile } from '../../../../../shared/export/report/reproduce.ts';
import type { ReadOptions } from '../../../../../shared/model/imports/options.ts';
import type { LiveReport, SourceScope } from '../../ingest-store.ts';
import type { Workspace } from '../database/workspace.ts';
import { TASKS_OF_IMPORT } from '../tasks/list-tasks.ts';

type Row = Omit<SourceFile, 'sha256' | 'options' | 'given'> &
  Record<'sha256' | 'options' | 'given', string>;

const THE_TASK = 'SELECT key FROM tasks WHERE namespace = :namespace AND task_id = :id';

function selectTasks({ task, importId, withReferences }: SourceScope): string {
  if (!task && importId === undefined) return 'SELECT key FROM tasks';
  const tasks = task ? THE_TASK : TASKS_OF_IMPORT;
  if (!withReferences) return tasks;
  return `${tasks} UNION SELECT task FROM run_calls WHERE passed AND item IN (
    SELECT item FROM run_calls WHERE NOT passed AND task IN (${tasks}))`;
}

export function sourceFiles(workspace: Workspace, scope: SourceScope): SourceFile[] {
  // A saved mapping is the workspace's own, so another would have to be given it.
  return workspace
    .sql<Row>(
      `SELECT sources.name, sha256, format, options, import_id AS importId,
         iif(instr(report, '"files.mapping-applied"'), options, requested_options) AS given,
         (SELECT tasks.namespace FROM task_sources JOIN tasks ON key = task WHERE source = sources.id) AS namespace
       FROM sources JOIN imports ON imports.id = import_id
       WHERE state = 'complete' AND sources.id IN (SELECT source FROM task_sources WHERE task IN (${selectTasks(scope)}))
       ORDER BY sources.id`,
    )
    .all({ ...scope.task, importId: scope.importId })
    .map(({ name, sha256, options, given, ...row }) => ({
      ...row,
      name: name.split(/[\\/]/).findLast(Boolean) ?? name,
      sha256: /^[0-9a-f]{64}$/.test(sha256) ? sha256 : null,
      options: JSON.parse(options) as ReadOptions,
      given: JSON.parse(given) as ReadOptions,
    }));
}

export function sourcesNamed(workspace: Workspace, namespace: string, part: string) {
  return workspace
    .sql<{ source: number; report: string }>(
      `SELECT sources.id AS source, report FROM sources JOIN imports ON imports.id = import_id
       WHERE instr(sources.name, ?) AND namespace = ? AND state = 'complete' ORDER BY source`,
    )
    .all(part, namespace)
    .map(({ source, report }) => ({ source, report: JSON.parse(report) as LiveReport }));
}
