import { isAscii } from 'node:buffer';
import { type Message, message, UserError } from '../../../shared/i18n/message.ts';
import { withoutLeadingZeros } from '../bytes/leading-zeros.ts';
import type { ByteSource } from '../source.ts';
import { PAUSE } from '../values.ts';

/** By the detector's names. With Windows-1250 or 1255 among them, it takes short French for those. */
const CANDIDATES = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr'],
  ...['cp1251', 'cp1252', 'cp1253', 'cp1256', 'koi8-r'],
];

export interface Detected {
  /** As `TextDecoder` names it. */
  encoding: string;
  /** A byte order mark declares it, so it is no guess. */
  isMarked: boolean;
}

/** Undefined if the bytes are not text. */
async function detectEncoding(sample: Uint8Array): Promise<Detected | undefined> {
  // Its models take a while to load, and ASCII never needs them.
  const { detect } = await import('jschardet');
  const { encoding } = detect(sample, { detectEncodings: CANDIDATES });
  if (encoding === 'UTF-8-SIG') return { encoding: 'utf-8', isMarked: true };
  if (encoding === 'UTF-16')
    return { encoding: sample[0] === 0xfe ? 'utf-16be' : 'utf-16le', isMarked: true };
  return encoding ? { encoding: encoding.replace('16-', '16'), isMarked: false } : undefined;
}

/** At two bytes a character, larger pieces would be allocated outside V8’s young heap, which is slower. */
const PIECE_BYTES = 48 * 1024;

/** Pieces of one size, so that nothing depends on how the bytes happened to arrive. Undefined is a pause. */
async function* evenPieces(source: ByteSource): AsyncGenerator<Buffer | undefined> {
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

/** The detector is shown the first bytes that are not plain ASCII, and the line that leads to them. */
const SAMPLE = { before: 256, after: 4096 };

/** As UTF-16 and binary files do. */
const opensWithControls = (bytes: Buffer) => bytes.subarray(0, 16).some((byte) => byte < 9);

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new UserError('reading.unknown-encoding', { encoding });
  }
}

/** A source as text with `\n` line ends. ASCII passes through until a byte shows the encoding. */
export class SourceText {
  private readonly source: ByteSource;
  private decoder: TextDecoder | undefined;
  private guessed = false;
  private damaged = false;

  constructor(source: ByteSource, encoding?: string) {
    this.source = source;
    if (encoding !== undefined) this.decoder = decoderFor(encoding);
  }

  /** Undefined while all is ASCII or UTF-8. */
  get encoding(): string | undefined {
    return this.decoder?.encoding === 'utf-8' ? undefined : this.decoder?.encoding;
  }

  warnings(): Message[] {
    const encoding = this.encoding ?? 'utf-8';
    if (this.damaged) return [message('reading.encoding-damaged', { encoding })];
    return this.guessed && this.encoding ? [message('reading.encoding-guessed', { encoding })] : [];
  }

  /** An empty piece is a pause. */
  async *pieces(): AsyncGenerator<string> {
    let afterReturn = false;
    for await (const piece of this.decoded()) {
      if (piece === undefined) yield '';
      if (!piece) continue;
      const text: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
      afterReturn = piece.endsWith('\r');
      if (text === '') continue;
      this.damaged ||= text.includes('\uFFFD');
      yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    }
  }

  private async *decoded(): AsyncGenerator<string | undefined> {
    const { name, follow } = this.source;
    const source = follow ? { name, open: follow } : this.source;
    let [isStart, mayBeBinary] = [true, false];
    // The first piece that is not plain waits for the next, since its sample may lie at its very end.
    let buffered: Buffer | undefined;
    for await (let bytes of evenPieces(withoutLeadingZeros(source))) {
      if (bytes && isStart) {
        // An odd zero is the last of those that a truncation left, unless it is half of a UTF-16 character.
        if (bytes[0] === 0 && bytes[2] !== 0) bytes = bytes.subarray(1);
        [isStart, mayBeBinary] = [false, opensWithControls(bytes)];
      }
      if (buffered) {
        yield await this.detectAndDecode(
          bytes ? Buffer.concat([buffered, bytes]) : buffered,
          mayBeBinary,
        );
        buffered = undefined;
      } else if (bytes && this.decoder) yield this.decoder.decode(bytes, { stream: true });
      else if (bytes && isAscii(bytes) && !mayBeBinary) yield bytes.toString('latin1');
      else buffered = bytes;
      if (!bytes) yield undefined;
    }
    if (buffered) yield await this.detectAndDecode(buffered, mayBeBinary);
    yield this.decoder?.decode() ?? '';
  }

  private async detectAndDecode(bytes: Buffer, mayBeBinary: boolean): Promise<string> {
    const first = mayBeBinary ? 0 : bytes.findIndex((byte) => byte > 0x7f);
    const found = await detectEncoding(
      bytes.subarray(Math.max(0, first - SAMPLE.before), first + SAMPLE.after),
    );
    // The detector takes any text that opens with “BM” for a picture.
    if (!found && mayBeBinary) throw new UserError('reading.binary', { file: this.source.name });
    this.guessed = !found?.isMarked;
    this.decoder = decoderFor(found?.encoding ?? 'utf-8');
    return this.decoder.decode(bytes, { stream: true });
  }
}
