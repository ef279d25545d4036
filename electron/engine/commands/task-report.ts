import manifest from '../../../package.json' with { type: 'json' };
import type { ReportRequest } from '../../../shared/api/commands/report.ts';
import { comparedRedactor } from '../../../shared/export/redaction/redact-comparison.ts';
import { redactsAnything } from '../../../shared/export/redaction/redaction.ts';
import { type ReportContext, reportContextOf } from '../../../shared/export/report/task/context.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import { resolveConclusions } from '../../../shared/task/view/task-conclusions.ts';
import { loadCompared } from './compared-task.ts';
import type { Context } from './context.ts';
import { triedGate } from './gates.ts';

export async function gatherDossier(
  request: ReportRequest,
  context: Context,
): Promise<ReportContext> {
  const { task: ref, edition, language, stepId, redaction, settings } = request;
  const { store } = context;
  const task = await loadCompared(context, ref, settings);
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
    sourcesWithheld: sources.length < needed.length,
    version: manifest.version,
    madeAt: Date.now(),
    gate: (await triedGate(store, ref))?.sentences ?? null,
  });
}
