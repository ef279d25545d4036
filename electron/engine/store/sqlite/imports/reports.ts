import type { Message } from '../../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../../shared/model/imports/options.ts';
import type {
  FileReport,
  ImportReport,
  ImportResult,
  IgnoredFiles,
  Rejection,
} from '../../../../../shared/model/imports/report.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import { STEP_COUNTS } from '../../../../../shared/task/view/step-counts.ts';
import type { Workspace } from '../database/workspace.ts';
import { TASKS_OF_IMPORT } from '../tasks/list-tasks.ts';

type InJson = Record<'options' | 'tooLarge', string>;

const FIRST_REJECTIONS = 100;
const STEP_TOTALS = STEP_COUNTS.map(
  (name) => `total(coalesce(part ->> '${name}', ${name})) AS ${name}`,
).join();

/** With what only the store needs of it. */
export interface StoredReport extends FileReport {
  passedOver?: IgnoredFiles;
  /** Tells a later import whether it need read the file. */
  readAs?: string;
}

/** The events are the import's own. Its tasks are judged whole, as they now stand. */
function reportOf(workspace: Workspace, importId: number): ImportReport {
  const stored = workspace
    .column<string>('SELECT report FROM sources WHERE import_id = ? ORDER BY id', importId)
    .map((report) => JSON.parse(report) as StoredReport);
  const passedOver = stored[0]?.passedOver ?? { count: 0, names: [] };
  const files = stored.map(({ passedOver: _passedOver, readAs: _readAs, ...file }) => file);
  const figures = workspace
    .sql<Omit<ImportReport, 'files' | 'passedOver' | 'rejected' | keyof InJson> & InJson>(
      `SELECT id, name, namespace, requested_options AS options, imported_at AS importedAt, figures.*,
         (SELECT count(*) FROM sources JOIN rejections ON source = sources.id
          WHERE import_id = :importId) AS keptRejections
       FROM imports, (
         SELECT count(*) AS tasks, count(part) AS sharedTasks,
           total(verdict = 'laundered') AS launderedTasks, total(warnings > 0) AS warnedTasks,
           json_group_array(summary -> 'tooLarge')
             FILTER (WHERE events = 0 AND summary -> 'tooLarge' NOT NULL) AS tooLarge,
           ${STEP_TOTALS}
         FROM (SELECT *, import_parts -> :part AS part FROM summaries
               WHERE task IN (${TASKS_OF_IMPORT}))) AS figures
       WHERE id = :importId`,
    )
    .get({ importId, part: `$."${importId}"` })!;
  return {
    ...figures,
    options: JSON.parse(figures.options) as ReadOptions,
    tooLarge: JSON.parse(figures.tooLarge) as Message[],
    files,
    passedOver,
    rejected: files.reduce((sum, file) => sum + file.rejected, 0),
  };
}

export function addSourceWarning(workspace: Workspace, source: number, warning: Message): void {
  workspace
    .sql(`UPDATE sources SET report = json_insert(report, '$.warnings[#]', json(?)) WHERE id = ?`)
    .run(JSON.stringify(warning), source);
}

/** An import has no report of its own, so this goes with its first file's. */
export function notePassedOver(workspace: Workspace, importId: number, files: IgnoredFiles): void {
  workspace
    .sql(
      `UPDATE sources SET report = json_set(report, '$.passedOver', json(?))
       WHERE id = (SELECT min(id) FROM sources WHERE import_id = ?)`,
    )
    .run(JSON.stringify(files), importId);
}

export function rejectionsOf(
  workspace: Workspace,
  page: { importId: number; offset: number; limit: number },
): Rejection[] {
  const rest =
    'import_id = :importId ORDER BY id, line, rejections.rowid LIMIT :limit OFFSET :offset';
  return rejectionsWhere(workspace, rest, page);
}

/** In the order in which they were stored. */
export function rejectionsOfSource(workspace: Workspace, source: number): Rejection[] {
  return rejectionsWhere(workspace, 'id = :source ORDER BY rejections.rowid', { source });
}

function rejectionsWhere(workspace: Workspace, rest: string, values: object): Rejection[] {
  return workspace
    .sql<Omit<Rejection, 'reason'> & { reason: string }>(
      `SELECT name AS file, line, reason, excerpt FROM sources JOIN rejections ON source = id
       WHERE ${rest}`,
    )
    .all(values)
    .map((row) => ({ ...row, reason: JSON.parse(row.reason) as Message }));
}

export function resultOf(
  workspace: Workspace,
  importId: number,
  outcome: ImportResult['outcome'],
): ImportResult {
  const rejections = rejectionsOf(workspace, { importId, offset: 0, limit: FIRST_REJECTIONS });
  return { outcome, report: reportOf(workspace, importId), rejections };
}

export function importReports(workspace: Workspace, task?: TaskRef): ImportReport[] {
  return workspace
    .column<number>(
      `SELECT id FROM imports WHERE state = 'complete' AND (:id IS NULL OR id IN (
         SELECT import_id FROM tasks JOIN task_sources ON task = key JOIN sources ON sources.id = source
         WHERE tasks.namespace = :namespace AND task_id = :id))
       ORDER BY id DESC`,
      { namespace: task?.namespace ?? null, id: task?.id ?? null },
    )
    .map((importId) => reportOf(workspace, importId));
}

export function saveFileReport(workspace: Workspace, source: number, report: StoredReport): void {
  workspace
    .sql('UPDATE sources SET format = ?, options = ?, report = ? WHERE id = ?')
    .run(report.format ?? null, JSON.stringify(report.options), JSON.stringify(report), source);
}
