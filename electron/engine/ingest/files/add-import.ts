import { hash } from 'node:crypto';
import { basename } from 'node:path';
import type { CheckedInputOf } from '../../../../shared/api/commands/index.ts';
import { excerptOf } from '../../../../shared/base/json.ts';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import {
  type FileReport,
  type ImportResult,
  type IgnoredFiles,
  seemsUnmapped,
} from '../../../../shared/model/imports/report.ts';
import type { SavedMapping } from '../../store/annotation-store.ts';
import type {
  ImportRequest,
  PendingImport,
  PendingSource,
  SourceToRead,
} from '../../store/ingest-store.ts';
import { type InputFile, surveyFiles } from './files.ts';
import { type ImportCall, readSource } from './read-source.ts';

const MOST_FILES_IN_NAME = 3;
const MOST_NAMED_PASSED_OVER = 10;

type FileToRead = InputFile & SourceToRead;

export async function addImport(
  paths: string[],
  { unlessUnmapped, ...asked }: Omit<CheckedInputOf<'imports.add'>, 'files'>,
  call: ImportCall,
): Promise<ImportResult> {
  const { store, signal } = call;
  const { ingest } = store;
  const request = { ...asked, name: nameFor(paths) };

  call.progress({ phase: 'reading', done: 0, total: null, file: request.name });
  const passedOver: IgnoredFiles = { count: 0, names: [] };
  const files = await surveyFiles(paths, store.path, signal, (name) => {
    if (passedOver.count++ < MOST_NAMED_PASSED_OVER) passedOver.names.push(name);
  });
  if (files.every(({ failure }) => failure)) {
    const { key, values } =
      files[0]?.failure ?? message('engine.file.emptyFolder', { path: paths[0]! });
    throw new UserError(key, values);
  }
  const earlier = request.apart.length > 0 ? undefined : await ingest.findEarlier(files, request);
  if (earlier !== undefined) return ingest.result(earlier, 'unchanged');

  const toRead = withReadings(files, request, await store.annotations.mappings());
  const pending = await ingest.begin(request, toRead, call);
  try {
    const reports = await readFiles(call, pending, request, toRead);
    if (passedOver.count > 0) await pending.notePassedOver(passedOver);
    if (reports.every(({ records }) => records === 0))
      return withFailures(await ingest.result(pending.id, 'unreadable'));
    if (unlessUnmapped && reports.every(seemsUnmapped))
      return await ingest.result(pending.id, 'unmapped');
    await pending.publish();
  } finally {
    await pending.close();
  }
  await ingest.removeReplacedBy(pending.id, call);
  return ingest.result(pending.id, 'imported');
}

function nameFor(paths: string[]): string {
  const names = paths.slice(0, MOST_FILES_IN_NAME).map((path) => basename(path));
  return [...names, ...(paths.length > names.length ? ['…'] : [])].join(', ');
}

/** A file of ignored records is no failure beside others, but with no others it is the reason. */
function withFailures(result: ImportResult): ImportResult {
  for (const file of result.report.files)
    file.failure ??= message('engine.file.noRecords', { path: file.name });
  return result;
}

function withReadings(
  files: InputFile[],
  request: ImportRequest,
  mappings: SavedMapping[],
): FileToRead[] {
  const shared = hash('sha256', JSON.stringify([request.options, mappings]));
  return files.map((file) => ({
    ...file,
    namespace: namespaceFor(file, request),
    reading: `${shared} ${file.metadata?.sha256 ?? ''}`,
  }));
}

async function readFiles(
  call: ImportCall,
  pending: PendingImport,
  request: ImportRequest,
  files: FileToRead[],
): Promise<FileReport[]> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const reports: FileReport[] = [];
  let before = 0;
  while (reports.length < files.length) {
    const file = files[reports.length]!;
    const onBytes = (read: number) =>
      call.progress({ phase: 'reading', done: before + read, total, file: file.name });
    const read = (source: PendingSource) =>
      readSource(call, source, file, request.options, onBytes);
    const known = await pending.addKnown(reports.length);
    if (known.length > 0) onBytes(file.bytes);
    for (const report of known.length > 0
      ? known
      : [await readVersionsApart(pending, file, read)]) {
      reports.push(report);
      before += report.bytes;
    }
  }
  return reports;
}

/** A file that is kept apart has its own namespace. Two may share a name, so content tells them apart. */
function namespaceFor({ name, sha256 }: InputFile, { namespace, apart }: ImportRequest): string {
  return apart?.includes(sha256) ? `${name} ${sha256.slice(0, 6)}` : namespace;
}

/**
 * Stores one file. If it proves to run an earlier file's tasks again under another version, it is
 * read anew into that version's namespace, since merged runs would pass for one version's.
 */
async function readVersionsApart(
  pending: PendingImport,
  file: SourceToRead,
  read: (source: PendingSource) => Promise<FileReport>,
): Promise<FileReport> {
  const first = await pending.addSource(file);
  const report = await read(first);
  const rerun = await first.findRerun();
  if (!rerun) return report;

  await first.remove();
  const version = excerptOf(rerun.version);
  const namespace = `${file.namespace} ${version}`.trim();
  const second = await pending.addSource({ ...file, namespace });
  const apart = await read(second);
  await second.warn(
    message('files.version-kept-apart', { version, other: rerun.other, namespace }),
  );
  return apart;
}
