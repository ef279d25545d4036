import zlib from 'node:zlib';
import {
  type Compressors,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type RowGroup,
} from 'hyparquet';
import { hasTooManyValues } from '../../../shared/base/count-values.ts';
import { excerptOf, isTooDeep, type JsonObject } from '../../../shared/base/json.ts';
import {
  MEGABYTE,
  MOST_LEVELS,
  RECORD_BYTES,
  RECORD_MEGABYTES,
} from '../../../shared/base/limits.ts';
import { message, UserError } from '../../../shared/i18n/message.ts';
import { checkGrowth } from '../bytes/growth.ts';
import { bytesAt, orUserError } from '../bytes/ranges.ts';
import { columnsOf, typedRecordOf } from '../csv/cells.ts';
import type { ByteRanges } from '../source.ts';
import { tooManyValues } from '../json/parse.ts';
import { EXCERPT_LENGTH } from '../json/scanner.ts';
import { loneValue, type Scanned, type ValuePass } from '../values.ts';
import { cellReader, PARSERS } from './parquet-cells.ts';

/** A row group is unpacked whole. */
const GROUP_BYTES = 1024 * MEGABYTE;
const GROUP_VALUES = 100_000_000;
const BATCH_CHARACTERS = 256 * 1024;

type Unpack = (bytes: Uint8Array, options: { maxOutputLength: number }) => Uint8Array;
const bounded = (unpack: Unpack | undefined) =>
  unpack &&
  ((bytes: Uint8Array, length: number) => unpack(bytes, { maxOutputLength: length || 1 }));

/** The library has Snappy itself. Node has zstd from 22.15. */
const COMPRESSORS: Compressors = {
  GZIP: bounded(zlib.gunzipSync),
  ZSTD: bounded(zlib.zstdDecompressSync),
  BROTLI: bounded(zlib.brotliDecompressSync),
};

function checkGroup(file: string, row: number, { columns }: RowGroup): void {
  let [bytes, values] = [0, 0];
  for (const { meta_data: column, crypto_metadata: key } of columns) {
    if (key) throw new UserError('containers.parquet-encrypted', { file });
    if (!column) throw new UserError('containers.parquet-cut-off', { file });
    const { codec } = column;
    if (codec !== 'UNCOMPRESSED' && codec !== 'SNAPPY' && !COMPRESSORS[codec])
      throw new UserError('containers.parquet-codec', { file, codec: String(codec) });
    bytes += Number(column.total_uncompressed_size);
    values += Number(column.num_values);
  }
  if (bytes > GROUP_BYTES || values > GROUP_VALUES)
    throw new UserError('containers.parquet-group-too-large', { file, row });
}

/** A row past the limits of a JSON record is skipped, as that would be. */
function scannedRow(value: JsonObject, text: string, index: number): Scanned {
  const line = index + 1;
  const reason =
    (text.length > RECORD_BYTES && message('reading.too-large', { megabytes: RECORD_MEGABYTES })) ||
    (hasTooManyValues(text) && tooManyValues()) ||
    (isTooDeep(value) && message('reading.too-deep', { levels: MOST_LEVELS }));
  if (reason) return { line, reason, excerpt: excerptOf(text, EXCERPT_LENGTH) };
  return loneValue(value, line, index, text);
}

async function readFooter(ranges: ByteRanges) {
  const { size } = ranges;
  const file = {
    byteLength: size,
    slice: async (start: number, end = size) =>
      new Uint8Array(await bytesAt(ranges, start, end)).buffer,
  };
  const metadata = await parquetMetadataAsync(file);
  const rows = metadata.row_groups.reduce((sum, { num_rows }) => sum + num_rows, 0n);
  if (rows < metadata.num_rows) throw new Error('Row groups are missing.');
  const { children } = parquetSchema(metadata);
  const names = children.map(({ element }) => element.name);
  return { file, metadata, names, columns: columnsOf(names), readers: children.map(cellReader) };
}

/** Each pass gives the rows as JSON objects, a row group at a time. A row's number is its line. */
export async function openParquet(name: string, ranges: ByteRanges): Promise<() => ValuePass> {
  const damagedAt = (row: number) => (detail: string) =>
    new UserError('containers.parquet-damaged', { file: name, row, detail });
  const cutOff = () => new UserError('containers.parquet-cut-off', { file: name });
  const { file, metadata, names, columns, readers } = await orUserError(readFooter(ranges), cutOff);
  const options = { file, metadata, compressors: COMPRESSORS, parsers: PARSERS, utf8: false };

  async function* batches(): AsyncGenerator<Scanned[]> {
    let [index, unpacked] = [0, 0];
    for (const group of metadata.row_groups) {
      checkGroup(name, index + 1, group);
      const range = { rowStart: index, rowEnd: index + Number(group.num_rows) };
      const reading = parquetReadObjects({ ...options, ...range });
      const batch: Scanned[] = [];
      let batchStart = unpacked;
      for (const row of await orUserError(reading, damagedAt(index + 1))) {
        const cells = readers.map((read, at) => read(row[names[at]!]));
        const value = typedRecordOf(columns, cells);
        const text = JSON.stringify(value);
        batch.push(scannedRow(value, text, index++));
        checkGrowth(name, ranges.size, (unpacked += text.length));
        if (unpacked - batchStart < BATCH_CHARACTERS) continue;
        batchStart = unpacked;
        yield batch.splice(0);
      }
      if (batch.length > 0) yield batch;
    }
  }
  return () => ({ batches });
}
