import type { importCommands } from '../../../shared/api/commands/imports.ts';
import type { CheckedInputOf } from '../../../shared/api/commands/index.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { Context, Handlers } from './context.ts';
import { scrubIndex } from '../store/sqlite/derived/text-index.ts';
import { addImport } from '../ingest/files/add-import.ts';
import { separateReplaced } from '../store/sqlite/imports/outdated-readings.ts';
import { catchUpWith, markStale } from '../store/sqlite/imports/publish.ts';
import { rejectionsOf, reportOf, resultOf } from '../store/sqlite/imports/reports.ts';
import { purgeImport, withdraw } from '../store/sqlite/imports/withdraw.ts';

const IMPORTS = `
  SELECT id FROM imports WHERE state = 'complete' AND (:id IS NULL OR id IN (
    SELECT import_id FROM tasks JOIN task_sources ON task = key JOIN sources ON sources.id = source
    WHERE tasks.namespace = :namespace AND task_id = :id))
  ORDER BY id DESC`;

async function removeImport(importId: number, context: Context): Promise<null> {
  const { workspace, writer, signal, progress } = context;
  await writer.write(() => {
    if (!withdraw(workspace, importId, 'complete'))
      throw new UserError('engine.import.missing', { id: importId });
    markStale(workspace, importId);
  }, signal);
  await catchUpWith(context, importId);
  await purgeImport(workspace, writer, importId, {
    onProgress: (done, total) => progress({ phase: 'removing', done, total }),
  });
  await scrubIndex(workspace, writer);
  return null;
}

async function addOrReplace(input: CheckedInputOf<'imports.add'>, context: Context) {
  const result = await addImport(input, context);
  const { outcome, report } = result;
  if (outcome !== 'imported') return result;
  const { workspace, writer } = context;
  const replaced = await writer.write(() => separateReplaced(workspace, report.id));
  for (const importId of replaced) await removeImport(importId, context);
  return replaced.length > 0 ? resultOf(workspace, report.id, outcome) : result;
}

export const importHandlers: Handlers<keyof typeof importCommands> = {
  'imports.add': (input, context) =>
    context.writer.inTurn(() => addOrReplace(input, context), context.signal),

  'imports.remove': ({ importId }, context) =>
    context.writer.inTurn(() => removeImport(importId, context), context.signal),

  'imports.list': ({ task }, { workspace }) =>
    workspace
      .column<number>(IMPORTS, { namespace: task?.namespace ?? null, id: task?.id ?? null })
      .map((importId) => reportOf(workspace, importId)),

  'imports.rejections': (page, { workspace }) => rejectionsOf(workspace, page),
};
