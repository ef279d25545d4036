import type { ByteSource } from '../importer.ts';

const HEAD_BYTES = 64 * 1024;

/** The first bytes of a source, or all of a shorter one. */
export async function headOf(source: ByteSource, most = HEAD_BYTES): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source.open()) {
    chunks.push(chunk);
    if ((length += chunk.length) >= most) break;
  }
  return Buffer.concat(chunks, Math.min(length, most));
}
