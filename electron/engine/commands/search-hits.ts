import type { SearchHit } from '../../../shared/api/commands/search.ts';
import { redactorFor } from '../../../shared/export/redaction/redact-task.ts';
import { NO_REDACTION, type Redaction } from '../../../shared/export/redaction/redaction.ts';
import { hitBesideSteps, hitIn } from '../../../shared/export/search-hit.ts';
import type { Query } from '../../../shared/task/search/query.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { requestOf } from '../../../shared/task/view/title.ts';
import type { Context } from './context.ts';
import { inSlices } from '../system/time-slices.ts';
import { findTaskKey, holdersOf } from '../store/sqlite/records/read-records.ts';
import { analyseStored } from '../store/sqlite/records/analyse-stored.ts';
import { notesOf } from '../store/sqlite/annotations/search-notes.ts';

/** In the window a longer task is listed without a step, because reading it would hold up the typing. */
const MOST_EVENTS_READ = 3000;

/** Given when hits are to be printed: every task is read, however long. */
type Printing = Redaction | undefined;

function readHit(context: Context, task: TaskRef, query: Query, printing: Printing): SearchHit {
  const { workspace } = context;
  const key = findTaskKey(workspace, task);
  const listed = workspace
    .sql<{ events: number; request: string | null }>(
      `SELECT events, summary ->> 'request' AS request FROM summaries WHERE task = ?`,
    )
    .get(key ?? null);
  if (key === undefined || !listed) return { task, step: null, snippet: null };
  const notes = notesOf(workspace, task);
  if (!printing && listed.events > MOST_EVENTS_READ) {
    const hit = hitBesideSteps(task.id, [...notes.values()].flat(), query);
    return { task, request: listed.request ?? undefined, ...hit };
  }
  // Not `loadTask`, which would push the open task out of its cache.
  const analysed = analyseStored(workspace, key, holdersOf(workspace, key), context.settings());
  const redactor = redactorFor(analysed, printing ?? NO_REDACTION);
  return {
    task: { namespace: redactor.name(task.namespace), id: redactor.name(task.id) },
    request: requestOf(redactor.task.steps) ?? undefined,
    ...hitIn(task.id, analysed, notes, query, redactor),
  };
}

/** One for each task, in the same order. */
export function readHits(
  context: Context,
  tasks: readonly TaskRef[],
  query: Query,
  printing?: Printing,
): Promise<SearchHit[]> {
  function* read() {
    const hits: SearchHit[] = [];
    for (const task of tasks) {
      hits.push(context.workspace.snapshot(() => readHit(context, task, query, printing)));
      yield;
    }
    return hits;
  }
  return inSlices(read(), context.signal);
}
