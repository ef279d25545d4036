import type { ByteSource } from '../source.ts';

const ZEROS = Buffer.alloc(64 * 1024);

/** Compares a block at a time, since there may be gigabytes of them. */
export function leadingZeros(bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length; at += ZEROS.length) {
    const block = bytes.subarray(at, at + ZEROS.length);
    if (ZEROS.compare(block, 0, block.length, 0, block.length) !== 0)
      return at + block.findIndex((byte) => byte !== 0);
  }
  return bytes.length;
}

/**
 * A program that writes with `>` keeps its offset when its log is truncated, and the gap reads as
 * zeros. They go in pairs: an odd one is left, as it may be half of a UTF-16 character.
 */
export function withoutLeadingZeros(source: ByteSource): ByteSource {
  return {
    name: source.name,
    async *open() {
      let passed: number | undefined = 0;
      for await (const chunk of source.open()) {
        if (passed === undefined) {
          yield chunk;
          continue;
        }
        const zeros = leadingZeros(chunk);
        passed += zeros;
        if (zeros === chunk.length) continue;
        if (passed % 2 === 1) yield new Uint8Array(1);
        passed = undefined;
        yield chunk.subarray(zeros);
      }
    },
  };
}
