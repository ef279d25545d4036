import { splitSource } from '../../../../importers/index.ts';
import type { SourceReading, SplitBatch } from '../../../../importers/read/source.ts';
import { type Message, UserError } from '../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../shared/model/imports/options.ts';
import type { StorableRecord } from '../../store/ingest-store.ts';
import type { Job, SecondThread, Weighed } from '../../threads/second-thread.ts';
import { sourceOf } from './file-source.ts';
import { fileFailure, type InputFile } from './files.ts';
import { type PackedRecords, packRecords, unpackRecords } from './pack-records.ts';

/** A smaller file is read before another thread has started. */
const LEAST_BYTES_FOR_THREAD = 8 * 2 ** 20;
const CHARACTERS_AHEAD = 6_000_000;
const RECORDS_AHEAD = 12_000;

export type StorableBatch = Omit<SplitBatch, 'records'> & { records: StorableRecord[] };
type PackedBatch = Omit<SplitBatch, 'records'> & { records: PackedRecords };

interface FileToSplit {
  file: InputFile;
  options: ReadOptions;
}

type SplitStep =
  { batch: PackedBatch; bytesRead: number } | { reading: SourceReading } | { failure: Message };

function weightOf({ records, rejected }: SplitBatch): number {
  const characters = records.reduce((sum, { text }) => sum + text.length, 0);
  return Math.max(
    characters / CHARACTERS_AHEAD,
    (records.length + rejected.length) / RECORDS_AHEAD,
  );
}

export const SPLIT_FILE: Job<FileToSplit, SplitStep, unknown> = {
  name: 'split-file',
  run: splitPacked,
};

async function* splitPacked(
  { file, options }: FileToSplit,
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
export async function* splitFile(
  second: SecondThread | undefined,
  input: FileToSplit,
  signal: AbortSignal,
  onBytes: (read: number) => void,
): AsyncGenerator<StorableBatch, SourceReading> {
  const { file, options } = input;
  if (!second || file.bytes < LEAST_BYTES_FOR_THREAD)
    return yield* splitSource(sourceOf(file, signal, onBytes), options);
  let reading!: SourceReading;
  for await (const step of second.run(SPLIT_FILE, input, signal)) {
    if ('failure' in step) throw new UserError(step.failure.key, step.failure.values);
    if ('reading' in step) reading = step.reading;
    else {
      onBytes(step.bytesRead);
      yield { ...step.batch, records: unpackRecords(step.batch.records) };
    }
  }
  return reading;
}
