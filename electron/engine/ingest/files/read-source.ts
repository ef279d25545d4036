import type { SourceReading } from '../../../../importers/read/importer.ts';
import { TASK_FILE_FORMAT } from '../../../../shared/export/task-file/header.ts';
import type { MessageKey } from '../../../../shared/i18n/catalogue.ts';
import { type Message, message } from '../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../shared/model/imports/options.ts';
import type { FileReport, Rejection } from '../../../../shared/model/imports/report.ts';
import type { Context } from '../../commands/context.ts';
import { type ImportRequest, keepAlive } from '../../store/sqlite/imports/pending-import.ts';
import { namespaceForTaskFile } from '../../store/sqlite/imports/receive-task.ts';
import { purgeRecords } from '../../store/sqlite/imports/withdraw.ts';
import {
  RecordStore,
  type StorableRecord,
  storeRejections,
} from '../../store/sqlite/records/store-records.ts';
import { stopIfCancelled } from '../../system/errors.ts';
import { sourceOf } from './file-source.ts';
import { fileFailure, type InputFile } from './files.ts';
import { splitAsSaved } from './saved-mappings.ts';
import { splitAside, type StorableBatch } from './split-file.ts';

const BATCH_RECORDS = 8000;
const BATCH_CHARACTERS = 4_000_000;
const ADVICE_ON_UNKNOWN = new Set<MessageKey>([
  'guard.unread-tool',
  'guard.mixed',
  'guard.nested',
  'files.unmapped',
]);

type Ending = Partial<SourceReading> & { failure?: Message };

/** Such a file, like an export's manifest, was read whole and holds no steps. */
const holdsSkipped = ({ skipped = {} }: Ending) => Object.keys(skipped).length > 0;

/** Stores one file under a pending import. A file that cannot be read leaves only its report. */
export async function readSource(
  { workspace, writer, signal }: Context,
  importId: number,
  { namespace, options }: ImportRequest,
  file: InputFile,
  onBytes: (read: number) => void,
): Promise<FileReport> {
  const { name, bytes, sha256 } = file;
  const commit = <Result>(work: () => Result) =>
    writer.batch(() => {
      keepAlive(workspace, importId);
      return work();
    }, signal);

  const source = await commit(() =>
    workspace.value<number>(
      'INSERT INTO sources (import_id, name, sha256) VALUES (?, ?, ?) RETURNING id',
      importId,
      name,
      sha256,
    )!,
  );
  let store = new RecordStore(workspace, namespace, source);
  let [records, rejections]: [StorableRecord[], Rejection[]] = [[], []];
  let [characters, rejected, bytesRead] = [0, 0, 0];
  let plainText: boolean | undefined;

  async function flush(): Promise<void> {
    await commit(() => {
      for (const record of records) store.add(record);
      storeRejections(workspace, source, rejections);
    });
    rejected += rejections.length;
    [records, rejections, characters] = [[], [], 0];
    onBytes(bytesRead);
  }

  const split = (_source: unknown, options: ReadOptions) =>
    splitAside(writer.second, { file, options }, signal, (read) => (bytesRead = read));

  let ending: Ending = { failure: file.failure };
  // Only the reader's failures belong to the file; the workspace's end the whole import.
  async function* batches(): AsyncGenerator<StorableBatch> {
    try {
      ending = yield* splitAsSaved(workspace, sourceOf(file, signal), options, split);
    } catch (error) {
      stopIfCancelled(signal);
      const failure = fileFailure(error, file.path);
      // A scheduled export writes a file for each period, even one in which nothing happened.
      const isEmptyInFolder = failure.key === 'reading.empty' && name.includes('/');
      ending = isEmptyInFolder ? { skipped: { 'empty file': 1 } } : { failure };
    }
  }

  const isFull = () =>
    records.length + rejections.length >= BATCH_RECORDS || characters >= BATCH_CHARACTERS;
  for await (const batch of file.failure ? [] : batches()) {
    const header = store.records + records.length === 0 ? batch.records[0] : undefined;
    if (header && batch.format === TASK_FILE_FORMAT) {
      const own = namespaceForTaskFile(
        workspace,
        importId,
        namespace,
        Buffer.from(header.text).toString(),
      );
      store = new RecordStore(workspace, own, source);
    }
    for (const record of batch.records) {
      records.push(record);
      characters += record.text.length;
      if (isFull()) await flush();
    }
    for (const rejection of batch.rejected) {
      rejections.push(rejection);
      plainText =
        plainText !== false &&
        /^\p{L}[^{]*$/u.test(rejection.excerpt) &&
        rejection.reason.key === 'reading.not-json';
      if (isFull()) await flush();
    }
  }
  await flush();

  // A live source is only warned, since its records cannot be sent again.
  const unknown = ending.warnings?.find(({ key }) => key === 'guard.unknown-format');
  if (unknown) {
    ending.failure = unknown;
    ending.warnings = ending.warnings?.filter(({ key }) => ADVICE_ON_UNKNOWN.has(key));
  }
  if (ending.failure) await purgeRecords(workspace, writer, { importId, source }, { signal });
  else if (store.records === 0 && !(rejected === 0 && holdsSkipped(ending)))
    ending.failure = message(plainText ? 'engine.file.plainText' : 'engine.file.noRecords', {
      path: name,
    });

  const report: FileReport = {
    name,
    bytes,
    sha256,
    options,
    records: ending.failure ? 0 : store.records,
    repeated: ending.failure ? 0 : store.repeated,
    rejected,
    skipped: {},
    warnings: [],
    ...ending,
  };
  await commit(() =>
    workspace
      .sql('UPDATE sources SET format = ?, options = ?, report = ? WHERE id = ?')
      .run(report.format ?? null, JSON.stringify(report.options), JSON.stringify(report), source),
  );
  return report;
}
