import type { taskCommands } from '../../../shared/api/commands/tasks.ts';
import { viewForOpening } from '../../../shared/task/view/opened-task.ts';
import { describeStep, withBigPayloadsAsText } from '../../../shared/task/view/step-detail.ts';
import { withRootCause } from '../../../shared/task/view/task-view.ts';
import { readRootCause } from '../store/sqlite/annotations/read-conclusions.ts';
import { loadCompared } from '../store/sqlite/derived/comparer.ts';
import { readStoredView } from '../store/sqlite/derived/stored-views.ts';
import { findTaskKey, holdersOf, rawRecords } from '../store/sqlite/records/read-records.ts';
import {
  filterChoices,
  listTasks,
  placeInList,
  taskFacets,
  unlistedTasks,
} from '../store/sqlite/tasks/list-tasks.ts';
import type { Handlers } from './context.ts';

export const taskHandlers: Handlers<keyof typeof taskCommands> = {
  'tasks.list': (input, { workspace }) => listTasks(workspace, input),

  'tasks.place': (input, { workspace }) => placeInList(workspace, input),

  'tasks.held'({ task }, { workspace }) {
    const key = findTaskKey(workspace, task);
    return key !== undefined && holdersOf(workspace, key).length > 0;
  },

  'tasks.format'({ task }, { workspace }) {
    const key = findTaskKey(workspace, task);
    return key === undefined ? null : (holdersOf(workspace, key)[0]?.format ?? null);
  },
  'tasks.facets': (_input, { workspace }) => taskFacets(workspace),

  'tasks.unlisted': (_input, { workspace }) => unlistedTasks(workspace),

  'tasks.choices': (_input, { workspace }) => filterChoices(workspace),

  'tasks.open'({ task }, context) {
    const { workspace } = context;
    const rootCauseId = readRootCause(workspace, task)?.eventId;
    const stored = readStoredView(workspace, task);
    if (stored) return withRootCause(stored, rootCauseId);
    const compared = loadCompared(context, task);
    return compared && withRootCause(viewForOpening(task, compared), rootCauseId);
  },

  'tasks.step'({ task, stepId, moment }, { workspace, loadTask }) {
    const analysed = loadTask(task);
    const detail = analysed && describeStep(analysed, stepId, moment);
    if (!detail) return null;
    const records = rawRecords(workspace, detail.event.records ?? []);
    return { ...detail, event: withBigPayloadsAsText(detail.event), records };
  },
};
