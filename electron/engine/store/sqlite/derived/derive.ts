import { hash } from 'node:crypto';
import { DERIVED_VERSION, rulesStamp } from '../../derived/versions.ts';
import { identifyTask } from '../annotations/read-conclusions.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';
import { analyseStored } from '../records/analyse-stored.ts';
import { sourcesOf } from '../records/read-records.ts';
import { DERIVERS } from './derivers.ts';
import { importsOfRecords } from './import-parts.ts';

/** A changed schema counts as a new version, so nobody need remember to raise the number for it. */
const LAYOUT = `${DERIVED_VERSION} ${hash('sha256', DERIVERS.map(({ schema }) => schema).join())}`;

export function isStampCurrent(workspace: Workspace): boolean {
  return workspace.property('derived_stamp') === rulesStamp(readSettings(workspace));
}

/** Within a transaction: every task is stale until derived under the present rules and settings. */
export function restamp(workspace: Workspace): void {
  workspace.setProperty('derived_stamp', rulesStamp(readSettings(workspace)));
  workspace.sql('INSERT OR IGNORE INTO stale_tasks SELECT key FROM tasks').run();
}

/** On opening: starts afresh on whatever another version of Inquest derived. */
export function prepareDerived(workspace: Workspace): void {
  const sameLayout = () => workspace.property('derived_layout') === LAYOUT;
  if (sameLayout() && isStampCurrent(workspace)) return;
  workspace.transaction('IMMEDIATE', () => {
    if (!sameLayout()) recreateTables(workspace);
    restamp(workspace);
  });
}

function recreateTables(workspace: Workspace): void {
  const tables = DERIVERS.flatMap((deriver) => deriver.tables);
  const former = JSON.parse(workspace.property('derived_tables') ?? '[]') as string[];
  for (const table of new Set([...former, ...tables]))
    workspace.db.exec(`DROP TABLE IF EXISTS "${table.replaceAll('"', '""')}"`);
  for (const { schema } of DERIVERS) workspace.db.exec(schema);
  workspace.setProperty('derived_tables', JSON.stringify(tables));
  workspace.setProperty('derived_layout', LAYOUT);
}

export function forgetTask(workspace: Workspace, task: number): void {
  for (const deriver of DERIVERS) deriver.delete(workspace, task);
}

/** One row for each deriver; none for a task that no import holds. It only reads. */
export function rowsOf(workspace: Workspace, key: number, stagedBy: number): unknown[] | undefined {
  const sources = sourcesOf(workspace, key, stagedBy);
  if (sources.length === 0) return undefined;
  const { ref, conclusions } = identifyTask(workspace, key);
  const analysed = analyseStored(workspace, key, sources, readSettings(workspace), conclusions);
  const grows = workspace.value<number>('SELECT growth FROM tasks WHERE key = ?', key)! > 0;
  const imports =
    analysed.events.length > 0 ? importsOfRecords(workspace, key, sources) : undefined;
  return DERIVERS.map((deriver) => deriver.rowOf(analysed, ref, grows, imports));
}

export function writeRows(workspace: Workspace, key: number, rows: unknown[], stagedBy: number) {
  DERIVERS.forEach((deriver, index) => deriver.write(workspace, key, rows[index], stagedBy));
}

/** For a task with no derived rows. With `stagedBy`, as it will be once that import is complete. */
export function deriveTask(workspace: Workspace, key: number, stagedBy = 0): void {
  const rows = rowsOf(workspace, key, stagedBy);
  if (rows) writeRows(workspace, key, rows, stagedBy);
}
