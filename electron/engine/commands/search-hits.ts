import type { SearchHit } from '../../../shared/api/commands/search.ts';
import { redactorFor } from '../../../shared/export/redaction/redact-task.ts';
import { NO_REDACTION, type Redaction } from '../../../shared/export/redaction/redaction.ts';
import { hitBesideSteps, hitIn } from '../../../shared/export/search-hit.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Query } from '../../../shared/task/search/query.ts';
import { requestOf } from '../../../shared/task/view/summary.ts';
import type { Store } from '../store/store.ts';
import { inSlices } from '../system/time-slices.ts';
import type { Context } from './context.ts';

/** In the window a longer task is listed without a step, because reading it would hold up the typing. */
const MOST_EVENTS_READ = 3000;

/** Given when hits are to be printed: every task is read, however long. */
type Printing = Redaction | undefined;

async function readHit(
  store: Store,
  task: TaskRef,
  query: Query,
  printing: Printing,
): Promise<SearchHit> {
  const missing = { task, step: null, snippet: null };
  const listed = await store.list.summary(task);
  if (!listed) return missing;
  const notes = await store.annotations.passages(task);
  if (!printing && listed.events > MOST_EVENTS_READ) {
    const hit = hitBesideSteps(task.id, [...notes.values()].flat(), query);
    return { task, request: listed.request ?? undefined, ...hit };
  }
  // Not `loadTask`, which would push the open task out of its cache.
  const analysed = await store.tasks.analyse(task, await store.annotations.settings());
  if (!analysed) return missing;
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
  async function* read() {
    const hits: SearchHit[] = [];
    for (const task of tasks) {
      hits.push(await context.store.snapshot((store) => readHit(store, task, query, printing)));
      yield;
    }
    return hits;
  }
  return inSlices(read(), context.signal);
}
