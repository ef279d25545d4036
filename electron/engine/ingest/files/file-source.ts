import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import type { ByteRanges, ByteSource } from '../../../../importers/read/source.ts';
import type { ZipEntry } from '../../../../importers/read/zip/directory.ts';
import { entrySource } from '../../../../importers/read/zip/entry-source.ts';
import { stopIfCancelled } from '../../system/errors.ts';

export interface FileLocation {
  path: string;
  /** As reports show it: from the granted file or folder down. */
  name: string;
  /** A log may still be growing, so only this much of it is hashed and read. */
  bytes: number;
  /** Where `path` is an archive that holds the file. */
  inZip?: { entry: ZipEntry; archiveBytes: number };
  metadata?: FileLocation;
}

const CHUNK_BYTES = 2 ** 18;

/** For a file of one chunk, setting up a stream takes several times as long as reading it. */
function readAtOnce(path: string, start: number, end: number): Buffer[] {
  const chunk = Buffer.allocUnsafeSlow(end - start);
  const file = openSync(path, 'r');
  try {
    let [filled, read] = [0, 0];
    do filled += read = readSync(file, chunk, filled, chunk.length - filled, start + filled);
    while (read > 0 && filled < chunk.length);
    return filled > 0 ? [chunk.subarray(0, filled)] : [];
  } finally {
    closeSync(file);
  }
}

function rangesAt(path: string, size: number, signal: AbortSignal): ByteRanges {
  return {
    size,
    async *read(start, end) {
      if (end <= start) return;
      const chunks =
        size <= CHUNK_BYTES
          ? readAtOnce(path, start, end)
          : createReadStream(path, { start, end: end - 1, highWaterMark: CHUNK_BYTES });
      for await (const chunk of chunks) {
        stopIfCancelled(signal);
        yield chunk as Buffer;
      }
    },
  };
}

/** `onBytes` is told how much the latest pass has read. */
export function sourceOf(
  { path, name, bytes, inZip, metadata }: FileLocation,
  signal: AbortSignal,
  onBytes?: (read: number) => void,
): ByteSource {
  const onDisk = rangesAt(path, inZip?.archiveBytes ?? bytes, signal);
  const entry = inZip && entrySource(name, onDisk, inZip.entry);
  const ranges = entry ? entry.ranges : onDisk;
  let read = 0;
  async function* counted(chunks: AsyncIterable<Uint8Array>) {
    for await (const chunk of chunks) {
      onBytes?.(Math.min((read += chunk.length), bytes));
      yield chunk;
    }
  }
  return {
    name,
    metadata: metadata && sourceOf(metadata, signal),
    open() {
      read = 0;
      return counted(entry?.open() ?? onDisk.read(0, bytes));
    },
    ranges: ranges && { size: bytes, read: (start, end) => counted(ranges.read(start, end)) },
  };
}
