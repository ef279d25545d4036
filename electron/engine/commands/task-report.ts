import manifest from '../../../package.json' with { type: 'json' };
import type { ReportRequest } from '../../../shared/api/commands/report.ts';
import { resolveConclusions } from '../../../shared/task/view/task-conclusions.ts';
import { comparedRedactor } from '../../../shared/export/redaction/redact-comparison.ts';
import { redactsAnything } from '../../../shared/export/redaction/redaction.ts';
import { type Dossier, dossierOf } from '../../../shared/export/report/task/material.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import { readRecorded } from '../store/sqlite/annotations/read-conclusions.ts';
import type { Context } from './context.ts';
import { loadCompared } from '../store/sqlite/derived/comparer.ts';
import { gateHandlers } from './gates.ts';
import { sourceFiles, withReferences } from '../store/sqlite/imports/source-files.ts';

const THE_TASK = 'SELECT key FROM tasks WHERE namespace = :namespace AND task_id = :id';

/** Reads everything before its one `await`, so that a report shows one state of the workspace. */
export async function gatherDossier(request: ReportRequest, context: Context): Promise<Dossier> {
  const { task: ref, edition, language, stepId, redaction, settings } = request;
  const { workspace } = context;
  const task = loadCompared(context, ref, settings);
  if (!task?.steps.length) throw new UserError('report.no-steps', { id: ref.id });
  const decision =
    stepId === undefined ? undefined : task.steps.findIndex(({ id }) => id === stepId);
  if (decision === -1) throw new UserError('report.no-step', { id: ref.id, step: stepId! });
  const redacted = redactsAnything(redaction);
  const needed = sourceFiles(workspace, withReferences(THE_TASK), ref);
  // Another run's file may be named after a person whom this task's redaction does not know.
  const sources = redacted ? sourceFiles(workspace, THE_TASK, ref) : needed;

  return dossierOf({
    words: wordsFor(language),
    edition,
    ref,
    redactor: comparedRedactor(task, redaction),
    redacted,
    redaction,
    decision,
    conclusions: resolveConclusions(readRecorded(workspace, ref), task),
    sources,
    sourcesWithheld: sources.length < needed.length,
    version: manifest.version,
    madeAt: Date.now(),
    gate: (await gateHandlers['gates.tried']({ task: ref }, context))?.sentences ?? null,
  });
}
