import { hash } from 'node:crypto';
import { FILE_REJECTIONS } from '../../../../../shared/base/limits.ts';
import { TASK_FILE_FORMAT } from '../../../../../shared/export/task-file/header.ts';
import { type FileReport, warnsOf } from '../../../../../shared/model/imports/report.ts';
import { startSlice } from '../../../system/time-slices.ts';
import type { SourceToRead } from '../../ingest-store.ts';
import type { Workspace } from '../database/workspace.ts';
import { storeRejections } from '../records/store-records.ts';
import { READERS_VERSION } from './outdated-readings.ts';
import { rejectionsOfSource, saveFileReport, type StoredReport } from './reports.ts';

const BATCH_MS = 50;

const LATEST_READINGS = `
  SELECT report ->> 'readAs', id FROM sources WHERE id IN (
    SELECT max(sources.id) FROM sources CROSS JOIN imports ON imports.id = import_id
    WHERE sha256 IN (SELECT value FROM json_each(?)) AND namespace = ? AND state = 'complete'
    GROUP BY sha256, sources.name)`;

const WHOLE_SOURCES = `
  sources CROSS JOIN imports ON imports.id = import_id
  WHERE state = 'complete' AND report ->> 'incomplete' IS NULL`;

const HOLD_AGAIN = `
  INSERT INTO holdings (record, source, position, line)
  SELECT key, :copy, coalesce(held.position, records.position), coalesce(held.line, records.line)
  FROM records LEFT JOIN holdings AS held ON held.record = key AND held.source = :original
  WHERE task = +:task AND (records.source = :original OR held.source IS NOT NULL)`;

/** The same for two files only if reading them stores the same. */
export function readAs({ name, sha256, reading, namespace }: SourceToRead): string {
  return hash(
    'sha256',
    JSON.stringify([READERS_VERSION, name, sha256, reading, namespace]),
    'base64',
  );
}

/** A failure may pass, and the rest depend on what else the workspace holds. */
function mustBeRead(report: FileReport): boolean {
  const { failure, outdated, format } = report;
  return Boolean(
    failure ?? outdated ?? (format === TASK_FILE_FORMAT || warnsOf('files.task-id-reused')(report)),
  );
}

interface Copying {
  original: number;
  copy: number;
  report: StoredReport;
  /** Those whose records it has yet to hold. */
  tasks: number[];
}

/** Gives a pending import the records of files that another import has read, without reading them. */
export class KnownFiles {
  /** By each source that was made here, the one that it copies. */
  readonly originals = new Map<number, number>();
  readonly #workspace: Workspace;
  readonly #importId: number;
  /** By `readAs`. */
  readonly #sources: Map<string | null, number>;
  #copying: Copying | undefined;

  constructor(workspace: Workspace, importId: number, namespace: string, files: SourceToRead[]) {
    this.#workspace = workspace;
    this.#importId = importId;
    const hashes = JSON.stringify(files.map(({ sha256 }) => sha256));
    this.#sources = new Map(
      workspace.sql<[string | null, number]>(LATEST_READINGS).raw().all(hashes, namespace),
    );
  }

  /** A source that holds only some of its records so far. */
  get unfinished(): number | undefined {
    return this.#copying?.copy;
  }

  has(file: SourceToRead): boolean {
    return this.#sources.has(readAs(file));
  }

  /**
   * Within a transaction: goes on for a moment from the file at `from`, and gives the reports of
   * those that it has finished. `stopped` says that the next one, if any, must be read.
   */
  copySome(files: SourceToRead[], from: number): { reports: FileReport[]; stopped: boolean } {
    const reports: FileReport[] = [];
    if (this.#copying && !isWhole(this.#workspace, this.#copying.original))
      return { reports, stopped: true };
    for (const isOver = startSlice(BATCH_MS); !isOver();) {
      const file = files[from + reports.length];
      const copying = (this.#copying ??= file && this.#begin(file));
      if (!copying) return { reports, stopped: true };
      const { original, copy, report, tasks } = copying;
      const task = tasks.pop();
      if (task !== undefined) {
        this.#workspace.sql('INSERT INTO task_sources VALUES (?, ?)').run(task, copy);
        this.#workspace.sql(HOLD_AGAIN).run({ task, original, copy });
      } else {
        this.originals.set(copy, original);
        reports.push(report);
        this.#copying = undefined;
      }
    }
    return { reports, stopped: false };
  }

  /** Call once the unfinished source has been removed. */
  giveUp(): void {
    this.#copying = undefined;
  }

  #begin(file: SourceToRead): Copying | undefined {
    const workspace = this.#workspace;
    const original = this.#sources.get(readAs(file));
    if (original === undefined) return undefined;
    const stored = workspace.value<string>(
      `SELECT report FROM ${WHOLE_SOURCES} AND sources.id = ?`,
      original,
    );
    if (stored === undefined) return undefined;
    const { passedOver: _passedOver, ...earlier } = JSON.parse(stored) as StoredReport;
    const rejections = earlier.rejected > 0 ? rejectionsOfSource(workspace, original) : [];
    if (mustBeRead(earlier) || rejections.length < Math.min(earlier.rejected, FILE_REJECTIONS))
      return undefined;

    const copy = insertSource(workspace, this.#importId, file);
    const report = { ...earlier, repeated: earlier.records };
    saveFileReport(workspace, copy, report);
    storeRejections(workspace, copy, rejections);
    const tasks = workspace.column<number>(
      'SELECT task FROM task_sources WHERE source = +? ORDER BY task DESC',
      original,
    );
    return { original, copy, report, tasks };
  }
}

export function insertSource(
  workspace: Workspace,
  importId: number,
  { name, sha256 }: SourceToRead,
): number {
  const insert = workspace.sql('INSERT INTO sources (import_id, name, sha256) VALUES (?, ?, ?)');
  return Number(insert.run(importId, name, sha256).lastInsertRowid);
}

/** Another process may remove its import, or delete a task of it, at any time. */
export function isWhole(workspace: Workspace, source: number): boolean {
  return workspace.value(`SELECT 1 FROM ${WHOLE_SOURCES} AND sources.id = ?`, source) !== undefined;
}
