import { splitSource } from '../../../../importers/index.ts';
import type { SourceReading, SplitBatch } from '../../../../importers/read/source.ts';
import { type Message, UserError } from '../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../shared/model/imports/options.ts';
import type { Job, SecondThread, Weighed } from '../../threads/second-thread.ts';
import { sourceOf } from './file-source.ts';
import { fileFailure, type InputFile } from './files.ts';
import { BatchPacker, type PackedBatch, type StorableBatch, unpackBatch } from './pack-records.ts';

/** A smaller file is read before another thread has started. */
const LEAST_BYTES_FOR_THREAD = 8 * 2 ** 20;
/** Each message has a cost of its own. */
const LEAST_WEIGHT_SENT = 0.05;

interface FileToSplit {
  file: InputFile;
  options: ReadOptions;
}

type SplitStep =
  { batch: PackedBatch; bytesRead: number } | { reading: SourceReading } | { failure: Message };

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
  const packer = new BatchPacker();
  function packed(): Weighed<SplitStep> {
    const [weight, batch] = [packer.weight, packer.take()];
    return { item: { batch, bytesRead }, weight, transfer: [batch.texts.bytes.buffer] };
  }
  for await (const batch of batches()) {
    packer.add(batch);
    if (packer.weight >= LEAST_WEIGHT_SENT) yield packed();
  }
  if (packer.weight > 0) yield packed();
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
      yield unpackBatch(step.batch);
    }
  }
  return reading;
}
