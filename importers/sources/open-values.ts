import type { Message } from '../../shared/i18n/message.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import type { Format } from '../common/format.ts';
import { DOCUMENT_SHAPES, formatClaiming } from '../formats/registry.ts';
import { Gunzipped, isGzip } from '../read/bytes/gzip.ts';
import { headOf } from '../read/bytes/ranges.ts';
import { CsvValues } from '../read/csv/csv-values.ts';
import { sniffDialect } from '../read/csv/dialect.ts';
import type { ByteSource } from '../read/source.ts';
import { SourceText } from '../read/text/decode.ts';
import type { ValuePass } from '../read/values.ts';
import { eventStreamValues, isEventStream } from './event-stream.ts';
import { SourceValues } from './json-values.ts';
import { limited, openContainer } from './open-container.ts';

/** Enough for a header and some rows, even with a prompt in each. */
export const SNIFFED_CHARACTERS = 256 * 1024;

/** A source as JSON objects, whatever it is packed or written in. */
export interface OpenedSource {
  /** The format that claimed the bytes, if one did. */
  format?: Format;
  /** Starts from the beginning each time. With `follow`, it goes on as the source grows. */
  pass(follow?: ByteSource['follow']): ValuePass;
  warnings(): Message[];
}

async function startOf(text: SourceText): Promise<string> {
  let start = '';
  for await (const piece of text.pieces()) {
    if ((start += piece).length >= SNIFFED_CHARACTERS) break;
  }
  return start.slice(0, SNIFFED_CHARACTERS);
}

export async function openValues(packed: ByteSource, options: ReadOptions): Promise<OpenedSource> {
  const packedHead = await headOf(packed);
  const gunzipped = isGzip(packedHead) ? new Gunzipped(packed) : undefined;
  const source = gunzipped ?? packed;
  const head = gunzipped ? await headOf(gunzipped) : packedHead;
  const warnings = () => gunzipped?.warnings() ?? [];

  const container = await openContainer(source, head);
  if (container) return { ...limited(container, packed.mostRecords), warnings };
  const format = formatClaiming(head);
  const binary = format?.binary;
  if (binary) return { format, warnings, pass: () => ({ batches: () => binary.read(source) }) };
  const { encoding } = options;
  const soFar = { name: source.name, open: () => source.open() };
  const start = await startOf(new SourceText(soFar, encoding));
  const dialect = sniffDialect(start);
  return {
    warnings,
    pass(follow) {
      const read = { ...soFar, follow };
      if (isEventStream(start)) return eventStreamValues(read, encoding);
      return dialect
        ? new CsvValues(read, dialect, encoding)
        : new SourceValues(read, DOCUMENT_SHAPES, encoding);
    },
  };
}
