import type { StoredRecord } from '../../../../../importers/read/source.ts';
import { listAt } from '../../../../../shared/base/maps.ts';
import type { Message } from '../../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../../shared/model/imports/options.ts';
import type { TaskRef } from '../../../../../shared/model/task-ref.ts';
import type { Workspace } from '../database/workspace.ts';
import { TaskTooLarge, withinLimit } from './task-size.ts';

// Given a bare parameter for the start of an index, SQLite plans the query anew at every call.
// `+?` prevents that, and makes these short queries up to eight times quicker.

/** A source that holds records of a task. */
export interface TaskSource {
  id: number;
  name: string;
  format: string;
  options: ReadOptions;
  /** As in its report. */
  outdated?: Message;
}

interface Location {
  key: number;
  source: number;
  position: number;
  line: number;
}

export function findTaskKey(workspace: Workspace, { namespace, id }: TaskRef): number | undefined {
  return workspace.value(
    'SELECT key FROM tasks WHERE namespace = ? AND task_id = ?',
    namespace,
    id,
  );
}

/** Oldest first. Of the imports that are not complete, only `staging` counts. */
export function sourcesOf(workspace: Workspace, task: number, staging = 0): TaskSource[] {
  return workspace
    .sql<Omit<TaskSource, 'options' | 'outdated'> & { options: string; outdated: string | null }>(
      `SELECT sources.id, sources.name, format, options, report -> 'outdated' AS outdated
       FROM task_sources
       JOIN sources ON sources.id = source JOIN imports ON imports.id = import_id
       WHERE task = +? AND (state = 'complete' OR import_id = ?) ORDER BY source`,
    )
    .all(task, staging)
    .map(({ options, outdated, ...row }) => ({
      ...row,
      options: JSON.parse(options) as ReadOptions,
      outdated: outdated === null ? undefined : (JSON.parse(outdated) as Message),
    }));
}

/**
 * A task's records in file order. Those of a large task are read one at a time, so go through them
 * in the same transaction. Throws `TaskTooLarge` before any is parsed.
 */
export function readRecords(
  workspace: Workspace,
  task: number,
  sources: TaskSource[],
): Iterable<StoredRecord> {
  const { condition, values, isSmall } = withinLimit(workspace, task, sources);
  const rows = workspace
    .sql<[number, number, number, number, string]>(
      `SELECT key, source, position, line, ${isSmall ? 'text' : `''`} FROM records WHERE ${condition}`,
    )
    // Arrays cross from SQLite faster than objects.
    .raw()
    .all(...values)
    .map(([key, source, position, line, text]) => ({ key, source, position, line, text }));
  const records = inFileOrder(workspace, task, sources, rows);
  if (isSmall) return records;
  return {
    *[Symbol.iterator]() {
      for (const record of records) yield { ...record, text: textOf(workspace, record.key) };
    },
  };
}

const textOf = (workspace: Workspace, key: number) =>
  workspace.value<string>('SELECT text FROM records WHERE key = ?', key)!;

/**
 * A record with several sources is read with the options of the newest, and ordered by the one that
 * holds most of the task, so that an excerpt never reorders it.
 */
function inFileOrder(
  workspace: Workspace,
  task: number,
  sources: TaskSource[],
  rows: (Location & { text: string })[],
): StoredRecord[] {
  const [only] = sources;
  if (sources.length === 1 && rows.every(({ source }) => source === only!.id)) {
    const { name: file, format, options } = only!;
    return rows
      .sort((a, b) => a.position - b.position)
      .map(({ key, text, line }) => ({ key, text, file, line, format, options }));
  }

  const byId = new Map(sources.map((each) => [each.id, each]));
  const shares = new Map<number, number>();
  const count = ({ source }: Location) => shares.set(source, (shares.get(source) ?? 0) + 1);
  rows.forEach(count);

  const further = new Map<number, Location[]>();
  const holdings = workspace.sql<Location>(
    `SELECT key, holdings.source, holdings.position, holdings.line
     FROM records JOIN holdings ON record = key WHERE task = +?`,
  );
  for (const holding of holdings.all(task)) {
    if (!byId.has(holding.source)) continue;
    listAt(further, holding.key).push(holding);
    count(holding);
  }

  const located: { location: Location; record: StoredRecord }[] = [];
  for (const row of rows) {
    const locations = further.get(row.key) ?? [];
    if (byId.has(row.source)) locations.push(row);
    if (locations.length === 0) continue;
    locations.sort((a, b) => a.source - b.source);
    const { format, options } = byId.get(locations.at(-1)!.source)!;
    const location = locations.reduce((a, b) =>
      shares.get(b.source)! > shares.get(a.source)! ? b : a,
    );
    const file = byId.get(location.source)!.name;
    const record = { key: row.key, text: row.text, file, line: location.line, format, options };
    located.push({ location, record });
  }
  return located
    .sort(({ location: a }, { location: b }) => a.source - b.source || a.position - b.position)
    .map(({ record }) => record);
}

/** None for a task that is too large, whose warning already says so. */
export function recordsIfFew(
  workspace: Workspace,
  task: number,
  sources: TaskSource[],
): Iterable<StoredRecord> {
  try {
    return readRecords(workspace, task, sources);
  } catch (error) {
    if (error instanceof TaskTooLarge) return [];
    throw error;
  }
}

/** Each record where it stands in the oldest complete import that holds it. */
export function rawRecords(workspace: Workspace, keys: readonly number[]) {
  const find = workspace.sql<{ file: string; line: number; text: string }>(
    `SELECT sources.name AS file, location.line, text
     FROM (SELECT source, line FROM records WHERE key = :key
           UNION ALL SELECT source, line FROM holdings WHERE record = :key) AS location
     JOIN sources ON sources.id = location.source JOIN imports ON imports.id = import_id
     JOIN records ON key = :key
     WHERE state = 'complete' ORDER BY location.source LIMIT 1`,
  );
  return keys.flatMap((key) => find.get({ key }) ?? []);
}
