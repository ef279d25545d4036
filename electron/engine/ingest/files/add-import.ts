import { basename } from 'node:path';
import type { CheckedInputOf } from '../../../../shared/api/commands/index.ts';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import {
  type FileReport,
  type ImportResult,
  type PassedOver,
  seemsUnmapped,
} from '../../../../shared/model/imports/report.ts';
import type { Context } from '../../commands/context.ts';
import { findEarlierImport } from '../../store/sqlite/imports/earlier-import.ts';
import { beginImport, type ImportRequest } from '../../store/sqlite/imports/pending-import.ts';
import { catchUpWith, publish, stageTasks } from '../../store/sqlite/imports/publish.ts';
import { receiveTaskFiles } from '../../store/sqlite/imports/receive-task.ts';
import { notePassedOver, resultOf, unreadableResult } from '../../store/sqlite/imports/reports.ts';
import { noteReusedIds } from '../../store/sqlite/imports/reused-ids.ts';
import { purgeImport, sweepImports, withdraw } from '../../store/sqlite/imports/withdraw.ts';
import { grantedPaths, type InputFile, surveyFiles } from './files.ts';
import { readVersionsApart } from './versions-apart.ts';

/** A file that is kept apart has its own namespace. Two may share a name, so content tells them apart. */
export function requestFor({ name, sha256 }: InputFile, request: ImportRequest): ImportRequest {
  if (!request.apart?.includes(sha256)) return request;
  return { ...request, namespace: `${name} ${sha256.slice(0, 6)}` };
}

const MOST_FILES_IN_NAME = 3;
const MOST_NAMED_PASSED_OVER = 10;

export async function addImport(
  { files: handles, options, namespace, apart, unlessUnmapped }: CheckedInputOf<'imports.add'>,
  context: Context,
): Promise<ImportResult> {
  const { workspace, writer, signal, grants } = context;
  const paths = grantedPaths(handles, grants);
  const request = { name: nameFor(paths), namespace, options, apart };

  context.progress({ phase: 'reading', done: 0, total: null, file: request.name });
  const passedOver: PassedOver = { count: 0, names: [] };
  const files = await surveyFiles(paths, workspace.path, signal, (name) => {
    if (passedOver.count++ < MOST_NAMED_PASSED_OVER) passedOver.names.push(name);
  });
  if (files.every(({ failure }) => failure)) {
    const { key, values } =
      files[0]?.failure ?? message('engine.file.emptyFolder', { path: paths[0]! });
    throw new UserError(key, values);
  }
  const earlier = apart.length > 0 ? undefined : findEarlierImport(workspace, files, request);
  if (earlier !== undefined) return resultOf(workspace, earlier, 'unchanged');

  await sweepImports(workspace, writer, signal);
  const importId = await writer.batch(() => beginImport(workspace, request), signal);
  let published = false;
  try {
    const reports = await readFiles(context, importId, request, files);
    if (passedOver.count > 0)
      await writer.batch(() => notePassedOver(workspace, importId, passedOver), signal);
    if (reports.every(({ records }) => records === 0)) return unreadableResult(workspace, importId);
    if (unlessUnmapped && reports.every(seemsUnmapped))
      return resultOf(workspace, importId, 'unmapped');
    await noteReusedIds(context, importId);
    await stageTasks(context, importId);
    await writer.write(() => {
      publish(workspace, importId);
      receiveTaskFiles(workspace, importId);
    }, signal);
    published = true;
  } finally {
    if (!published) await undo(context, importId);
  }
  await catchUpWith(context, importId);
  return resultOf(workspace, importId, 'imported');
}

function nameFor(paths: string[]): string {
  const names = paths.slice(0, MOST_FILES_IN_NAME).map((path) => basename(path));
  return [...names, ...(paths.length > names.length ? ['…'] : [])].join(', ');
}

async function readFiles(
  context: Context,
  importId: number,
  request: ImportRequest,
  files: InputFile[],
): Promise<FileReport[]> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const reports: FileReport[] = [];
  let before = 0;
  for (const file of files) {
    const report = await readVersionsApart(
      context,
      importId,
      requestFor(file, request),
      file,
      (read) => context.progress({ phase: 'reading', done: before + read, total, file: file.name }),
    );
    before += file.bytes;
    reports.push(report);
  }
  return reports;
}

async function undo({ workspace, writer, progress }: Context, importId: number): Promise<void> {
  try {
    await writer.batch(() => withdraw(workspace, importId, 'pending'));
    await purgeImport(workspace, writer, importId, {
      onProgress: (done, total) => progress({ phase: 'removing', done, total }),
    });
  } catch {
    // What stopped the import, such as a full disk, may stop this too, and is the cause to report.
    // The import stays out of sight until it is swept.
  }
}
