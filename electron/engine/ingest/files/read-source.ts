import type { SourceReading } from '../../../../importers/read/source.ts';
import { TASK_FILE_FORMAT } from '../../../../shared/export/task-file/header.ts';
import type { MessageKey } from '../../../../shared/i18n/catalogue.ts';
import { type Message, message } from '../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../shared/model/imports/options.ts';
import type { FileReport, Rejection } from '../../../../shared/model/imports/report.ts';
import type { PendingSource, StorableRecord } from '../../store/ingest-store.ts';
import type { LongCall } from '../../store/long-call.ts';
import type { Store } from '../../store/store.ts';
import { stopIfCancelled } from '../../system/errors.ts';
import type { SecondThread } from '../../threads/second-thread.ts';
import { sourceOf } from './file-source.ts';
import { fileFailure, type InputFile } from './files.ts';
import { freeStored, type StorableBatch } from './pack-records.ts';
import { splitAsSaved } from './saved-mappings.ts';
import { splitFile } from './split-file.ts';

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

export interface ImportCall extends LongCall {
  store: Store;
  second: SecondThread | undefined;
}

/** Stores one file under a pending import. A file that cannot be read leaves only its report. */
export async function readSource(
  { store, second, signal }: ImportCall,
  source: PendingSource,
  file: InputFile,
  options: ReadOptions,
  onBytes: (read: number) => void,
): Promise<FileReport> {
  const { name, bytes, sha256 } = file;
  let [records, rejections]: [StorableRecord[], Rejection[]] = [[], []];
  let [characters, rejected, bytesRead] = [0, 0, 0];
  let plainText: boolean | undefined;

  async function flush(): Promise<void> {
    await source.append(records, rejections);
    freeStored(records);
    rejected += rejections.length;
    [records, rejections, characters] = [[], [], 0];
    onBytes(bytesRead);
  }

  const split = (_source: unknown, options: ReadOptions) =>
    splitFile(second, { file, options }, signal, (read) => (bytesRead = read));

  let ending: Ending = { failure: file.failure };
  // Only the reader's failures belong to the file; the workspace's end the whole import.
  async function* batches(): AsyncGenerator<StorableBatch> {
    try {
      ending = yield* splitAsSaved(store, sourceOf(file, signal), options, split);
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
    const header = source.counts.records + records.length === 0 ? batch.records[0] : undefined;
    if (header && batch.format === TASK_FILE_FORMAT)
      await source.expectTaskFile(Buffer.from(header.text).toString());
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
  if (ending.failure) await source.dropRecords();
  else if (source.counts.records === 0 && !(rejected === 0 && holdsSkipped(ending)))
    ending.failure = message(plainText ? 'engine.file.plainText' : 'engine.file.noRecords', {
      path: name,
    });

  const report: FileReport = {
    name,
    bytes,
    sha256,
    options,
    records: ending.failure ? 0 : source.counts.records,
    repeated: ending.failure ? 0 : source.counts.repeated,
    rejected,
    skipped: {},
    warnings: [],
    ...ending,
  };
  await source.finish(report);
  return report;
}
