import type { SourceReading, SplitBatch } from '../../../../importers/read/importer.ts';
import { splitSource } from '../../../../importers/index.ts';
import type { ReadOptions } from '../../../../shared/model/imports/options.ts';
import { type Message, UserError } from '../../../../shared/i18n/message.ts';
import { type PackedRecords, packRecords, unpackRecords } from './pack-records.ts';
import type { StorableRecord } from '../../store/sqlite/records/store-records.ts';
import type { Weighed } from '../../threads/job.ts';
import type { SecondThread } from '../../threads/second-thread.ts';
import { sourceOf } from './file-source.ts';
import { fileFailure, type InputFile } from './files.ts';

/** A smaller file is read before another thread has started. */
const LEAST_BYTES_ASIDE = 8 * 2 ** 20;
const CHARACTERS_AHEAD = 6_000_000;
const RECORDS_AHEAD = 12_000;

export type StorableBatch = Omit<SplitBatch, 'records'> & { records: StorableRecord[] };
type PackedBatch = Omit<SplitBatch, 'records'> & { records: PackedRecords };

type SplitStep =
  { batch: PackedBatch; bytesRead: number } | { reading: SourceReading } | { failure: Message };

function weightOf({ records, rejected }: SplitBatch): number {
  const characters = records.reduce((sum, { text }) => sum + text.length, 0);
  return Math.max(
    characters / CHARACTERS_AHEAD,
    (records.length + rejected.length) / RECORDS_AHEAD,
  );
}

/** A job of the second thread. */
export async function* splitFile(
  { file, options }: { file: InputFile; options: ReadOptions },
  _workspace: unknown,
  signal: AbortSignal,
): AsyncGenerator<Weighed<SplitStep>> {
  let bytesRead = 0;
  let ending!: SplitStep;
  async function* batches(): AsyncGenerator<SplitBatch> {
    const source = sourceOf(file, signal, (read) => (bytesRead = read));
    try {
      ending = { reading: yield* splitSource(source, options) };
    } catch (error) {
      ending = { failure: fileFailure(error, file.path) };
    }
  }
  for await (const batch of batches()) {
    const item = { batch: { ...batch, records: packRecords(batch.records) }, bytesRead };
    yield { item, weight: weightOf(batch) };
  }
  yield { item: ending, weight: 0 };
}

/** Splits a large file in the second thread, while this one stores what has come so far. */
export async function* splitAside(
  second: SecondThread | undefined,
  input: { file: InputFile; options: ReadOptions },
  signal: AbortSignal,
  onBytes: (read: number) => void,
): AsyncGenerator<StorableBatch, SourceReading> {
  const { file, options } = input;
  if (!second || file.bytes < LEAST_BYTES_ASIDE)
    return yield* splitSource(sourceOf(file, signal, onBytes), options);
  let reading!: SourceReading;
  for await (const step of second.run('splitFile', input, signal)) {
    if ('failure' in step) throw new UserError(step.failure.key, step.failure.values);
    if ('reading' in step) reading = step.reading;
    else {
      onBytes(step.bytesRead);
      yield { ...step.batch, records: unpackRecords(step.batch.records) };
    }
  }
  return reading;
}
