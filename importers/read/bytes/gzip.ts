import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { type Message, message, UserError } from '../../../shared/i18n/message.ts';
import type { ByteSource } from '../source.ts';
import { checkGrowth } from './growth.ts';

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b && head[2] === 8;
}

/** What a gzip file holds. One that is cut off gives what it has, with a warning. */
export class Gunzipped implements ByteSource {
  readonly name: string;
  private readonly packed: ByteSource;
  private readonly alwaysAllowed: number | undefined;
  private cutOff = false;

  constructor(packed: ByteSource, alwaysAllowed?: number) {
    this.name = packed.name;
    this.packed = packed;
    this.alwaysAllowed = alwaysAllowed;
  }

  async *open(): AsyncGenerator<Uint8Array> {
    const file = this.name;
    const gunzip = createGunzip({ chunkSize: 64 * 1024 });
    // A failure on either side reaches the loop below.
    pipeline(this.packed.open(), gunzip, () => undefined);
    let unpacked = 0;
    try {
      for await (const chunk of gunzip as AsyncIterable<Buffer>) {
        unpacked += chunk.length;
        checkGrowth(file, gunzip.bytesWritten, unpacked, this.alwaysAllowed);
        yield chunk;
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'Z_BUF_ERROR' && unpacked > 0) this.cutOff = true;
      else throw code?.startsWith('Z_') ? new UserError('files.gzip-damaged', { file }) : error;
    }
  }

  warnings(): Message[] {
    return this.cutOff ? [message('files.gzip-cut-off')] : [];
  }
}
