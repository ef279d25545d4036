import { isDeepStrictEqual } from 'node:util';
import { countSkipped } from '../../../../../shared/model/imports/report.ts';
import type { Arrival, ImportRequest, LiveImport, LiveReport } from '../../ingest-store.ts';
import type { Connection } from '../database/connection.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { deriveTask, forgetTask } from '../derived/derive.ts';
import { grownTasks, isLarge, markGrown } from '../derived/grown-tasks.ts';
import { PUBLISHED } from '../derived/summaries.ts';
import { findTaskKey } from '../records/read-records.ts';
import { RecordInserter, storeRejections } from '../records/store-records.ts';
import { beginImport } from './import-owner.ts';
import type { LiveAnalysis } from './live-analysis.ts';
import { publish } from './publish.ts';
import { releaseRecords } from './release-records.ts';
import { saveFileReport } from './reports.ts';

/** In place of a hash: a growing source is never the same as a file that is imported. */
const GROWING = 'live';
/** A batch of this many characters is worth analysing in the second thread, while the next is stored. */
export const LEAST_HANDED_OVER = 1_000_000;
/** Past this, the writer analyses too, so that senders cannot outrun the analysis. */
const MOST_TASKS_WAITING = 1000;

/** It is complete from its first batch on, so there is nothing to finish or sweep if the process dies. */
export class SqliteLiveImport implements LiveImport {
  readonly #request: ImportRequest;
  readonly #workspace: Workspace;
  readonly #writer: Writer;
  readonly #reindex: () => void;
  readonly #analysis: LiveAnalysis;
  readonly #sources = new WeakMap<object, number>();
  #id: number | undefined;

  constructor(
    { workspace, writer, reindex }: Connection,
    analysis: LiveAnalysis,
    request: ImportRequest,
  ) {
    this.#workspace = workspace;
    this.#writer = writer;
    this.#reindex = reindex;
    this.#analysis = analysis;
    this.#request = request;
  }

  async append(arrivals: Arrival[], signal: AbortSignal): Promise<Set<string>> {
    const taskIds = new Set<string>();
    const sources = new Map<object, number>();
    const handsOver = this.#canHandOver(arrivals);
    // Kept only after the commit, because a rollback gives ids away again.
    this.#id = await this.#writer.write(() => {
      const importId = this.#standingImport();
      for (const arrival of arrivals) {
        const key = arrival.log?.key ?? this;
        const source = this.#sourceFor(
          importId,
          sources.get(key) ?? this.#sources.get(key),
          arrival,
        );
        sources.set(key, source.id);
        this.#store(source.id, JSON.parse(source.report) as LiveReport, arrival, taskIds);
      }
      const revision = this.#workspace.revision();
      for (const id of taskIds) this.#analyse(id, revision, handsOver);
      return importId;
    }, signal);
    for (const [key, source] of sources) this.#sources.set(key, source);
    if (handsOver) this.#analysis.begin();
    this.#analysis.wake();
    this.#reindex();
    return taskIds;
  }

  #canHandOver(arrivals: Arrival[]): boolean {
    const characters = arrivals
      .flatMap(({ records }) => records)
      .reduce((sum, { text }) => sum + text.length, 0);
    return (
      this.#writer.second !== undefined &&
      characters >= LEAST_HANDED_OVER &&
      grownTasks(this.#workspace).length < MOST_TASKS_WAITING
    );
  }

  #standingImport(): number {
    const workspace = this.#workspace;
    const standing = workspace.value<number>(
      `SELECT id FROM imports WHERE id = ? AND state = 'complete'`,
      this.#id ?? null,
    );
    if (standing !== undefined) return standing;
    const importId = beginImport(workspace, this.#request);
    publish(workspace, importId);
    return importId;
  }

  #store(source: number, before: LiveReport, arrival: Arrival, taskIds: Set<string>): void {
    const workspace = this.#workspace;
    const options = JSON.stringify(arrival.options);
    const replaces = arrival.log?.replaces !== undefined;
    // Such as a scale that only the latest lines have shown.
    if (replaces || !isDeepStrictEqual(JSON.parse(options), before.options)) {
      const tasks = workspace.sql<{ key: number; id: string }>(
        'SELECT key, task_id AS id FROM task_sources JOIN tasks ON key = task WHERE source = ?',
      );
      for (const { key, id } of tasks.all(source)) {
        taskIds.add(id);
        if (replaces) releaseRecords(workspace, key, source);
      }
    }
    if (replaces) workspace.sql('DELETE FROM rejections WHERE source = ?').run(source);

    const report = replaces ? emptyReport(arrival) : before;
    const inserter = new RecordInserter(workspace, this.#request.namespace, source);
    inserter.records = report.records;
    inserter.earlier = arrival.log?.earlier ?? [];
    for (const record of arrival.records) {
      inserter.add(record);
      taskIds.add(record.taskId);
    }
    storeRejections(workspace, source, arrival.rejected);

    saveFileReport(workspace, source, extended(report, arrival, inserter.repeated));
  }

  #sourceFor(importId: number, known: number | undefined, arrival: Arrival) {
    const find = this.#workspace.sql<{ id: number; report: string }>(
      'SELECT id, report FROM sources WHERE import_id = ? AND id = ?',
    );
    const add = this.#workspace.sql<{ id: number; report: string }>(
      `INSERT INTO sources (import_id, name, format, sha256, report) VALUES (?, ?, ?, ?, ?)
       RETURNING id, report`,
    );
    return (
      find.get(importId, known ?? null) ??
      add.get(
        importId,
        arrival.name,
        arrival.format,
        GROWING,
        JSON.stringify(emptyReport(arrival)),
      )!
    );
  }

  #analyse(id: string, revision: number, handsOver: boolean): void {
    const workspace = this.#workspace;
    const task = findTaskKey(workspace, { namespace: this.#request.namespace, id });
    if (task === undefined) return;
    // Not a count of its batches, which would start anew when it is deleted or read again.
    workspace.sql('UPDATE tasks SET growth = ? WHERE key = ?').run(revision, task);
    const isListed = workspace.value(`SELECT ${PUBLISHED} FROM summaries WHERE task = ?`, task);
    // Rows that an import has staged are replaced at once.
    if (isListed === undefined ? handsOver : isListed && (handsOver || isLarge(workspace, task)))
      return markGrown(workspace, task, revision);
    forgetTask(workspace, task);
    deriveTask(workspace, task);
  }
}

function emptyReport({ name, options }: Arrival): LiveReport {
  const counts = { bytes: 0, records: 0, repeated: 0, rejected: 0, skipped: {}, warnings: [] };
  return { name, sha256: '', options, ...counts };
}

function extended(report: LiveReport, arrival: Arrival, repeated: number): LiveReport {
  const { format, options, warnings, log } = arrival;
  // A followed log counts from its start, and a request only its own.
  const skipped = new Map(log ? [] : Object.entries(report.skipped));
  for (const [type, count] of Object.entries(arrival.skipped)) countSkipped(skipped, type, count);
  return {
    ...report,
    format,
    options,
    skipped: Object.fromEntries(skipped),
    warnings,
    followed: log?.followed,
    bytes: arrival.bytes + (log ? 0 : report.bytes),
    records: report.records + arrival.records.length,
    repeated: report.repeated + repeated,
    rejected: report.rejected + arrival.rejected.length,
  };
}
