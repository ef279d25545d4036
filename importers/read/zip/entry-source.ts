import { pipeline, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import { UserError } from '../../../shared/i18n/message.ts';
import { isDamage } from '../bytes/ranges.ts';
import type { ByteRanges, ByteSource } from '../source.ts';
import type { ZipEntry } from './directory.ts';

const STORED = 0;
/** By the number of the method. Node has zstd from 22.15. */
const UNPACKERS: Record<number, ((options: object) => Transform & zlib.Zlib) | undefined> = {
  8: zlib.createInflateRaw,
  93: zlib.createZstdDecompress,
};

function packedRanges(archive: ByteRanges, entry: ZipEntry): ByteRanges {
  return {
    size: entry.packedBytes,
    read: (start, end) => archive.read(entry.start + start, entry.start + end),
  };
}

async function* unpack(file: string, packed: ByteRanges, entry: ZipEntry) {
  if (entry.encrypted) throw new UserError('containers.zip-encrypted', { file });
  if (entry.method === STORED) return yield* packed.read(0, packed.size);
  const create = UNPACKERS[entry.method];
  if (!create) throw new UserError('containers.zip-method', { file, method: entry.method });
  // Zstd may come in several frames, and a stream ends with its first.
  for (let at = 0, left = entry.bytes; left > 0 && at < packed.size;) {
    const stream = create({ chunkSize: 64 * 1024 });
    // A failure on either side reaches the loop below.
    pipeline(packed.read(at, packed.size), stream, () => undefined);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      left -= chunk.length;
      yield chunk;
    }
    at += stream.bytesWritten || packed.size;
  }
}

/** An entry's content, unpacked as it is read and checked against its size and checksum. */
export function entrySource(name: string, archive: ByteRanges, entry: ZipEntry): ByteSource {
  const packed = packedRanges(archive, entry);
  const damaged = () => new UserError('containers.zip-damaged', { file: name });
  return {
    name,
    ranges: entry.method === STORED && !entry.encrypted ? packed : undefined,
    async *open() {
      let [bytes, crc32] = [0, 0];
      try {
        for await (const chunk of unpack(name, packed, entry)) {
          if ((bytes += chunk.length) > entry.bytes) throw damaged();
          crc32 = zlib.crc32(chunk, crc32);
          yield chunk;
        }
      } catch (error) {
        throw isDamage(error) ? damaged() : error;
      }
      if (bytes !== entry.bytes || crc32 !== entry.crc32) throw damaged();
    },
  };
}
