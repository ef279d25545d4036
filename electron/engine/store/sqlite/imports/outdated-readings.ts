import { judgeStored } from '../../../../../importers/sources/guard/judge-stored.ts';
import type { FileReport } from '../../../../../shared/model/imports/report.ts';
import type { Workspace } from '../database/workspace.ts';

/** Raise it when a file may be split otherwise than before: stored records cannot make up for that. */
export const READERS_VERSION = 1;

const FIRST_RECORDS = `
  SELECT text FROM task_sources JOIN records USING (task)
  WHERE task_sources.source = :source AND records.source = :source`;

/** On opening, once: marks the files that an earlier version read wrongly or in part. */
export function markOutdatedReadings(workspace: Workspace): void {
  const isDone = () => Number(workspace.property('readers_version') ?? 0) >= READERS_VERSION;
  if (isDone()) return;
  workspace.transaction('IMMEDIATE', () => {
    if (isDone()) return;
    // What arrived live has no file to read again.
    const sources = workspace.sql<{ id: number; report: string }>(
      `SELECT id, report FROM sources WHERE report ->> 'sha256' <> ''`,
    );
    for (const { id, report } of sources.all()) {
      const texts = () => workspace.sql<string>(FIRST_RECORDS).pluck().iterate({ source: id });
      const outdated = judgeStored(JSON.parse(report) as FileReport, texts);
      if (!outdated) continue;
      workspace
        .sql(`UPDATE sources SET report = json_set(report, '$.outdated', json(?)) WHERE id = ?`)
        .run(JSON.stringify(outdated), id);
    }
    workspace.setProperty('readers_version', String(READERS_VERSION));
  });
}

export function isOutdatedImport(workspace: Workspace, importId: number): boolean {
  const marked = `SELECT 1 FROM sources WHERE import_id = ? AND report ->> 'outdated' IS NOT NULL`;
  return workspace.value(marked, importId) !== undefined;
}

/** Within a transaction: moves these files of an import to a new one, which can be removed by itself. */
function splitOff(workspace: Workspace, importId: number, sources: number[]): number {
  const apart = workspace.value<number>(
    `INSERT INTO imports (name, namespace, requested_options, imported_at, state)
     SELECT name, namespace, requested_options, imported_at, state FROM imports WHERE id = ?
     RETURNING id`,
    importId,
  )!;
  const move = workspace.sql('UPDATE sources SET import_id = ? WHERE id = ?');
  for (const source of sources) move.run(apart, source);
  return apart;
}

/**
 * Within a transaction: the imports that can go with no loss, now that this one has read their files
 * again. A file that was left out, or is now refused, stays as it was.
 */
export function separateReplaced(workspace: Workspace, importId: number): number[] {
  const files = workspace
    .sql<{ id: number; earlier: number; isReadAgain: number; records: number }>(
      `WITH again AS (
         SELECT sha256 FROM sources WHERE import_id = :importId AND report ->> 'failure' IS NULL)
       SELECT sources.id, import_id AS earlier, sha256 IN again AS isReadAgain,
         report ->> 'records' AS records
       FROM sources JOIN imports ON imports.id = import_id
       WHERE import_id < :importId AND state = 'complete'
         AND namespace = (SELECT namespace FROM imports WHERE id = :importId)
         AND import_id IN (SELECT import_id FROM sources WHERE sha256 IN again)
         AND import_id IN (SELECT import_id FROM sources WHERE report ->> 'outdated' IS NOT NULL)`,
    )
    .all({ importId });
  return [...Map.groupBy(files, ({ earlier }) => earlier)].map(([earlier, own]) => {
    if (own.every(({ isReadAgain, records }) => isReadAgain || records === 0)) return earlier;
    const replaced = own.filter(({ isReadAgain }) => isReadAgain).map(({ id }) => id);
    return splitOff(workspace, earlier, replaced);
  });
}
