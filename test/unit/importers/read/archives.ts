import { readFileSync } from 'node:fs';
import { crc32, deflateRawSync, zstdCompressSync } from 'node:zlib';

/** Invented rows, as pyarrow, DuckDB, openpyxl and Info-ZIP wrote them. */
export const containerCase = (name) =>
  readFileSync(new URL(`../../../cases/containers/${name}`, import.meta.url));

export const [STORED, DEFLATE, ZSTD] = [0, 8, 93];
const PACK = { [DEFLATE]: deflateRawSync, [ZSTD]: zstdCompressSync };

/** Little-endian numbers, each given as [its length in bytes, its value]. */
const fields = (...pairs) =>
  Buffer.concat(
    pairs.map(([length, value]) => {
      const bytes = Buffer.alloc(length);
      bytes.writeUIntLE(value, 0, length);
      return bytes;
    }),
  );

/** A zip of [path, content, options]. The options can make an entry's header untrue. */
export function zipOf(...entries) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content, options = {}] of entries) {
    const [name, plain] = [Buffer.from(path), Buffer.from(content)];
    const { method = DEFLATE, size = plain.length, crc = crc32(plain) } = options;
    const packed = options.packed ?? PACK[method]?.(plain) ?? plain;
    const sizes = fields([4, crc], [4, packed.length], [4, size], [2, name.length], [2, 0]);
    const header = Buffer.concat([fields([2, 20], [2, 0], [2, method], [4, 0]), sizes]);
    const body = Buffer.concat([fields([4, 0x04034b50]), header, name, packed]);
    const place = fields([6, 0], [4, 0], [4, offset]);
    directory.push(Buffer.concat([fields([4, 0x02014b50], [2, 20]), header, place, name]));
    bodies.push(body);
    offset += body.length;
  }
  const [listing, count] = [Buffer.concat(directory), [2, entries.length]];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, listing, end]);
}
