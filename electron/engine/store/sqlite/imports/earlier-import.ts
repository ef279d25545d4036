import { isDeepStrictEqual } from 'node:util';
import type { ImportRequest, SourceId } from '../../ingest-store.ts';
import type { Workspace } from '../database/workspace.ts';
import { isOutdatedImport } from './outdated-readings.ts';

/**
 * The import that makes this one needless, if any. Only a file's latest reading counts: going back
 * to earlier options is a change.
 */
export function findEarlierImport(
  workspace: Workspace,
  files: SourceId[],
  { namespace, options }: ImportRequest,
): number | undefined {
  const latestReading = workspace.sql<{
    id: number;
    options: string;
    records: number;
    incomplete: 1 | null;
  }>(
    `SELECT imports.id, requested_options AS options, report ->> 'records' AS records,
       report ->> 'incomplete' AS incomplete
     FROM sources JOIN imports ON imports.id = import_id
     WHERE sha256 = :sha256 AND (sha256 <> '' OR sources.name = :name)
       AND namespace = :namespace AND state = 'complete'
     ORDER BY sources.id DESC LIMIT 1`,
  );
  const asStored: unknown = JSON.parse(JSON.stringify(options));
  const imports = new Set<number>();
  let earlier: number | undefined;
  for (const { name, sha256 } of files) {
    const reading = latestReading.get({ name, sha256, namespace });
    if (!reading || !isDeepStrictEqual(JSON.parse(reading.options), asStored)) return undefined;
    if (reading.incomplete) return undefined;
    imports.add(reading.id);
    if (reading.records > 0) earlier = Math.max(earlier ?? 0, reading.id);
  }
  return [...imports].some((id) => isOutdatedImport(workspace, id)) ? undefined : earlier;
}
