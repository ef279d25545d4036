import { excerptOf } from '../../../../shared/base/json.ts';
import type { FileReport } from '../../../../shared/model/imports/report.ts';
import { message } from '../../../../shared/i18n/message.ts';
import type { Context } from '../../commands/context.ts';
import { rerunIn } from '../../store/sqlite/imports/reused-ids.ts';
import type { InputFile } from './files.ts';
import type { ImportRequest } from '../../store/sqlite/imports/pending-import.ts';
import { readSource } from './read-source.ts';
import { addSourceWarning } from '../../store/sqlite/imports/reports.ts';
import { purgeRecords } from '../../store/sqlite/imports/withdraw.ts';

/**
 * Stores one file. If it proves to run an earlier file's tasks again under another version, it is
 * read anew into that version's namespace, since merged runs would pass for one version's.
 */
export async function readVersionsApart(
  context: Context,
  importId: number,
  request: ImportRequest,
  file: InputFile,
  onBytes: (read: number) => void,
): Promise<FileReport> {
  const { workspace, writer, signal } = context;
  const latestSource = () =>
    workspace.value<number>('SELECT max(id) FROM sources WHERE import_id = ?', importId)!;

  const report = await readSource(context, importId, request, file, onBytes);
  const source = latestSource();
  const rerun = workspace.snapshot(() => rerunIn(workspace, source, importId));
  if (!rerun) return report;

  await purgeRecords(workspace, writer, { importId, source }, { signal });
  await writer.batch(() => {
    workspace.sql('DELETE FROM rejections WHERE source = ?').run(source);
    workspace.sql('DELETE FROM sources WHERE id = ?').run(source);
  }, signal);
  const version = excerptOf(rerun.version);
  const namespace = `${request.namespace} ${version}`.trim();
  const apart = await readSource(context, importId, { ...request, namespace }, file, onBytes);
  const warning = message('files.version-kept-apart', { version, other: rerun.other, namespace });
  await writer.batch(() => addSourceWarning(workspace, latestSource(), warning), signal);
  return apart;
}
