import type { reportCommands } from '../../../shared/api/commands/report.ts';
import type { LayoutEngine } from '../../../shared/drawing/layout.ts';
import { auditReport } from '../../../shared/export/report/audit/audit-report.ts';
import { graphAlone } from '../../../shared/export/report/task/graph.ts';
import { taskReport } from '../../../shared/export/report/task/task-report.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { gatherAudit } from './audit-report.ts';
import type { Handlers } from './context.ts';
import { pageTasks } from './export.ts';
import { gatherDossier } from './task-report.ts';

let loading: Promise<LayoutEngine> | undefined;

/** ELK is over a megabyte of script, which no other command should wait for. */
const elk: LayoutEngine = {
  async layout(graph) {
    loading ??= import('elkjs/lib/elk.bundled.js').then(({ default: Elk }) => new Elk());
    return (await loading).layout(graph);
  },
};

export const reportHandlers: Handlers<keyof typeof reportCommands> = {
  async 'report.candidates'(request, { store }) {
    const ifStored = async (ref: TaskRef) =>
      (await store.tasks.version(ref)) === null ? null : ref;
    return (await pageTasks(store, { ...request, after: null }, ifStored, () => 0)).items;
  },
  'report.task': async (request, context) => taskReport(await gatherDossier(request, context), elk),
  'report.hotspots': async (request, context) =>
    auditReport(await gatherAudit(request, context), elk),
  async 'report.graph'(request, context) {
    const dossier = await gatherDossier(request, context);
    return { title: dossier.view.task.id, svg: await graphAlone(dossier, elk) };
  },
};
