import type { Writable } from 'node:stream';
import { UserError } from '../../../shared/i18n/message.ts';
import { clearStatus } from './status.ts';
import { terminalSafe } from './text.ts';

const CHUNK_LENGTH = 64 * 1024;

type Items<Item> = Iterable<Item> | AsyncIterable<Item>;

/** Writes in chunks, each of which the reader must take before the next is made. */
export class Output {
  /** The reader has gone, as `head` does. That is no error, and further text is dropped. */
  closed = false;
  private waiting = '';
  private readonly stream: Writable;

  constructor(stream: Writable) {
    this.stream = stream;
    // Failures are handled where each write reports them.
    stream.on('error', () => {});
  }

  /** The caller answers for the text being inert. */
  async write(text: string): Promise<void> {
    this.waiting += text;
    if (this.waiting.length >= CHUNK_LENGTH) await this.flush();
  }

  line(text: string): Promise<void> {
    return this.write(`${terminalSafe(text)}\n`);
  }

  /** A JSON object whose lists are written as they come, an item to a line, in the order given. */
  async json(members: Record<string, unknown>): Promise<void> {
    let before = '{';
    for (const [key, value] of Object.entries(members)) {
      await this.write(`${before}${JSON.stringify(key)}: `);
      await (isList(value) ? this.list(value) : this.write(terminalSafe(JSON.stringify(value))));
      before = ',\n ';
    }
    await this.write('}\n');
  }

  private async list(items: Items<unknown>): Promise<void> {
    let before = '[';
    for await (const item of items) {
      await this.write(`${before}\n  ${terminalSafe(JSON.stringify(item))}`);
      before = ',';
    }
    await this.write(before === '[' ? '[]' : '\n ]');
  }

  async flush(): Promise<void> {
    const text = this.waiting;
    this.waiting = '';
    if (this.closed || !text) return;
    clearStatus();
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      this.stream.write(text, resolve),
    );
    if (!error) return;
    this.closed = true;
    if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') {
      throw new UserError('cli.output-failed', { detail: error.message });
    }
  }
}

function isList(value: unknown): value is Items<unknown> {
  return Array.isArray(value) || Symbol.asyncIterator in Object(value);
}
