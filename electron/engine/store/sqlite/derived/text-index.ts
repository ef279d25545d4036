import { assembleTask } from '../../../../../importers/index.ts';
import { MEGABYTE } from '../../../../../shared/base/limits.ts';
import type { LogEvent } from '../../../../../shared/model/events/event.ts';
import type { Term } from '../../../../../shared/task/search/terms.ts';
import { tokensOf } from '../../../../../shared/task/search/tokens.ts';
import { startSlice } from '../../../system/time-slices.ts';
import { searchTokens } from '../../derived/search-tokens.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { recordsIfFew, sourcesOf, type TaskSource } from '../records/read-records.ts';
import { taskVersion } from '../records/task-version.ts';
import type { Deriver } from './deriver.ts';
import { PUBLISHED } from './summaries.ts';

const PAGES_A_BATCH = 500;
const BATCH_MS = 100;
export const MOST_TASKS_A_BATCH = 2000;

const UNINDEXED = `unindexed_tasks CROSS JOIN summaries USING (task) WHERE ${PUBLISHED}`;

const INSERT_DOCUMENT = `
  INSERT OR REPLACE INTO task_text (rowid, tokens, prompts) VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT))`;

function enqueue(workspace: Workspace, task: number): void {
  workspace.sql('INSERT OR IGNORE INTO unindexed_tasks VALUES (?)').run(task);
}

function dequeue(workspace: Workspace, task: number): void {
  workspace.sql('DELETE FROM unindexed_tasks WHERE task = ?').run(task);
}

/**
 * One document for each task, with its tokens' positions but not its text. Deriving only queues the
 * task. The settings make a batch one segment, and merge many segments at once.
 */
export const textIndexDeriver: Deriver<null> = {
  tables: ['task_text', 'indexed_tasks', 'unindexed_tasks'],
  schema: `
    CREATE VIRTUAL TABLE task_text USING fts5 (
      tokens, prompts, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'"
    );
    INSERT INTO task_text (task_text, rank) VALUES ('hashsize', ${32 * MEGABYTE});
    INSERT INTO task_text (task_text, rank) VALUES ('automerge', 12);
    INSERT INTO task_text (task_text, rank) VALUES ('crisismerge', 48);
    CREATE TABLE indexed_tasks (task INTEGER PRIMARY KEY, stamp TEXT NOT NULL) STRICT;
    CREATE TABLE unindexed_tasks (task INTEGER PRIMARY KEY) STRICT;`,

  rowOf: () => null,

  write(workspace, key, _row, stagedBy) {
    const indexed = workspace.value<string>('SELECT stamp FROM indexed_tasks WHERE task = ?', key);
    if (!indexed || indexed !== taskVersion(workspace, key, stagedBy)?.records)
      enqueue(workspace, key);
  },

  // The document outlives a re-analysis; it goes with the records, in `dropFromIndex`.
  delete: dequeue,
};

/** None for a task that cannot be assembled, whose warning already says so. */
function eventsOf(workspace: Workspace, task: number, sources: TaskSource[]): LogEvent[] {
  const records = recordsIfFew(workspace, task, sources);
  try {
    return assembleTask(records).events;
  } catch {
    return [];
  }
}

/** Its texts may already be UTF-8. */
export interface TaskDocument<Text = string | Uint8Array> {
  task: number;
  /** The version of the records that it was made from. */
  stamp: string;
  tokens: Text;
  prompts: Text;
}

export function stampOf(workspace: Workspace, task: number): string {
  return taskVersion(workspace, task)?.records ?? '';
}

/** It only reads. */
export function documentOf(workspace: Workspace, task: number): TaskDocument<string> {
  const sources = sourcesOf(workspace, task);
  const id = workspace.value<string>('SELECT task_id FROM tasks WHERE key = ?', task) ?? '';
  const tokens = searchTokens(id, eventsOf(workspace, task, sources));
  return { task, stamp: stampOf(workspace, task), ...tokens };
}

/** FTS5 ends its segment at a write to another table, so those come last. */
function store(workspace: Workspace, documents: Iterable<TaskDocument>): number {
  const stamps = new Map<number, string>();
  for (const { task, stamp, tokens, prompts } of documents) {
    workspace.sql(INSERT_DOCUMENT).run(BigInt(task), tokens, prompts);
    stamps.set(task, stamp);
  }
  for (const [task, stamp] of stamps) {
    workspace.sql('INSERT OR REPLACE INTO indexed_tasks VALUES (?, ?)').run(task, stamp);
    dequeue(workspace, task);
  }
  return stamps.size;
}

export function countUnindexed(workspace: Workspace): number {
  return workspace.value<number>(`SELECT count(*) FROM ${UNINDEXED}`)!;
}

const FIRST_UNINDEXED = `SELECT task FROM ${UNINDEXED} ORDER BY task LIMIT ?`;
const IS_UNINDEXED = `SELECT 1 FROM ${UNINDEXED} AND task = ?`;

export function firstUnindexed(workspace: Workspace, most: number): number[] {
  return workspace.column<number>(FIRST_UNINDEXED, most);
}

/** Within a transaction: indexes waiting tasks for a moment, and says how many. */
export function indexSome(workspace: Workspace): number {
  const isOver = startSlice(BATCH_MS);
  function* documents() {
    for (const task of firstUnindexed(workspace, MOST_TASKS_A_BATCH)) {
      yield documentOf(workspace, task);
      if (isOver()) return;
    }
  }
  return store(workspace, documents());
}

/** Within a transaction: the same for documents made earlier, of tasks that may have changed since. */
export function indexPrepared(workspace: Workspace, documents: TaskDocument[]): number {
  return store(
    workspace,
    documents
      .values()
      .filter(({ task }) => workspace.value(IS_UNINDEXED, task))
      .map((made) =>
        made.stamp === stampOf(workspace, made.task) ? made : documentOf(workspace, made.task),
      ),
  );
}

/** For a task that is losing records. Whatever it keeps is indexed again. */
export function dropFromIndex(workspace: Workspace, task: number): void {
  if (workspace.sql('DELETE FROM indexed_tasks WHERE task = ?').run(task).changes === 0) return;
  workspace.sql('DELETE FROM task_text WHERE rowid = ?').run(BigInt(task));
  enqueue(workspace, task);
}

/** Until this has run, a dropped task's words are hidden but still stored. */
export async function scrubIndex(workspace: Workspace, writer: Writer): Promise<void> {
  const changes = () => workspace.value<number>('SELECT total_changes()')!;
  function merge(pages: number): boolean {
    const before = changes();
    workspace.sql(`INSERT INTO task_text (task_text, rank) VALUES ('merge', ?)`).run(BigInt(pages));
    return changes() - before > 1;
  }
  // FTS5's `optimize` in short batches: a negative count starts it, and a positive one goes on.
  let pages = -PAGES_A_BATCH;
  while (await writer.batch(() => merge(pages))) pages = PAGES_A_BATCH;
}

/** Tokens hold no quotes, so nothing that a user types is read as FTS syntax. */
export function matchExpression(terms: readonly Term[]): string {
  const phrases = terms
    .filter(({ runs }) => runs.length > 0)
    .map(({ runs, open }) => `"${tokensOf(runs)}"${open ? '*' : ''}`);
  return [...new Set(phrases)].join(' ') || '""';
}
