import { Readable } from 'node:stream';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import type { Rejection } from '../../shared/model/imports/report.ts';
import { assembleTask } from './assemble-task.ts';
import { rangesIn } from '../read/bytes/ranges.ts';
import type {
  AssembledTask,
  ByteSource,
  SourceReading,
  SourceRecord,
  StoredRecord,
} from '../read/source.ts';
import { splitSource } from './split-source.ts';

export interface WholeSource {
  /** By task id, in order of first appearance. */
  tasks: Map<string, AssembledTask>;
  rejections: Rejection[];
  reading: SourceReading;
}

export function memorySource(name: string, content: string | Uint8Array): ByteSource {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { name, open: () => Readable.from([bytes]), ranges: rangesIn(bytes) };
}

/** Reads a whole source in memory, for tests and previews. As in a workspace, the same record twice is one event. */
export async function readAll(source: ByteSource, options: ReadOptions = {}): Promise<WholeSource> {
  const records: SourceRecord[] = [];
  const rejections: Rejection[] = [];
  const split = splitSource(source, options);
  let next = await split.next();
  for (; !next.done; next = await split.next()) {
    for (const record of next.value.records) records.push(record);
    for (const rejection of next.value.rejected) rejections.push(rejection);
  }

  const reading = next.value;
  const origin = { file: source.name, format: reading.format, options: reading.options };
  const tasks = new Map<string, AssembledTask>();
  let key = 0;
  for (const [taskId, own] of Map.groupBy(records, (record) => record.taskId)) {
    const seen = new Set<string>();
    const stored: StoredRecord[] = [];
    for (const { text, line, anonymous } of own) {
      if (anonymous || !seen.has(text)) stored.push({ key: ++key, text, line, ...origin });
      seen.add(text);
    }
    tasks.set(taskId, assembleTask(stored));
  }
  return { tasks, rejections, reading };
}
