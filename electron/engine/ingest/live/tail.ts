import type { FileHandle } from 'node:fs/promises';
import { leadingZeros } from '../../../../importers/read/bytes/leading-zeros.ts';
import { RECORD_BYTES, RECORD_MEGABYTES } from '../../../../shared/base/limits.ts';
import { UserError } from '../../../../shared/i18n/message.ts';

const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const READ_BYTES = 2 ** 20;
const SEARCH_BYTES = 2 ** 16;
const MARK_BYTES = 1024;

/** The file lost bytes while they were being read. */
export class Truncated extends Error {}

/** The complete lines of an open file. It stays with the file when that is renamed or deleted. */
export class Tail {
  readonly name: string;
  file: FileHandle;
  /** After the zeros that a truncation has left. */
  start = 0;
  /** After the last complete line. */
  end = 0;
  /** The bytes before `end`. A file that no longer has them there was truncated, even if it regrew. */
  #mark: Buffer = Buffer.alloc(0);

  constructor(file: FileHandle, name: string) {
    this.file = file;
    this.name = name;
  }

  async isIntact(file = this.file): Promise<boolean> {
    const mark = this.#mark;
    return (await bytesAt(file, this.end - mark.length, this.end)).equals(mark);
  }

  /** Moves `end` on. With `ended`, nobody will finish the last line, so it counts as it is. */
  async advance(ended: boolean): Promise<void> {
    const { size } = await this.file.stat();
    const start = this.end > 0 ? this.start : await this.#findStart(size);
    const from = Math.max(start, this.end);
    const end = ended ? size : await this.#lineEnd(from, size);
    if (end <= from) return this.#checkUnfinished(from, size);
    const mark = await bytesAt(this.file, Math.max(start, end - MARK_BYTES), end);
    // Asked last, so that the new mark and the old are of the same content.
    if (mark.length === 0 || !(await this.isIntact())) throw new Truncated();
    [this.start, this.end, this.#mark] = [start, end, mark];
  }

  async *chunks(from: number, to: number): AsyncGenerator<Buffer> {
    for (let at = from; at < to; at += READ_BYTES) {
      const end = Math.min(to, at + READ_BYTES);
      const chunk = await bytesAt(this.file, at, end);
      if (chunk.length < end - at) throw new Truncated();
      yield chunk;
    }
  }

  /** Whole lines, about a megabyte of them at most. */
  async lines(from: number, to: number): Promise<Buffer> {
    const chunks = [];
    for await (const chunk of this.chunks(from, to)) {
      const whole = chunk.length === READ_BYTES ? chunk.lastIndexOf(NEWLINE) + 1 : 0;
      chunks.push(whole > 0 ? chunk.subarray(0, whole) : chunk);
      if (whole > 0) break;
    }
    return Buffer.concat(chunks);
  }

  async #findStart(size: number): Promise<number> {
    let start = 0;
    for await (const chunk of this.chunks(0, size)) {
      const zeros = leadingZeros(chunk);
      start += zeros;
      if (zeros < chunk.length) break;
    }
    if (!hasLines(await bytesAt(this.file, start, start + 64)))
      throw new UserError('live.not-lines', { path: this.name });
    return start;
  }

  async #lineEnd(from: number, size: number): Promise<number> {
    for (let to = size; to > from; to -= SEARCH_BYTES) {
      const at = Math.max(from, to - SEARCH_BYTES);
      const found = (await bytesAt(this.file, at, to)).lastIndexOf(NEWLINE);
      if (found >= 0) return at + found + 1;
    }
    return from;
  }

  async #checkUnfinished(from: number, size: number): Promise<void> {
    const path = this.name;
    // The last byte may be the first half of CR LF.
    const first =
      this.end === 0 && (await bytesAt(this.file, from, Math.min(size - 1, from + READ_BYTES)));
    if (first && first.includes(CARRIAGE_RETURN))
      throw new UserError('live.no-line-feeds', { path });
    if (size - from <= RECORD_BYTES) return;
    let line = 1;
    for await (const chunk of this.chunks(this.start, this.end))
      for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) line++;
    throw new UserError('live.line-too-long', { path, line, megabytes: RECORD_MEGABYTES });
  }
}

async function bytesAt(file: FileHandle, from: number, to: number): Promise<Buffer> {
  const buffer = Buffer.allocUnsafe(Math.max(0, to - from));
  return buffer.subarray(0, (await file.read(buffer, 0, buffer.length, from)).bytesRead);
}

/** Gzip, protobuf and UTF-16 all have a zero, a control byte or their mark among the first bytes. */
function hasLines(start: Buffer): boolean {
  return !start.some((byte) => byte < 9) && !(start[0] === 0x1f && start[1] === 0x8b);
}
