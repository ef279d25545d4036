import type { SourceFile } from '../../../../../shared/export/report/reproduce.ts';
import type { ReadOptions } from '../../../../../shared/model/imports/options.ts';
import type { Workspace } from '../database/workspace.ts';

type Row = Omit<SourceFile, 'sha256' | 'options' | 'given'> &
  Record<'sha256' | 'options' | 'given', string>;

/** Adds the runs of the same items that ended well, since differences are found against them. */
export function withReferences(tasks: string): string {
  return `${tasks} UNION SELECT task FROM run_calls WHERE passed AND item IN (
    SELECT item FROM run_calls WHERE NOT passed AND task IN (${tasks}))`;
}

/** The files that hold the tasks whose keys `tasks` selects, in the order in which they were read. */
export function sourceFiles(workspace: Workspace, tasks: string, parameters: object): SourceFile[] {
  // A saved mapping is the workspace's own, so another would have to be given it.
  return workspace
    .sql<Row>(
      `SELECT sources.name, sha256, format, options, import_id AS importId,
         iif(instr(report, '"files.mapping-applied"'), options, requested_options) AS given,
         (SELECT tasks.namespace FROM task_sources JOIN tasks ON key = task WHERE source = sources.id) AS namespace
       FROM sources JOIN imports ON imports.id = import_id
       WHERE state = 'complete' AND sources.id IN (SELECT source FROM task_sources WHERE task IN (${tasks}))
       ORDER BY sources.id`,
    )
    .all(parameters)
    .map(({ name, sha256, options, given, ...row }) => ({
      ...row,
      name: name.split(/[\\/]/).findLast(Boolean) ?? name,
      sha256: /^[0-9a-f]{64}$/.test(sha256) ? sha256 : null,
      options: JSON.parse(options) as ReadOptions,
      given: JSON.parse(given) as ReadOptions,
    }));
}
