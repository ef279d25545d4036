import type { SplitBatch } from '../../../../importers/read/source.ts';
import type { StorableRecord } from '../../store/ingest-store.ts';
import { type PackedTexts, textAt, TextPacker } from '../../threads/packed-texts.ts';

export type StorableBatch = Omit<SplitBatch, 'records'> & { records: StorableRecord[] };

/** In columns, which cross between threads far more quickly than objects. */
export interface PackedBatch extends Pick<SplitBatch, 'format' | 'rejected'> {
  texts: PackedTexts;
  taskIds: string[];
  lines: number[];
  anonymous: boolean[];
}

const BYTES_AHEAD = 12_000_000;
const RECORDS_AHEAD = 24_000;

function noColumns(): Omit<PackedBatch, 'texts'> {
  return { format: '', rejected: [], taskIds: [], lines: [], anonymous: [] };
}

/** Joins a file's batches into larger ones. */
export class BatchPacker {
  readonly #texts = new TextPacker();
  #columns = noColumns();

  /** What it holds, as a share of how far splitting may run ahead of storing. */
  get weight(): number {
    const { lines, rejected } = this.#columns;
    return Math.max(
      this.#texts.size / BYTES_AHEAD,
      (lines.length + rejected.length) / RECORDS_AHEAD,
    );
  }

  add({ format, records, rejected }: SplitBatch): void {
    const columns = this.#columns;
    columns.format = format;
    for (const rejection of rejected) columns.rejected.push(rejection);
    for (const { text, taskId, line, anonymous } of records) {
      this.#texts.add(text);
      columns.taskIds.push(taskId);
      columns.lines.push(line);
      columns.anonymous.push(anonymous === true);
    }
  }

  take(): PackedBatch {
    const columns = this.#columns;
    this.#columns = noColumns();
    return { ...columns, texts: this.#texts.take() };
  }
}

export function unpackBatch(packed: PackedBatch): StorableBatch {
  const { format, rejected, texts, taskIds, lines, anonymous } = packed;
  const records = taskIds.map((taskId, at) => ({
    taskId,
    line: lines[at]!,
    text: textAt(texts, at),
    anonymous: anonymous[at],
  }));
  return { format, records, rejected };
}

/** Frees the bytes of stored records, which V8 would let pile up. The last batch may have more to give. */
export function freeStored(records: readonly StorableRecord[]): void {
  let previous: ArrayBuffer | undefined;
  for (const { text } of records) {
    if (typeof text === 'string' || text.buffer === previous) continue;
    previous?.transfer(0);
    previous = text.buffer as ArrayBuffer;
  }
}
