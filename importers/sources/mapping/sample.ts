import type { JsonObject } from '../../../shared/base/json.ts';
import { Refusal } from '../../../shared/i18n/message.ts';
import { detectFormat } from '../../formats/registry.ts';
import type { ByteSource } from '../../read/importer.ts';
import { openValues } from '../open-values.ts';
import { DETECTED_FROM, readHead } from '../split-source.ts';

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
  if (records.length === 0) throw new Refusal('reading.empty', { file: source.name });
  return { format: (opened.format ?? detectFormat(records.slice(0, DETECTED_FROM))).name, records };
}
