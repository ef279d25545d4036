import { MEGABYTE, TASK_EVENTS, TRACE_MEGABYTES } from '../../../../../shared/base/limits.ts';
import type { SourceTable } from './layout.ts';

export interface Trace {
  id: string;
  /** By minute, over all its rows: repeats, earlier versions and deleted ones too. */
  marks: Map<number, number>;
  rows: number;
  /** The rows that stand, in order of time. None if it is deleted, or has nothing but scores. */
  records: string[] | 'too-large';
}

interface Row {
  holds: SourceTable['holds'];
  rowId: string;
  /** Negative in a table that has no versions. */
  version: number;
  deleted: boolean;
  record: string;
}

/** Versions with other times never merge, so the newest is chosen here, and before deletions are dropped. */
function standing(rows: Row[]): string[] {
  const newest = new Map<string, Row>();
  for (const row of rows) {
    if (row.version < 0) continue;
    const key = row.holds + row.rowId;
    if (row.version >= (newest.get(key)?.version ?? 0)) newest.set(key, row);
  }
  const latest = rows.filter((row, at) =>
    row.version < 0
      ? row.record !== rows[at - 1]?.record
      : newest.get(row.holds + row.rowId) === row,
  );
  if (latest.some(({ holds, deleted }) => holds === 'traces' && deleted)) return [];
  const left = latest.filter(({ deleted }) => !deleted);
  return left.some(({ holds }) => holds !== 'scores') ? left.map(({ record }) => record) : [];
}

class Gathering {
  readonly quotedId: string;
  readonly #marks = new Map<number, number>();
  /** Let go once the trace is past a limit. */
  #rows: Row[] | undefined = [];
  #count = 0;
  #characters = 0;

  constructor(quotedId: string) {
    this.quotedId = quotedId;
  }

  add([, minute, mark, holds, rowId = '', version, deleted, record = '']: string[]): void {
    this.#marks.set(Number(minute), (this.#marks.get(Number(minute)) ?? 0) + Number(mark));
    this.#characters += record.length;
    if (++this.#count > TASK_EVENTS || this.#characters > TRACE_MEGABYTES * MEGABYTE)
      this.#rows = undefined;
    this.#rows?.push({
      holds: holds as Row['holds'],
      rowId,
      version: Number(version),
      deleted: deleted === '1',
      record,
    });
  }

  finish(): Trace {
    return {
      id: JSON.parse(this.quotedId) as string,
      marks: this.#marks,
      rows: this.#count,
      records: this.#rows ? standing(this.#rows) : 'too-large',
    };
  }
}

/** From rows in which each trace's stand together. */
export async function* gatherTraces(batches: AsyncIterable<string[][]>): AsyncGenerator<Trace> {
  let open: Gathering | undefined;
  for await (const rows of batches) {
    for (const cells of rows) {
      if (open && open.quotedId !== cells[0]) {
        yield open.finish();
        open = undefined;
      }
      (open ??= new Gathering(cells[0]!)).add(cells);
    }
  }
  if (open) yield open.finish();
}
