import { createHash } from 'node:crypto';
import { Outdated } from '../../../../importers/read/values.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { TakenName } from './log-names.ts';
import { LogReading, type Part } from './log-reading.ts';
import type { Sink } from './sink.ts';
import { type Tail, Truncated } from './tail.ts';

/**
 * What a file holds between one rotation and the next. It keeps the workspace as an import of the
 * complete lines would leave it: when later lines change how earlier ones are read, they are replaced.
 */
export class FollowedLog {
  readonly tail: Tail;
  readonly #path: string;
  readonly #sink: Sink;
  #name: TakenName | undefined;
  /** Kept between looks only to save reading from the start. */
  #reading: LogReading | undefined;
  #stored = { offset: 0, digest: '', records: 0, rejected: 0 };
  #content = { bytes: 0, hash: createHash('sha256') };
  /** The same bytes would be refused again. */
  #refused: { end: number; error: UserError } | undefined;

  constructor(tail: Tail, path: string, sink: Sink) {
    this.tail = tail;
    this.#path = path;
    this.#sink = sink;
  }

  /** Stores the lines that have been completed. Returns whether there were any. */
  async catchUp(ended: boolean, signal: AbortSignal): Promise<boolean> {
    const { tail } = this;
    const before = tail.end;
    await tail.advance(ended);
    if (tail.end === 0 || (tail.end === this.#stored.offset && !ended)) return false;
    if (this.#refused?.end === tail.end) throw this.#refused.error;
    try {
      await this.#readOn(ended, signal).catch((error: unknown) => {
        if (!(error instanceof Outdated)) throw error;
        return this.#readOn(ended, signal);
      });
    } catch (error) {
      // Only blank lines or a header so far.
      if (!(error instanceof UserError && error.reason.key === 'reading.empty')) throw error;
    }
    return tail.end > before;
  }

  /** Frees the memory of a log that is unlikely to grow. */
  rest(): void {
    this.#reading = undefined;
  }

  close(): void {
    this.#name?.release();
  }

  async #readOn(ended: boolean, signal: AbortSignal): Promise<void> {
    const { tail } = this;
    const name = (this.#name ??= await this.#sink.nameLog(tail, this.#path));
    const reading = this.#reading ?? (await this.#readAgain(name, signal));
    // One that fails is not kept: it has gone past what was stored.
    this.#reading = undefined;
    let part: Part;
    do {
      if (signal.aborted) return;
      const fromStart = reading.offset === tail.start;
      part = await reading.next(tail.end, ended).catch((error: unknown) => {
        if (error instanceof UserError && error.reason.key !== 'reading.empty')
          this.#refused = { end: tail.end, error };
        throw error;
      });
      await this.#store(part, reading, name, fromStart, signal);
    } while (reading.offset < tail.end);
    if (!part.tentative) this.#reading = reading;
  }

  /** A reading that stands after what is stored if it agrees with that, and else at the start. */
  async #readAgain({ naming }: TakenName, signal: AbortSignal): Promise<LogReading> {
    const { offset, digest } = this.#stored;
    const reading = new LogReading(this.tail, naming, this.#sink);
    while (reading.offset < offset && !signal.aborted) await reading.next(offset);
    return reading.digest === digest ? reading : new LogReading(this.tail, naming, this.#sink);
  }

  async #store(
    { records, rejected, reading: settled }: Part,
    { offset, digest }: LogReading,
    { naming, earlier }: TakenName,
    fromStart: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const { tail } = this;
    const hash = this.#content.hash.copy();
    const bytes = Math.max(offset, this.#content.bytes);
    for await (const chunk of tail.chunks(this.#content.bytes, bytes)) hash.update(chunk);
    if (!(await tail.isIntact())) throw new Truncated();

    const followed = { ...naming, sha256: hash.copy().digest('hex') };
    const log = { key: this, followed, earlier, replaces: fromStart ? this.#stored : undefined };
    const arrival = { ...settled, records, rejected, name: tail.name, bytes, log };
    await this.#sink.commit([arrival], signal);

    const kept = fromStart ? { records: 0, rejected: 0 } : this.#stored;
    this.#content = { bytes, hash };
    this.#stored = {
      offset,
      digest,
      records: kept.records + records.length,
      rejected: kept.rejected + rejected.length,
    };
  }
}
