import { hash } from 'node:crypto';
import { basename } from 'node:path';
import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type {
  exportCommands,
  ExportPage,
  JudgedPageRequest,
  PageRequest,
  TaskEvents,
} from '../../../shared/api/commands/export.ts';
import { previewRedaction } from '../../../shared/export/redaction/preview.ts';
import { labelTask } from '../../../shared/export/tables/labels.ts';
import { auditTask } from '../../../shared/export/tables/task-audit.ts';
import { writeTaskFile } from '../../../shared/export/task-file/write-task-file.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { writeEvent } from '../../../shared/model/events/write-event.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Store } from '../store/store.ts';
import { RunComparer } from './compared-task.ts';
import type { Handlers } from './context.ts';
import { triedGate } from './gates.ts';

const MOST_TASKS_A_PAGE = 500;
const ENOUGH_EVENTS = 5000;

/** `read` gives null for a task that only an unfinished import has. */
export async function pageTasks<Item>(
  store: Store,
  request: PageRequest,
  read: (ref: TaskRef) => Promise<Item | null>,
  eventsIn: (item: Item) => number,
): Promise<ExportPage<Item>> {
  const items: Item[] = [];
  let events = 0;
  for (const [index, ref] of (await store.tasks.refsAfter(request, MOST_TASKS_A_PAGE)).entries()) {
    const item = await read(ref);
    if (item !== null) {
      items.push(item);
      events += eventsIn(item);
    }
    if (events >= ENOUGH_EVENTS || index + 1 === MOST_TASKS_A_PAGE) return { items, next: ref };
  }
  return { items, next: null };
}

/** Not through `loadTask`: one pass over every task would only empty its cache. */
async function pageAnalysed<Item extends { events: number }>(
  store: Store,
  request: JudgedPageRequest,
  read: (ref: TaskRef, task: AnalysedTask) => Item | Promise<Item>,
): Promise<ExportPage<Item>> {
  const settings = request.settings ?? (await store.annotations.settings());
  async function readAnalysed(ref: TaskRef): Promise<Item | null> {
    const task = await store.tasks.analyse(ref, settings);
    return task && read(ref, task);
  }
  return pageTasks(store, request, readAnalysed, ({ events }) => events);
}

export const exportHandlers: Handlers<keyof typeof exportCommands> = {
  'export.audits'(request, { store }) {
    const comparer = new RunComparer(store, request.settings);
    return pageAnalysed(store, request, async (ref, task) =>
      auditTask(ref, await comparer.compare(ref, task)),
    );
  },

  'export.labels': (request, { store }) => pageAnalysed(store, request, labelTask),

  'export.events'(request, { store }) {
    async function readEvents(task: TaskRef): Promise<TaskEvents | null> {
      const events = await store.tasks.events(task);
      if (!events) return null;
      return { task, lines: events.map((event) => JSON.stringify(writeEvent(task.id, event))) };
    }
    return pageTasks(store, request, readEvents, ({ lines }) => lines.length);
  },

  async 'redaction.preview'({ task, redaction }, { store, loadTask }) {
    const analysed = await loadTask(task);
    if (!analysed) return null;
    const { notes, rootCause } = await store.annotations.conclusions(task);
    const sources = await store.tasks.sources(task);
    const besides = [
      task.id,
      rootCause?.explanation ?? '',
      ...notes.map(({ text }) => text),
      ...sources.map(({ name }) => basename(name)),
    ];
    return previewRedaction(analysed, redaction, besides);
  },

  async 'taskFile.write'({ task, redaction, settings }, { store }) {
    const analysed = await store.tasks.analyse(
      task,
      settings ?? (await store.annotations.settings()),
    );
    if (!analysed) throw new UserError('cli.no-task', { id: task.id });
    // A file with no events would pass for the task.
    const [cause] = analysed.events.length === 0 ? analysed.warnings : [];
    if (cause) throw new UserError(cause.key, cause.values);
    const recorded = await store.annotations.conclusions(task);
    const shared = { id: task.id, analysed, recorded, tried: await triedGate(store, task) };
    return writeTaskFile(shared, redaction, (text) => hash('sha256', text));
  },
};
