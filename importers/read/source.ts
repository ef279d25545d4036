import type { Message } from '../../shared/i18n/message.ts';
import type { LogEvent } from '../../shared/model/events/event.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import type { Rejection } from '../../shared/model/imports/report.ts';

/** What a log's tasks are named after, where they have no ids. */
export interface Naming {
  baseName: string;
  /** Its index among the logs that have had this name, from 1. */
  number: number;
}

/** Bytes that can be read from any offset, as zip and Parquet need. */
export interface ByteRanges {
  size: number;
  /** Up to `end`, without it. */
  read(start: number, end: number): AsyncIterable<Uint8Array>;
}

/** Bytes that can be read from the start more than once. */
export interface ByteSource {
  name: string;
  open(): AsyncIterable<Uint8Array>;
  ranges?: ByteRanges;
  /** For a preview of a zip, Parquet or xlsx file, which cannot be cut short as text can. */
  mostRecords?: number;
  /** For a log that is followed: from the start too, but with pauses, and on past its present end. */
  follow?: () => AsyncIterable<Uint8Array>;
  /** Where the tasks that have no id are not simply named after `name`. */
  naming?: Naming;
  /** `NAME.meta.json`, where it is imported beside `NAME.jsonl`. */
  metadata?: ByteSource;
}

/** One record of a source, to be stored as it is. */
export interface SourceRecord {
  taskId: string;
  line: number;
  text: string;
  /** It names no id of its own, so an identical record in the same source is a further event. */
  anonymous?: boolean;
}

export interface SplitBatch {
  format: string;
  records: SourceRecord[];
  rejected: Rejection[];
  /** At a pause in a source that is followed. */
  pause?: Pause;
}

export interface Pause {
  /** What it would be if the source ended here. */
  reading: SourceReading;
  /** The source was too short to tell its format for good. When it grows, read it again. */
  tentative: boolean;
}

/** What is known of a source only once all of it has been read. */
export interface SourceReading {
  format: string;
  /** The user's options, with what reading settled, such as the scale. */
  options: ReadOptions;
  warnings: Message[];
  skipped: Record<string, number>;
}

/** Throws a `UserError` when the source as a whole cannot be read, and may throw `Outdated` if it is followed. */
export type Split = AsyncGenerator<SplitBatch, SourceReading>;

export interface StoredRecord {
  key: number;
  text: string;
  file: string;
  line: number;
  format: string;
  options: ReadOptions;
}

export interface AssembledTask {
  /** In file order. Ids may still clash: building the graph settles that. */
  events: LogEvent[];
  warnings: Message[];
}

export interface Archive {
  name: string;
  /** By path, such as `samples/1.json`, in the order written. Of two with one path, the later. */
  entries: ReadonlyMap<string, ByteSource>;
}
