import type { ByteSource } from '../importer.ts';
import { PAUSE } from '../values.ts';

/** Larger pieces would be allocated outside V8’s young heap, which is slower. */
const PIECE_BYTES = 64 * 1024;

/** Pieces of one size, so that nothing depends on how the bytes happened to arrive. Undefined is a pause. */
export async function* evenPieces(source: ByteSource): AsyncGenerator<Buffer | undefined> {
  let piece = Buffer.allocUnsafe(PIECE_BYTES);
  let filled = 0;
  for await (const chunk of source.open()) {
    if (chunk === PAUSE) {
      if (filled > 0) yield Buffer.from(piece.subarray(0, filled));
      filled = 0;
      yield undefined;
    }
    for (let at = 0; at < chunk.length;) {
      const part = chunk.subarray(at, at + PIECE_BYTES - filled);
      piece.set(part, filled);
      at += part.length;
      filled += part.length;
      if (filled < PIECE_BYTES) continue;
      yield piece;
      piece = Buffer.allocUnsafe(PIECE_BYTES);
      filled = 0;
    }
  }
  if (filled > 0) yield piece.subarray(0, filled);
}
