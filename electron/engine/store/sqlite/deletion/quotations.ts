import { ensure } from '../../../../../shared/base/maps.ts';
import { type Message, message } from '../../../../../shared/i18n/message.ts';
import type { FileReport } from '../../../../../shared/model/imports/report.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { Workspace } from '../database/workspace.ts';
import { findTaskKey } from '../records/read-records.ts';

/** A broken record cannot be parsed, so it is cut up as JSON, as a table and as prose. */
const VALUE_PATTERNS = [/[^"]+/g, /[^,;\t"]+/g, /[^\s,;:="'{}[\]]+/g];

interface Source {
  id: number;
  namespace: string;
  report: string;
  tasks: number;
}

function names(text: string, ids: ReadonlySet<string>): boolean {
  return VALUE_PATTERNS.some((pattern) =>
    text.match(pattern)?.some((part) => ids.has(part.trim())),
  );
}

const wordsOf = ({ values }: Message) => JSON.stringify(Object.values(values ?? {}));

/**
 * Within a transaction. Blanks the skipped records and drops the warnings that name one of the
 * tasks, and all those of a file that holds no other task.
 */
export function blankQuotations(workspace: Workspace, tasks: TaskRef[]): void {
  const byNamespace = new Map<string, Set<string>>();
  const bySource = new Map<number, Set<string>>();
  for (const task of tasks) {
    ensure(byNamespace, task.namespace, () => new Set()).add(task.id);
    const key = findTaskKey(workspace, task) ?? null;
    for (const id of workspace.column<number>(
      'SELECT source FROM task_sources WHERE task = ?',
      key,
    ))
      ensure(bySource, id, () => new Set()).add(task.id);
  }

  const sources = workspace.sql<Source>(
    `SELECT sources.id, namespace, report,
       (SELECT count(*) FROM task_sources WHERE source = sources.id) AS tasks
     FROM sources JOIN imports ON imports.id = import_id WHERE state = 'complete'`,
  );
  for (const source of sources.all()) {
    const own = bySource.get(source.id);
    const wanted = [own, byNamespace.get(source.namespace)].filter((ids) => ids !== undefined);
    const belongs = (text: string) =>
      own?.size === source.tasks || wanted.some((ids) => names(text, ids));
    if (wanted.length > 0) blankSource(workspace, source, belongs);
  }
}

function blankSource(workspace: Workspace, source: Source, belongs: (text: string) => boolean) {
  const rejections = workspace.sql<{ row: number; reason: string; excerpt: string }>(
    'SELECT rowid AS row, reason, excerpt FROM rejections WHERE source = ?',
  );
  const rows: number[] = [];
  for (const { row, reason, excerpt } of rejections.iterate(source.id))
    if (belongs(excerpt) || belongs(wordsOf(JSON.parse(reason) as Message))) rows.push(row);
  // The line's number stays, so that the report still adds up.
  const blank = workspace.sql(`UPDATE rejections SET reason = ?, excerpt = '' WHERE rowid = ?`);
  for (const row of rows) blank.run(JSON.stringify(message('deletion.blanked')), row);

  const report = JSON.parse(source.report) as FileReport;
  const warnings = report.warnings.filter((warning) => !belongs(wordsOf(warning)));
  if (warnings.length < report.warnings.length)
    workspace
      .sql('UPDATE sources SET report = ? WHERE id = ?')
      .run(JSON.stringify({ ...report, warnings }), source.id);
}
