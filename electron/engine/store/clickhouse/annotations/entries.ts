import { homedir, hostname } from 'node:os';
import type { Author } from '../../../../../shared/model/imports/database.ts';
import { hashOf } from '../../derived/hash.ts';
import type { State } from '../database/database.ts';
import { type Sql, sql } from '../server/sql.ts';

/** What one writer last put in an entry. */
export interface Version<Value = unknown> extends Author {
  writer: string;
  revision: number;
  value: Value;
}

/** One note, ruling or setting. Every writer's last version is kept, so an edit destroys nobody's. */
export interface Entry<Value = unknown> {
  taskId: string;
  name: string;
  /** The one that stands comes first. */
  versions: [Version<Value>, ...Version<Value>[]];
}

/** People who share a login are told apart by their computers. */
export function writerOf({ server }: State): string {
  return hashOf(JSON.stringify([server.user, hostname(), homedir()])).toString(36);
}

/** Of two versions that were written over the same one, the first to arrive stands. */
export async function readEntries<Value>(state: State, where: Sql): Promise<Entry<Value>[]> {
  const rows = await state.server.rows<Version<string> & { taskId: string; name: string }>(sql`
    SELECT task_id AS taskId, entry AS name, writer, author, value, toFloat64(written.revision) AS revision,
      toFloat64(toUnixTimestamp64Milli(written_at)) AS at
    FROM ${state.database.table('annotations')} AS written FINAL WHERE ${where}
    ORDER BY task_id, entry, revision DESC, written_at, writer`);
  const entries: Entry<Value>[] = [];
  for (const { taskId, name, ...row } of rows) {
    const version = { ...row, value: JSON.parse(row.value) as Value };
    const last = entries.at(-1);
    if (last?.taskId === taskId && last.name === name) last.versions.push(version);
    else entries.push({ taskId, name, versions: [version] });
  }
  return entries;
}

/** In one insert. `before` has the task's entries as they were last read. */
export function writeEntries(
  state: State,
  taskId: string,
  values: ReadonlyMap<string, unknown>,
  before: readonly Entry[],
): Promise<void> {
  const { lastRevisions } = state.database;
  const rows = [...values].map(([entry, value]) => {
    const key = JSON.stringify([taskId, entry]);
    const read = before.find(({ name }) => name === entry)?.versions[0].revision ?? 0;
    const revision = Math.max(read, lastRevisions.get(key) ?? 0) + 1;
    lastRevisions.set(key, revision);
    const by = { writer: writerOf(state), author: state.server.user };
    return { task_id: taskId, entry, revision, value: JSON.stringify(value), ...by };
  });
  return state.insert('annotations', rows);
}
