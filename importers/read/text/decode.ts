import { isAscii } from 'node:buffer';
import { type Message, message, Refusal } from '../../../shared/i18n/message.ts';
import { evenPieces } from '../bytes/even-pieces.ts';
import { withoutLeadingZeros } from '../bytes/leading-zeros.ts';
import type { ByteSource } from '../importer.ts';
import { detectEncoding } from './encoding.ts';

/** The detector is shown the first bytes that are not plain ASCII, and the line that leads to them. */
const SAMPLE = { before: 256, after: 4096 };

/** As UTF-16 and binary files do. */
const opensWithControls = (bytes: Buffer) => bytes.subarray(0, 16).some((byte) => byte < 9);

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Refusal('reading.unknown-encoding', { encoding });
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
    let held: Buffer | undefined;
    for await (let bytes of evenPieces(withoutLeadingZeros(source))) {
      if (bytes && isStart) {
        // An odd zero is the last of those that a truncation left, unless it is half of a UTF-16 character.
        if (bytes[0] === 0 && bytes[2] !== 0) bytes = bytes.subarray(1);
        [isStart, mayBeBinary] = [false, opensWithControls(bytes)];
      }
      if (held) {
        yield await this.detectAndDecode(bytes ? Buffer.concat([held, bytes]) : held, mayBeBinary);
        held = undefined;
      } else if (bytes && this.decoder) yield this.decoder.decode(bytes, { stream: true });
      else if (bytes && isAscii(bytes) && !mayBeBinary) yield bytes.toString('latin1');
      else held = bytes;
      if (!bytes) yield undefined;
    }
    if (held) yield await this.detectAndDecode(held, mayBeBinary);
    yield this.decoder?.decode() ?? '';
  }

  private async detectAndDecode(bytes: Buffer, mayBeBinary: boolean): Promise<string> {
    const first = mayBeBinary ? 0 : bytes.findIndex((byte) => byte > 0x7f);
    const found = await detectEncoding(
      bytes.subarray(Math.max(0, first - SAMPLE.before), first + SAMPLE.after),
    );
    // The detector takes any text that opens with “BM” for a picture.
    if (!found && mayBeBinary) throw new Refusal('reading.binary', { file: this.source.name });
    this.guessed = !found?.isMarked;
    this.decoder = decoderFor(found?.encoding ?? 'utf-8');
    return this.decoder.decode(bytes, { stream: true });
  }
}
