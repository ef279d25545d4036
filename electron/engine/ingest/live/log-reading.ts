import { createHash } from 'node:crypto';
import type { Naming, Pause, Split, SplitBatch } from '../../../../importers/read/source.ts';
import { PAUSE } from '../../../../importers/read/values.ts';
import type { Sink } from './sink.ts';
import type { Tail } from './tail.ts';

export type Part = Pick<SplitBatch, 'records' | 'rejected'> & Pause;

/** An import's reading of a log, from its start, that stops at the end of a line and goes on later. */
export class LogReading {
  /** How far it has read. */
  offset: number;
  readonly #tail: Tail;
  readonly #split: Split;
  readonly #given = { records: createHash('sha1'), rejected: createHash('sha1') };
  #goal = { to: 0, ended: false };

  constructor(tail: Tail, naming: Naming, sink: Sink) {
    this.#tail = tail;
    this.offset = tail.start;
    const open = () => tail.chunks(tail.start, tail.end);
    const source = { name: tail.name, naming, open, follow: () => this.#follow() };
    this.#split = sink.split(source, sink.options);
  }

  /** The same for two readings only if they have given the same so far. */
  get digest(): string {
    return this.#given.records.copy().digest('hex') + this.#given.rejected.copy().digest('hex');
  }

  /** Reads some way towards `to`. With `ended`, the log ends there for good. */
  async next(to: number, ended = false): Promise<Part> {
    this.#goal = { to, ended };
    const batches: SplitBatch[] = [];
    let pause: Pause | undefined;
    while (!pause) {
      const { done, value } = await this.#split.next();
      if (!done) batches.push(value);
      pause = done ? { reading: value, tentative: false } : value.pause;
    }
    const records = batches.flatMap((batch) => batch.records);
    const rejected = batches.flatMap((batch) => batch.rejected);
    for (const { taskId, line, text } of records)
      this.#given.records.update(`${pause.reading.format} ${line} ${taskId}\n`).update(text);
    for (const rejection of rejected) this.#given.rejected.update(JSON.stringify(rejection));
    return { records, rejected, ...pause };
  }

  async *#follow(): AsyncGenerator<Uint8Array> {
    for (;;) {
      const { to, ended } = this.#goal;
      const lines = await this.#tail.lines(this.offset, to);
      this.offset += lines.length;
      yield lines;
      if (ended && this.offset === to) return;
      yield PAUSE;
    }
  }
}
