import type { Json, JsonObject } from '../../shared/base/json.ts';
import type { Message } from '../../shared/i18n/message.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import type {
  Archive,
  AssembledTask,
  ByteSource,
  SourceRecord,
  StoredRecord,
} from '../read/source.ts';
import type { DocumentShape } from '../read/json/wrapper.ts';
import type { Scanned, SourceValue } from '../read/values.ts';

/** For a format that also comes as something other than text, such as protobuf. Gzip is already undone. */
export interface BinaryReader {
  /** From the first 64 kB. Every source is offered, text too. */
  claims(head: Uint8Array): boolean;
  /** The source as JSON objects, which go to the format’s splitter. May throw a `UserError`. */
  read(source: ByteSource): AsyncGenerator<Scanned[]>;
}

/**
 * For a format that comes as a zip archive. A zip that no format claims is imported like a folder;
 * one that is claimed is a single source, and `detect` is not asked. `read` picks the entries that it
 * wants, in any order, and yields their objects: `entryObject` (zip/entry-object.ts) reads an entry
 * that is one JSON object. It is called anew for each pass, and nothing is unpacked until it is opened.
 */
export interface ArchiveReader {
  claims(paths: string[]): boolean;
  /** The archive as JSON objects, which go to the format’s splitter. May throw a `UserError`. */
  read(archive: Archive): AsyncGenerator<Scanned[]>;
}

export interface FormatSource {
  /** The file's name without folder or extension, for making task ids. */
  baseName: string;
  /** Ends `baseName` where an earlier log had the same name, and is otherwise empty. */
  mark: string;
  options: ReadOptions;
  /** What the source's metadata file holds; empty if it has none. */
  metadata(): Promise<JsonObject>;
  /**
   * A further pass from the start, for what one value cannot settle. If the source is followed, a
   * value that comes after this pass outdates the reading, unless `absorb` takes it in and says true.
   */
  reread(
    visit: (value: SourceValue) => void,
    absorb?: (value: SourceValue) => boolean,
  ): Promise<void>;
}

/** Where a value goes. Call any of these, any number of times. */
export interface SplitOutput {
  /** `text` must be a JSON object: the value's own text, or a part that stands alone. */
  record(record: SourceRecord): void;
  /** A record of a type that holds no step. */
  skip(type: string): void;
  reject(value: SourceValue, reason: Message): void;
}

/** Splits one source. */
export interface Splitter {
  /** Return a promise only when there is something to wait for: this runs for every value. */
  split(value: SourceValue, output: SplitOutput): void | Promise<void>;
  /** After the last value, and at each pause: what reading settled, and what the user should know. */
  finish?(output: SplitOutput): { options?: ReadOptions; warnings?: Message[] };
}

export interface ParsedRecord extends Omit<StoredRecord, 'text'> {
  value: JsonObject;
}

/** Makes a message that an earlier record of the task sent the same object as it was there. */
export interface MessageSharing {
  /** Changes in place the lists of messages that the value is, or holds. */
  share(value: Json | undefined): void;
  /** As `decoded`, with its messages shared. */
  decode(written: Json | undefined): Json | undefined;
  /** For a history that is flattened to numbered attributes: the last one with this key, if it is the same. */
  attribute(key: string, pair: JsonObject): JsonObject;
}

export interface Format {
  /** Stored with each import, so it must never change. */
  name: string;
  /** By content, from the first few objects. Lists and wrappers such as `{"data": […]}` are already opened. */
  detect(values: JsonObject[]): boolean;
  /** For a format whose file is one JSON object, so that none of its lists is taken for the log. */
  documents?: DocumentShape[];
  binary?: BinaryReader;
  archive?: ArchiveReader;
  open(source: FormatSource): Splitter;
  /**
   * For a format whose records repeat themselves. Changes each of a task's records in place as it is
   * parsed, so that it takes less memory and `assemble` still makes the same of it.
   */
  condense?(record: JsonObject, resent: MessageSharing): void;
  /** One task's records of this format, in order. Sets each event's `records`, and never throws. */
  assemble(records: ParsedRecord[]): AssembledTask;
}
