import type { ByteSource, SourceReading, SplitBatch } from '../../../../importers/read/source.ts';
import { type Sample, sampleOf } from '../../../../importers/sources/mapping/read-start.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { plainSpelling } from '../../../../shared/model/events/keys.ts';
import { valueAt } from '../../../../shared/model/events/record-keys.ts';
import type { ReadOptions } from '../../../../shared/model/imports/options.ts';
import type { SavedMapping } from '../../store/annotation-store.ts';
import type { Store } from '../../store/store.ts';

/** Optional keys come and go from file to file, so shapes need only be much alike. */
const LEAST_LIKENESS = 0.7;

function columnsOf({ records }: Sample): Set<string> {
  return new Set(records.flatMap(Object.keys).map(plainSpelling));
}

function closest(saved: SavedMapping[], sample: Sample): SavedMapping | undefined {
  const own = columnsOf(sample);
  let [best, most]: [SavedMapping | undefined, number] = [undefined, LEAST_LIKENESS];
  for (const mapping of saved) {
    const shared = mapping.columns.filter((column) => own.has(column)).length;
    const likeness = shared / (own.size + mapping.columns.length - shared);
    if (mapping.format === sample.format && likeness >= most) [best, most] = [mapping, likeness];
  }
  return best;
}

export function savedOptions(saved: SavedMapping[], sample: Sample): ReadOptions | undefined {
  return closest(saved, sample)?.options;
}

function isForShape({ format, columns }: SavedMapping, sample: Sample): boolean {
  const own = columnsOf(sample);
  return (
    format === sample.format &&
    columns.length === own.size &&
    columns.every((column) => own.has(column))
  );
}

function findsItsColumns({ options }: SavedMapping, { records }: Sample): boolean {
  return Object.values(options.map ?? {}).every((path) =>
    records.some((record) => valueAt(record, path) !== undefined),
  );
}

/**
 * Options replace only those of this very shape, because files of a similar one
 * still need theirs. Null forgets the mapping that applies, unless it was made for other columns.
 */
export function withMapping(saved: SavedMapping[], sample: Sample, options: ReadOptions | null) {
  const near = closest(saved, sample);
  const goes = near && (isForShape(near, sample) || (!options && findsItsColumns(near, sample)));
  const kept = saved.filter((mapping) => !goes || mapping !== near);
  if (options) kept.push({ format: sample.format, columns: [...columnsOf(sample)], options });
  return kept;
}

/** Splits with the options saved for the source’s shape, unless a map is given. Given options win. */
export async function* splitAsSaved<Batch extends Pick<SplitBatch, 'pause'>>(
  store: Store,
  source: ByteSource,
  given: ReadOptions,
  split: (source: ByteSource, options: ReadOptions) => AsyncGenerator<Batch, SourceReading>,
): AsyncGenerator<Batch, SourceReading> {
  const mappings = given.map ? [] : await store.annotations.mappings();
  // Splitting meets the same failure, and reports it in full.
  const sample =
    mappings.length > 0 && (await sampleOf(source, given.encoding).catch(() => undefined));
  const saved = sample ? savedOptions(mappings, sample) : undefined;
  const batches = split(source, { ...saved, ...given });
  if (!saved) return yield* batches;
  const applied = message('files.mapping-applied');
  let reading!: SourceReading;
  async function* keepingReading() {
    reading = yield* batches;
  }
  for await (const batch of keepingReading()) {
    batch.pause?.reading.warnings.unshift(applied);
    yield batch;
  }
  reading.warnings.unshift(applied);
  return reading;
}
