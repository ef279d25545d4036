import { traceOrigin } from '../../../shared/analysis/data-flow/origin.ts';
import type { deletionCommands } from '../../../shared/api/commands/deletion.ts';
import type { taskCommands } from '../../../shared/api/commands/tasks.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { explainDecision } from '../../../shared/task/explain/explain.ts';
import { canDeleteBy } from '../../../shared/task/search/filter.ts';
import { viewForOpening } from '../../../shared/task/view/opened-task.ts';
import { describeStep, withBigPayloadsAsText } from '../../../shared/task/view/step-detail.ts';
import { withRootCause } from '../../../shared/task/view/task-view.ts';
import { inSlices } from '../system/time-slices.ts';
import { loadCompared } from './compared-task.ts';
import type { Handlers } from './context.ts';

export const taskHandlers: Handlers<keyof (typeof taskCommands & typeof deletionCommands)> = {
  'tasks.list': (input, { store }) => store.list.page(input),
  'tasks.place': (input, { store }) => store.list.indexOf(input),
  'tasks.facets': (_input, { store }) => store.list.facets(),
  'tasks.unlisted': (_input, { store }) => store.list.countUnlisted(),

  'tasks.choices': async (_input, { store }) => ({
    versions: await store.list.names('version'),
    fields: await store.list.names('field'),
  }),

  'tasks.held': async ({ task }, { store }) => (await store.tasks.sources(task)).length > 0,

  'tasks.format': async ({ task }, { store }) =>
    (await store.tasks.sources(task))[0]?.format ?? null,

  async 'tasks.open'({ task }, context) {
    const { tasks, annotations } = context.store;
    const rootCauseId = (await annotations.rootCause(task))?.eventId;
    const stored = await tasks.storedView(task);
    if (stored) return withRootCause(stored, rootCauseId);
    const compared = await loadCompared(context, task);
    return compared && withRootCause(viewForOpening(task, compared), rootCauseId);
  },

  async 'tasks.step'({ task, stepId, moment }, { store, loadTask, loadTaskSoon }) {
    let detail = moment ? null : await store.tasks.storedDetail(task, stepId);
    // The next step that is selected will need the whole task.
    if (detail) loadTaskSoon(task);
    else {
      const analysed = await loadTask(task);
      detail = analysed && describeStep(analysed, stepId, moment);
    }
    if (!detail) return null;
    const records = await store.tasks.rawRecords(detail.event.records ?? [], task);
    return { ...detail, event: withBigPayloadsAsText(detail.event), records };
  },

  async 'explain.get'({ task, stepId }, context) {
    const compared = await loadCompared(context, task);
    if (!compared?.steps.length) return null;
    return explainDecision(compared, stepId, await context.store.annotations.rootCause(task));
  },

  async 'origin.trace'({ task, stepId, value }, { loadTask, signal }) {
    const steps = (await loadTask(task))?.steps ?? [];
    const asking = steps.findIndex(({ id }) => id === stepId);
    return asking < 0 ? null : inSlices(traceOrigin(steps, asking, value), signal);
  },

  'deletion.preview'(scope, { store }) {
    if ('filter' in scope && !canDeleteBy(scope.filter))
      throw new UserError('filter.too-wide-to-delete');
    return store.tasks.previewDeletion(scope);
  },

  'deletion.run': ({ tasks }, context) => context.store.tasks.delete(tasks, context),
};
