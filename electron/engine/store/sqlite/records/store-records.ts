import { EXCERPT_LENGTH } from '../../../../../importers/read/json/scanner.ts';
import { FILE_REJECTIONS, IMPORT_REJECTIONS } from '../../../../../shared/base/limits.ts';
import { type Rejection, shortened } from '../../../../../shared/model/imports/report.ts';
import type { StorableRecord } from '../../ingest-store.ts';
import { hashOf } from '../../derived/hash.ts';
import type { Workspace } from '../database/workspace.ts';
import { findTaskKey } from './read-records.ts';

const MOST_REMEMBERED_TASKS = 200_000;

const INSERT_RECORD = `
  INSERT INTO records (task, hash, source, position, line, text) VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT))
  ON CONFLICT DO NOTHING`;
const RECORDS_A_STATEMENT = 50;
// With any other way of meeting a conflict, SQLite would keep a journal for the statement.
const INSERT_RECORDS = `
  INSERT OR IGNORE INTO records (task, hash, source, position, line, text)
  VALUES ${Array(RECORDS_A_STATEMENT).fill('(?, ?, ?, ?, ?, CAST(? AS TEXT))').join()}`;
const FIND_TWIN =
  'SELECT key, source FROM records WHERE task = ? AND hash = ? AND text = CAST(? AS TEXT)';
const INSERT_HOLDING = `
  INSERT INTO holdings (record, source, position, line) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`;

const ROOM_FOR_REJECTIONS = `
  SELECT min(${FILE_REJECTIONS} - total(source = :source), ${IMPORT_REJECTIONS} - count(*))
  FROM sources JOIN rejections ON source = id
  WHERE import_id = (SELECT import_id FROM sources WHERE id = :source)`;

/** Keeps as many as there is room for. */
export function storeRejections(workspace: Workspace, source: number, rejections: Rejection[]) {
  if (rejections.length === 0) return;
  const room = workspace.value<number>(ROOM_FOR_REJECTIONS, { source })!;
  for (const { line, reason, excerpt } of rejections.slice(0, Math.max(0, room)))
    workspace
      .sql('INSERT INTO rejections (source, line, reason, excerpt) VALUES (?, ?, ?, ?)')
      .run(source, line, JSON.stringify(shortened(reason, EXCERPT_LENGTH)), excerpt);
}

/** Stores the records of one source, in its order. Call it within a transaction. */
export class RecordInserter {
  records = 0;
  /** Records that this or another source had already brought. */
  repeated = 0;
  /** Earlier parts of the same stream. An anonymous twin there is another event, as one here is. */
  earlier: readonly number[] = [];
  readonly #workspace: Workspace;
  readonly #namespace: string;
  readonly #source: number;
  readonly #taskKeys = new Map<string, number>();
  /** Where to go on for anonymous records that recur, so that a long run of them stays linear. */
  readonly #nextSlots = new Map<string, number>();

  constructor(workspace: Workspace, namespace: string, source: number) {
    this.#workspace = workspace;
    this.#namespace = namespace;
    this.#source = source;
  }

  /** As `add` does, but in half the time where the records are new. */
  addAll(records: readonly StorableRecord[]): void {
    for (let from = 0; from < records.length; from += RECORDS_A_STATEMENT) {
      const some = records.slice(from, from + RECORDS_A_STATEMENT);
      if (some.length === RECORDS_A_STATEMENT && this.#addIfAllNew(some)) continue;
      for (const record of some) this.add(record);
    }
  }

  #addIfAllNew(records: StorableRecord[]): boolean {
    const values: unknown[] = [];
    let position = this.records;
    for (const { taskId, line, text } of records)
      values.push(this.#taskKey(taskId), hashOf(text), this.#source, position++, line, text);
    const { changes, lastInsertRowid } = this.#workspace.sql(INSERT_RECORDS).run(...values);
    if (changes === records.length) this.records = position;
    else if (changes > 0)
      this.#workspace.sql('DELETE FROM records WHERE key > ? - ?').run(lastInsertRowid, changes);
    return changes === records.length;
  }

  /** A slot taken by other text, or by an earlier anonymous twin, sends a record to the next. */
  add({ taskId, line, text, anonymous }: StorableRecord): void {
    const [workspace, source] = [this.#workspace, this.#source];
    const task = this.#taskKey(taskId);
    const position = this.records++;
    const first = hashOf(text);
    let run: string | undefined;

    for (let slot = first; ; slot++) {
      if (run) this.#nextSlots.set(run, slot + 1);
      if (workspace.sql(INSERT_RECORD).run(task, slot, source, position, line, text).changes)
        return;
      const twin = workspace.sql<{ key: number; source: number }>(FIND_TWIN).get(task, slot, text);
      if (!twin) continue;
      const newlyHeld =
        twin.source !== source &&
        !(anonymous && this.earlier.includes(twin.source)) &&
        workspace.sql(INSERT_HOLDING).run(twin.key, source, position, line).changes > 0;
      if (newlyHeld || !anonymous) {
        this.repeated++;
        return;
      }
      if (run) continue;
      run = `${task} ${slot}`;
      slot = (this.#nextSlots.get(run) ?? slot + 1) - 1;
    }
  }

  #taskKey(id: string): number {
    const known = this.#taskKeys.get(id);
    if (known !== undefined) return known;

    const [workspace, namespace] = [this.#workspace, this.#namespace];
    const key =
      findTaskKey(workspace, { namespace, id }) ??
      Number(
        workspace.sql('INSERT INTO tasks (namespace, task_id) VALUES (?, ?)').run(namespace, id)
          .lastInsertRowid,
      );
    workspace
      .sql('INSERT INTO task_sources (task, source) VALUES (?, ?) ON CONFLICT DO NOTHING')
      .run(key, this.#source);
    if (this.#taskKeys.size >= MOST_REMEMBERED_TASKS) this.#taskKeys.clear();
    this.#taskKeys.set(id, key);
    return key;
  }
}
