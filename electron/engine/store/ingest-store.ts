import type { Signal } from '../../../importers/formats/opentelemetry/otlp/protobuf.ts';
import type {
  Naming,
  SourceReading,
  SourceRecord,
  SplitBatch,
} from '../../../importers/read/source.ts';
import type { CheckedInputOf } from '../../../shared/api/commands/index.ts';
import type { SourceFile } from '../../../shared/export/report/reproduce.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import type {
  FileReport,
  ImportReport,
  ImportResult,
  IgnoredFiles,
  Rejection,
} from '../../../shared/model/imports/report.ts';
import type { StoredPull } from '../../../shared/model/imports/server.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { LongCall } from './long-call.ts';

/** Imports: how records come and go, and what is known of the files that brought them. */
export interface IngestStore {
  /** Newest first. With a task, only those that have records of it. */
  reports(task?: TaskRef): Promise<ImportReport[]>;
  importName(importId: number): Promise<string | undefined>;
  rejections(page: CheckedInputOf<'imports.rejections'>): Promise<Rejection[]>;
  /** The files that a report must name, in the order in which they were read. */
  sourceFiles(scope: SourceScope): Promise<SourceFile[]>;
  /** The sources whose name contains `part`, oldest first. */
  sourcesNamed(namespace: string, part: string): Promise<{ source: number; report: LiveReport }[]>;
  /** What has been pulled from servers, the latest first. */
  pulls(): Promise<StoredPull[]>;
  /** For a project whose first pull made no import, so that the next starts where that did. */
  noteFirstPull(pulled: StoredPull): Promise<void>;
  /** Also of an import that is still pending. */
  result(importId: number, outcome: ImportResult['outcome']): Promise<ImportResult>;

  /** Imports, removals and deletions take turns, so that each sees the whole result of the last. */
  inTurn<Result>(job: () => Promise<Result>, signal: AbortSignal): Promise<Result>;
  /** The import that makes this one needless, if any. */
  findEarlier(files: SourceId[], request: ImportRequest): Promise<number | undefined>;
  begin(request: ImportRequest, files: SourceToRead[], call: LongCall): Promise<PendingImport>;
  remove(importId: number, call: LongCall): Promise<void>;
  /** Removes the outdated readings of the files that this import has read again. */
  removeReplacedBy(importId: number, call: LongCall): Promise<void>;
  openLive(request: ImportRequest): LiveImport;
  /** Some live batch is stored, but the list and the fleet do not have it yet. */
  isBehind(): Promise<boolean>;
  /** Resolves when they have every batch that was stored before the call. */
  catchUp(): Promise<void>;
}

/** Out of sight until it is published. */
export interface PendingImport {
  readonly id: number;
  addSource(file: SourceToRead): Promise<PendingSource>;
  /**
   * Adds some of its files, in order from this index, that are stored just as they would be read.
   * Gives their reports: none if that file must be read.
   */
  addKnown(from: number): Promise<FileReport[]>;
  notePassedOver(files: IgnoredFiles): Promise<void>;
  /** Analyses its tasks, and shows them all at once. */
  publish(): Promise<void>;
  /** Undoes it, unless it was published. It never rejects. */
  close(): Promise<void>;
}

/** One file of a pending import. */
export interface PendingSource {
  /** How many records have been appended, and how many of those were already stored. */
  readonly counts: { records: number; repeated: number };
  /** Before the first records. A task file goes apart if other events are stored under its id. */
  expectTaskFile(header: string): Promise<void>;
  append(records: StorableRecord[], rejections: Rejection[]): Promise<void>;
  dropRecords(): Promise<void>;
  finish(report: FileReport): Promise<void>;
  /** Where it runs an earlier file's tasks again under another version: that version, and that file. */
  findRerun(): Promise<{ version: string; other: string } | undefined>;
  warn(warning: Message): Promise<void>;
  remove(): Promise<void>;
}

/** The import that a live stream adds to. Once it is removed, the next batch opens another. */
export interface LiveImport {
  /**
   * Stores in one durable commit, which also analyses all but the large tasks. Returns the ids of
   * the tasks that it changed.
   */
  append(arrivals: Arrival[], signal: AbortSignal): Promise<Set<string>>;
}

export interface SourceId {
  name: string;
  sha256: string;
}

export interface SourceToRead extends SourceId {
  namespace: string;
  /** Stands for all that its reading depends on, apart from its name and content. */
  reading: string;
}

/** One task or one import, or else the whole workspace. */
export interface SourceScope {
  task?: TaskRef;
  importId?: number;
  /** Adds the runs of the same items that ended well, since differences are found against them. */
  withReferences: boolean;
}

/** A change lists its tasks up to this many. */
export const MOST_NAMED_TASKS = 50;

export interface ImportRequest {
  name: string;
  namespace: string;
  options: ReadOptions;
  /** The SHA-256 of each file that gets a namespace of its own. */
  apart?: string[];
}

/** The text may already be UTF-8. */
export type StorableRecord = Omit<SourceRecord, 'text'> & { text: string | Uint8Array };

export interface LiveReport extends FileReport {
  /** For a followed log, with the hash of its `bytes`. */
  followed?: Naming & { sha256: string };
}

/** What one source has newly brought, with what its reading has settled so far. */
export interface Arrival extends SplitBatch, SourceReading {
  name: string;
  /** Of a request, or of a followed log from its start. */
  bytes: number;
  /** Of a request. */
  signal?: Signal;
  log?: {
    /** Each log is a source of its own, though it may share its name with those before it. */
    key: object;
    followed: LiveReport['followed'];
    earlier: number[];
    /** What the log has brought before, if this is to take its place. */
    replaces: { records: number; rejected: number } | undefined;
  };
}
