import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';
import { UserError } from '../../../shared/i18n/message.ts';
import { checkGrowth } from '../bytes/growth.ts';
import { bytesAt, orUserError } from '../bytes/ranges.ts';
import type { ByteRanges } from '../source.ts';

const BLOCK_BYTES = 64 * 1024;
const UTF8_FLAG = 0x800;

/** A file in an archive, as plain data that can go to another thread. */
export interface ZipEntry {
  /** Its path in the archive, with `/` between folders. */
  path: string;
  /** Where its packed bytes begin. */
  start: number;
  packedBytes: number;
  bytes: number;
  method: number;
  crc32: number;
  encrypted: boolean;
}

/** The second mark opens an archive with no entries. */
export function isZip(head: Uint8Array): boolean {
  return ['504b0304', '504b0506'].includes(Buffer.from(head.subarray(0, 4)).toString('hex'));
}

/** The library asks for a few bytes at a time, so the latest block is kept. */
class BlockReader extends yauzl.RandomAccessReader {
  readonly #ranges: ByteRanges;
  #start = 0;
  #block: Buffer = Buffer.alloc(0);

  constructor(ranges: ByteRanges) {
    super();
    this.#ranges = ranges;
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    this.#from(position, length)
      .then((bytes) => done(null, bytes.copy(into, offset, 0, length)))
      .catch(done);
  }

  async #from(position: number, length: number): Promise<Buffer> {
    if (position < this.#start || position + length > this.#start + this.#block.length) {
      this.#block = await bytesAt(this.#ranges, position, position + Math.max(length, BLOCK_BYTES));
      this.#start = position;
    }
    return this.#block.subarray(position - this.#start);
  }
}

/** macOS writes names in UTF-8 without saying so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

async function readDirectory(ranges: ByteRanges): Promise<ZipEntry[]> {
  const zip = await yauzl.fromRandomAccessReaderPromise(new BlockReader(ranges), ranges.size, {
    autoClose: false,
    decodeStrings: false,
    validateEntrySizes: false,
  });
  // The whole directory first, since each entry's own header lies elsewhere.
  const listed: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) listed.push(entry);
  const entries: ZipEntry[] = [];
  for (const entry of listed) {
    const parts = nameOf(entry).split('/');
    if (parts.at(-1) === '') continue;
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    entries.push({
      path: parts.filter((part) => !/^\.{0,2}$/.test(part)).join('/'),
      start: fileDataStart,
      packedBytes: entry.compressedSize,
      bytes: entry.uncompressedSize,
      method: entry.compressionMethod,
      crc32: entry.crc32,
      encrypted: entry.isEncrypted(),
    });
  }
  return entries;
}

/** An archive's files, in the order in which they were written. */
export async function listEntries(file: string, ranges: ByteRanges): Promise<ZipEntry[]> {
  const cutOff = () => new UserError('containers.zip-cut-off', { file });
  const entries = await orUserError(readDirectory(ranges), cutOff);
  // No entry may unpack past its stated size, so these bound the whole.
  const unpacked = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  checkGrowth(file, ranges.size, unpacked);
  return entries;
}
