import type { SourceRecord } from '../../../../importers/read/source.ts';
import type { StorableRecord } from '../../store/ingest-store.ts';

/** Records on their way between threads. As UTF-8 they are copied, hashed and stored unconverted. */
export interface PackedRecords {
  bytes: Uint8Array;
  ends: number[];
  taskIds: string[];
  lines: number[];
  anonymous: boolean[];
}

const MOST_BYTES_A_CHARACTER = 3;

export function packRecords(records: SourceRecord[]): PackedRecords {
  const characters = records.reduce((sum, { text }) => sum + text.length, 0);
  const room = Buffer.allocUnsafe(characters * MOST_BYTES_A_CHARACTER);
  let end = 0;
  return {
    ends: records.map(({ text }) => (end += room.write(text, end))),
    // A view would take all the room along.
    bytes: new Uint8Array(room.subarray(0, end)),
    taskIds: records.map(({ taskId }) => taskId),
    lines: records.map(({ line }) => line),
    anonymous: records.map(({ anonymous }) => anonymous === true),
  };
}

export function unpackRecords(packed: PackedRecords): StorableRecord[] {
  const { bytes, ends, taskIds, lines, anonymous } = packed;
  return ends.map((end, at) => ({
    taskId: taskIds[at]!,
    line: lines[at]!,
    text: bytes.subarray(at === 0 ? 0 : ends[at - 1], end),
    anonymous: anonymous[at],
  }));
}
