import manifest from '../../../package.json' with { type: 'json' };
import type { CheckedInputOf } from '../../../shared/api/commands/index.ts';
import type { reportCommands, ReportRequest } from '../../../shared/api/commands/report.ts';
import type { LayoutEngine } from '../../../shared/drawing/layout.ts';
import { comparedRedactor } from '../../../shared/export/redaction/redact-comparison.ts';
import { redactsAnything } from '../../../shared/export/redaction/redaction.ts';
import { type Audit, auditReport } from '../../../shared/export/report/audit/audit-report.ts';
import { type ReportContext, reportContextOf } from '../../../shared/export/report/task/context.ts';
import { graphAlone } from '../../../shared/export/report/task/graph.ts';
import { taskReport } from '../../../shared/export/report/task/task-report.ts';
import { planHotspots } from '../../../shared/fleet/hotspots/hotspots.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { tooLargeIn } from '../../../shared/model/too-large.ts';
import { resolveConclusions } from '../../../shared/task/view/task-conclusions.ts';
import { loadCompared } from './compared-task.ts';
import type { Context, Handlers } from './context.ts';
import { pageTasks } from './export.ts';
import { askFleet } from './fleet.ts';
import { triedGate } from './gates.ts';

async function gatherAudit(
  { filter, language, ...choices }: CheckedInputOf<'report.hotspots'>,
  { store }: Context,
): Promise<Audit> {
  const { importId } = filter;
  return {
    words: wordsFor(language),
    view: await askFleet(store, { filter }, (outlines) => planHotspots(outlines, choices)),
    filter,
    importName: importId === undefined ? undefined : await store.ingest.importName(importId),
    split: choices.split,
    settings: await store.annotations.settings(),
    // Under a filter by import, other imports count too where they bear on its tasks.
    sources: await store.ingest.sourceFiles({ importId, withReferences: true }),
    database: await store.status(),
    version: manifest.version,
    madeAt: Date.now(),
  };
}

async function gatherTaskReport(request: ReportRequest, context: Context): Promise<ReportContext> {
  const { task: ref, edition, language, stepId, redaction, settings } = request;
  const { store } = context;
  const task = await loadCompared(context, ref, settings);
  const tooLarge = tooLargeIn(task?.warnings ?? []);
  if (tooLarge) throw new UserError(tooLarge.key, tooLarge.values);
  if (!task?.steps.length) throw new UserError('report.no-steps', { id: ref.id });
  const decision =
    stepId === undefined ? undefined : task.steps.findIndex(({ id }) => id === stepId);
  if (decision === -1) throw new UserError('report.no-step', { id: ref.id, step: stepId! });
  const redacted = redactsAnything(redaction);
  const needed = await store.ingest.sourceFiles({ task: ref, withReferences: true });
  // Another run's file may be named after a person whom this task's redaction does not know.
  const sources = redacted
    ? await store.ingest.sourceFiles({ task: ref, withReferences: false })
    : needed;

  return reportContextOf({
    words: wordsFor(language),
    edition,
    ref,
    redactor: comparedRedactor(task, redaction),
    redacted,
    redaction,
    decision,
    conclusions: resolveConclusions(await store.annotations.conclusions(ref), task),
    sources,
    database: await store.status(),
    sourcesWithheld: sources.length < needed.length,
    version: manifest.version,
    madeAt: Date.now(),
    gate: (await triedGate(store, ref))?.sentences ?? null,
  });
}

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
  'report.task': async (request, context) =>
    taskReport(await gatherTaskReport(request, context), elk),
  'report.hotspots': async (request, context) =>
    auditReport(await gatherAudit(request, context), elk),
  async 'report.graph'(request, context) {
    const gathered = await gatherTaskReport(request, context);
    return { title: gathered.view.task.id, svg: await graphAlone(gathered, elk) };
  },
};
