import { assembleTask } from '../../../../../importers/index.ts';
import type { LogEvent } from '../../../../../shared/model/events/event.ts';
import { passagesOf } from '../../../../../shared/task/search/passages.ts';
import { foldText, type Term } from '../../../../../shared/task/search/terms.ts';
import { indexTokens, tokensOf } from '../../../../../shared/task/search/tokens.ts';
import { startSlice } from '../../../system/time-slices.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { recordsIfFew, sourcesOf, type TaskSource } from '../records/read-records.ts';
import { taskVersion } from '../records/task-version.ts';
import type { Deriver } from './deriver.ts';
import { PUBLISHED } from './summaries.ts';

const PAGES_A_BATCH = 500;
const BATCH_MS = 100;

const UNINDEXED = `unindexed_tasks CROSS JOIN summaries USING (task) WHERE ${PUBLISHED}`;

function enqueue(workspace: Workspace, task: number): void {
  workspace.sql('INSERT OR IGNORE INTO unindexed_tasks VALUES (?)').run(task);
}

function dequeue(workspace: Workspace, task: number): void {
  workspace.sql('DELETE FROM unindexed_tasks WHERE task = ?').run(task);
}

/** One document for each task, with its tokens' positions but not its text. Deriving only queues the task. */
export const textIndexDeriver: Deriver<null> = {
  tables: ['task_text', 'indexed_tasks', 'unindexed_tasks'],
  schema: `
    CREATE VIRTUAL TABLE task_text USING fts5 (
      tokens, prompts, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'"
    );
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

function indexTask(workspace: Workspace, task: number): void {
  const sources = sourcesOf(workspace, task);
  const id = workspace.value<string>('SELECT task_id FROM tasks WHERE key = ?', task) ?? '';
  // Sets, because each model call in a trace repeats much of the one before.
  const [own, prompts] = [new Set([foldText(id)]), new Set<string>()];
  for (const event of eventsOf(workspace, task, sources))
    for (const { part, text } of passagesOf(event))
      (part === 'prompt' ? prompts : own).add(foldText(text));
  workspace
    .sql('INSERT OR REPLACE INTO task_text (rowid, tokens, prompts) VALUES (?, ?, ?)')
    .run(BigInt(task), indexTokens(own), indexTokens(prompts));
  workspace
    .sql('INSERT OR REPLACE INTO indexed_tasks VALUES (?, ?)')
    .run(task, taskVersion(workspace, task)?.records ?? '');
  dequeue(workspace, task);
}

export function countUnindexed(workspace: Workspace): number {
  return workspace.value<number>(`SELECT count(*) FROM ${UNINDEXED}`)!;
}

export function nextUnindexed(workspace: Workspace): number | undefined {
  return workspace.value<number>(`SELECT task FROM ${UNINDEXED} LIMIT 1`);
}

/** Within a transaction: indexes waiting tasks for a moment, and says how many. */
export function indexSome(workspace: Workspace): number {
  const isOver = startSlice(BATCH_MS);
  let done = 0;
  for (let task; (task = nextUnindexed(workspace)) !== undefined;) {
    indexTask(workspace, task);
    done++;
    if (isOver()) break;
  }
  return done;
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
