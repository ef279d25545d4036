import manifest from '../../../package.json' with { type: 'json' };
import type { ReportRequest } from '../../../shared/commands/report.ts';
import { placeConclusions } from '../../../shared/conclusions/task-conclusions.ts';
import { comparedRedactor } from '../../../shared/differences/redact-comparison.ts';
import { redactsAnything } from '../../../shared/redaction/redaction.ts';
import { type Dossier, dossierOf, type SourceFile } from '../../../shared/report/task/material.ts';
import { Refusal } from '../../../shared/wording/message.ts';
import { wordsFor } from '../../../shared/wording/words.ts';
import { readRecorded } from '../conclusions/read-conclusions.ts';
import type { Context } from '../context.ts';
import { loadCompared } from '../differences/comparer.ts';
import { gateHandlers } from '../gates/handlers.ts';
import { findTaskKey, type Holder, holdersOf } from '../records/read-records.ts';
import type { Workspace } from '../workspace/workspace.ts';

export function sourceFile(
  workspace: Workspace,
  { id, name, format, options }: Holder,
): SourceFile {
  const sha256 = workspace.value<string>('SELECT sha256 FROM sources WHERE id = ?', id) ?? '';
  return {
    name: name.split(/[\\/]/).findLast(Boolean) ?? name,
    sha256: /^[0-9a-f]{64}$/.test(sha256) ? sha256 : null,
    format,
    options,
  };
}

/** Reads everything before its one `await`, so that a report shows one state of the workspace. */
export async function gatherDossier(request: ReportRequest, context: Context): Promise<Dossier> {
  const { task: ref, edition, language, stepId, redaction, settings } = request;
  const { workspace } = context;
  const key = findTaskKey(workspace, ref);
  const holders = key === undefined ? [] : holdersOf(workspace, key);
  const task = loadCompared(context, ref, settings);
  if (!task?.steps.length) throw new Refusal('report.no-steps', { id: ref.id });
  const decision =
    stepId === undefined ? undefined : task.steps.findIndex(({ id }) => id === stepId);
  if (decision === -1) throw new Refusal('report.no-step', { id: ref.id, step: stepId! });

  return dossierOf({
    words: wordsFor(language),
    edition,
    ref,
    redactor: comparedRedactor(task, redaction),
    redacted: redactsAnything(redaction),
    decision,
    conclusions: placeConclusions(readRecorded(workspace, ref), task),
    sources: holders.map((holder) => sourceFile(workspace, holder)),
    version: manifest.version,
    madeAt: Date.now(),
    gate: (await gateHandlers['gates.tried']({ task: ref }, context))?.sentences ?? null,
  });
}
