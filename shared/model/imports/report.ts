import { excerptOf } from '../../base/json.ts';
import type { MessageKey } from '../../i18n/catalogue.ts';
import { type Message, message } from '../../i18n/message.ts';
import type { ReadOptions } from './options.ts';
import type { Pulled } from './server.ts';

/** A record that was skipped. */
export interface Rejection {
  file: string;
  line: number;
  reason: Message;
  /** The start of the record, as it stood in the file. */
  excerpt: string;
}

export interface IgnoredFiles {
  count: number;
  /** Of the first few. */
  names: string[];
}

export interface FileReport {
  name: string;
  bytes: number;
  sha256: string;
  format?: string;
  options: ReadOptions;
  /** Records read, the `repeated` ones included. */
  records: number;
  /** Records that the workspace already stored. */
  repeated: number;
  rejected: number;
  /** Counts by record type, of types that hold no step. */
  skipped: Record<string, number>;
  warnings: Message[];
  /** Some of its tasks have since been deleted. */
  incomplete?: true;
  /** Why nothing in the file could be read. */
  failure?: Message;
  /** Why an earlier version's reading of it should be replaced. */
  outdated?: Message;
  /** Where it is no file, but came from a server. */
  pulled?: Pulled;
}

export function warnsOf(key: MessageKey): (file: FileReport) => boolean {
  return ({ warnings }) => warnings.some((warning) => warning.key === key);
}

export function namesItsFile({ values }: Message): boolean {
  return (values?.file ?? values?.path) !== undefined;
}

export function seemsUnmapped(file: FileReport): boolean {
  if (file.failure?.key === 'guard.unknown-format') return true;
  const isWarned = warnsOf('files.unmapped')(file) || warnsOf('guard.unread')(file);
  return isWarned || (file.records === 0 && file.rejected > 0);
}

/** Its counts are of its own steps, even in a task that it only adds to. */
export interface ImportReport extends StepCounts {
  id: number;
  name: string;
  namespace: string;
  /** As they were asked for. */
  options: ReadOptions;
  /** Epoch milliseconds. */
  importedAt: number;
  files: FileReport[];
  /** The files in its folders and archives that are never logs. */
  passedOver: IgnoredFiles;
  tasks: number;
  /** Tasks that also have events which this import does not store. */
  sharedTasks: number;
  launderedTasks: number;
  /** Tasks that open with a warning: missing parents, cycles, clashing ids. */
  warnedTasks: number;
  /** For each of its tasks that is past a limit, why it was not analysed. */
  tooLarge: Message[];
  rejected: number;
  /** How many of those can be listed. */
  keptRejections: number;
}

export function isOutdated({ files }: Pick<ImportReport, 'files'>): boolean {
  return files.some(({ outdated }) => outdated);
}

/** Plain events have been judged record by record, and may well be thin. */
export function noContentWarning({
  events,
  eventsWithContent,
  files,
}: ImportReport): Message | undefined {
  const isTrace = files.some(
    ({ format, records }) => records > 0 && !format?.startsWith('inquest'),
  );
  return isTrace && events > 0 && eventsWithContent === 0 ? message('guard.no-content') : undefined;
}

export interface ImportResult {
  /**
   * `unchanged`: the workspace already stored these files, and `report` is the earlier import's.
   * `unreadable`: no file contained a record; nothing is stored, and `report.id` names no import.
   * `unmapped`: likewise nothing is stored, because of `unlessUnmapped`.
   */
  outcome: 'imported' | 'unchanged' | 'unreadable' | 'unmapped';
  report: ImportReport;
  /** The first hundred. `imports.rejections` pages through those of a stored import. */
  rejections: Rejection[];
}

/** How much a log records, which says how far its analysis can be trusted. */
export interface StepCounts {
  events: number;
  /** With an input or an output. */
  eventsWithContent: number;
  eventsWithConfidence: number;
  eventsWithEvidence: number;
  toolCalls: number;
  callsWithArguments: number;
  callsWithResult: number;
}

/** A message cannot select on a name with a hyphen. */
export function formatName(format: string): Message {
  return message('files.format', { format: format.replaceAll('-', '_'), id: format });
}

/** Rounding never turns “a few” into none, or “nearly all” into all. */
export function shareOf(part: number, whole: number): Message {
  if (whole === 0) return message('report.no-share');
  const share = part / whole;
  if (part > 0 && share < 0.01) return message('report.under-one-percent');
  return message('report.share', { share: part < whole ? Math.min(share, 0.99) : 1 });
}

// What a report says of a file must stay small, whatever the file holds.

const MOST_SKIPPED_TYPES = 20;
export const OTHER_TYPES = '…';

/** With each text that it quotes cut to `length`. */
export function shortened({ key, values }: Message, length: number): Message {
  if (!values) return { key };
  const entries = Object.entries(values).map(
    ([name, value]) =>
      [
        name,
        typeof value === 'string' && value.length > length ? excerptOf(value, length) : value,
      ] as const,
  );
  return { key, values: Object.fromEntries(entries) };
}

/** The first types are counted by name, and the others together. */
export function countSkipped(skipped: Map<string, number>, type: string, count = 1): void {
  const own = skipped.has(type) ? type : excerptOf(type);
  const name = skipped.has(own) || skipped.size < MOST_SKIPPED_TYPES ? own : OTHER_TYPES;
  skipped.set(name, (skipped.get(name) ?? 0) + count);
}
