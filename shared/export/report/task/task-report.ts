import type { RootCause } from '../../../analysis/conclusion-edit.ts';
import type { LayoutEngine } from '../../../drawing/layout.ts';
import { formatTime } from '../../../i18n/figures.ts';
import { explainDecision } from '../../../task/explain/explain.ts';
import { taskTitle } from '../../../task/view/summary.ts';
import type { ReportDocument } from '../document.ts';
import { chartSections } from './chart.ts';
import type { ReportContext } from './context.ts';
import { conclusionSections, findingsSection } from './findings.ts';
import { graphSection } from './graph.ts';
import { provenanceSection } from './provenance.ts';
import { summarySections } from './summary.ts';
import { fieldsSections, timelineSection } from './timeline.ts';

const STAND_IN = /^\[\w+ \d+\]$/;

/** By its index, since redaction may have changed its id. */
function markedCause({
  conclusions: { rootCause },
  task,
  redactor,
}: ReportContext): RootCause | null {
  if (!rootCause) return null;
  const eventId = task.steps[rootCause.step?.place ?? -1]?.id ?? '';
  return { eventId, explanation: redactor.text(rootCause.explanation) };
}

export async function taskReport(
  context: ReportContext,
  elk: LayoutEngine,
): Promise<ReportDocument> {
  const { words, task, view, subject, edition, redacted, madeAt } = context;
  const explanation = explainDecision(task, task.steps[subject.step]!.id, markedCause(context));
  const { id } = view.task;
  const title = taskTitle(id, redacted && STAND_IN.test(view.request ?? '') ? null : view.request);
  const began = view.steps.find(({ time }) => time !== undefined)?.time;
  return {
    language: words.language,
    kind: words.text(`report.kind.${edition}`),
    title,
    name: id,
    byline: [
      ...(title === id ? [] : [id]),
      ...(began === undefined ? [] : [formatTime(words, began, 'full')]),
      words.text('task.counts', { steps: view.events, findings: view.findings.length }),
      ...(explanation.conduct
        ? []
        : [words.text('report.explains', { step: explanation.decision.name })]),
    ],
    notices: redacted ? [words.text('report.redacted')] : [],
    sections: [
      ...summarySections(words, explanation),
      ...chartSections(context),
      await graphSection(context, elk),
      timelineSection(context),
      ...fieldsSections(context),
      findingsSection(context),
      ...conclusionSections(context),
      provenanceSection(context),
    ],
    footer: words.text('report.footer', {
      time: formatTime(words, madeAt, 'full'),
      method: words.text('explain.method'),
    }),
  };
}
