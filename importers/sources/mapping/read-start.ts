import type { JsonObject } from '../../../shared/base/json.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { detectFormat } from '../../formats/registry.ts';
import { Gunzipped, isGzip } from '../../read/bytes/gzip.ts';
import { leadingZeros, withoutLeadingZeros } from '../../read/bytes/leading-zeros.ts';
import { headOf } from '../../read/bytes/ranges.ts';
import type { ByteSource } from '../../read/source.ts';
import { isContainer } from '../open-container.ts';
import { openValues } from '../open-values.ts';
import { memorySource, readAll, type WholeSource } from '../read-all.ts';
import { DETECTED_FROM, readHead } from '../split-source.ts';

/** The second is for a file whose first record is longer than the first. */
const LENGTHS = [1024 * 1024, 65 * 1024 * 1024];

const CONTAINER_RECORDS = 2000;

type SourceStart = WholeSource & { partial: boolean };

async function readContainerOpening(
  source: ByteSource,
  options: ReadOptions,
): Promise<SourceStart> {
  const batches = (await openValues(source, options)).pass().batches();
  const head = await readHead(batches, CONTAINER_RECORDS + 1);
  const partial = head.length > CONTAINER_RECORDS || !(await batches.next()).done;
  await batches.return(undefined);
  const mostRecords = Math.min(head.length, CONTAINER_RECORDS);
  return { ...(await readAll({ ...source, mostRecords }, options)), partial };
}

/** Reads the start of a source, quickly enough to follow a user’s choices. */
export async function readStart(packed: ByteSource, options: ReadOptions): Promise<SourceStart> {
  const whole = isGzip(await headOf(packed)) ? new Gunzipped(packed) : packed;
  if (isContainer(await headOf(whole))) return readContainerOpening(packed, options);
  // Up to three zeros may begin the length of a protobuf message.
  const source = leadingZeros(await headOf(whole)) > 3 ? withoutLeadingZeros(whole) : whole;
  for (let attempt = 0; ; attempt++) {
    const bytes = await headOf(source, LENGTHS[attempt]);
    const partial = bytes.length === LENGTHS[attempt];
    const read = await readAll(memorySource(source.name, bytes), options);
    if (!partial) return { ...read, partial };
    // The cut is ours, and so is what it breaks.
    read.rejections.pop();
    read.reading.warnings = read.reading.warnings.filter(
      ({ key }) => key !== 'reading.list-unclosed' && key !== 'reading.encoding-damaged',
    );
    if (read.tasks.size + read.rejections.length > 0 || attempt === LENGTHS.length - 1)
      return { ...read, partial };
  }
}

const SAMPLED = 200;

export interface Sample {
  format: string;
  records: JsonObject[];
}

/** The first records of a source, as they are written. */
export async function sampleOf(source: ByteSource, encoding?: string): Promise<Sample> {
  const opened = await openValues(source, { encoding });
  const batches = opened.pass().batches();
  const head = await readHead(batches, SAMPLED).finally(() => batches.return(undefined));
  const records = head.flatMap((item) => ('value' in item ? [item.value] : [])).slice(0, SAMPLED);
  if (records.length === 0) throw new UserError('reading.empty', { file: source.name });
  return { format: (opened.format ?? detectFormat(records.slice(0, DETECTED_FROM))).name, records };
}
