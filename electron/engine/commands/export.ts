import { assembleTask } from '../../../importers/index.ts';
import type { AnalysedTask } from '../../../shared/analysis/analyse.ts';
import type { exportCommands, JudgedPageRequest } from '../../../shared/api/commands/export.ts';
import { writeEvent } from '../../../shared/model/events/write-event.ts';
import { labelTask } from '../../../shared/export/tables/labels.ts';
import { auditTask } from '../../../shared/export/tables/task-audit.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import type { Context, Handlers } from './context.ts';
import { Comparer } from '../store/sqlite/derived/comparer.ts';
import { readRecords } from '../store/sqlite/records/read-records.ts';
import { analyseStored } from '../store/sqlite/records/analyse-stored.ts';
import { pageTasks } from '../store/sqlite/tasks/page-tasks.ts';

function pageAnalysed<Item extends { events: number }>(
  request: JudgedPageRequest,
  context: Context,
  read: (ref: TaskRef, task: AnalysedTask, key: number) => Item,
) {
  const { workspace } = context;
  const settings = request.settings ?? context.settings();
  return pageTasks(
    workspace,
    request,
    ({ ref, key, holders }) => read(ref, analyseStored(workspace, key, holders, settings), key),
    ({ events }) => events,
  );
}

/** None uses `loadTask`: one pass over every task would only empty its cache. */
export const exportHandlers: Handlers<keyof typeof exportCommands> = {
  'export.audits'(request, context) {
    const comparer = new Comparer(context.workspace, request.settings);
    return pageAnalysed(request, context, (ref, task, key) =>
      auditTask(ref, comparer.compare(key, task)),
    );
  },
  'export.labels': (request, context) => pageAnalysed(request, context, labelTask),

  'export.events': (request, { workspace }) =>
    pageTasks(
      workspace,
      request,
      ({ ref, key, holders }) => ({
        task: ref,
        lines: assembleTask(readRecords(workspace, key, holders)).events.map((event) =>
          JSON.stringify(writeEvent(ref.id, event)),
        ),
      }),
      ({ lines }) => lines.length,
    ),
};
