import type { TaskAudit } from '../../../shared/export/tables/task-audit.ts';
import { tooLargeIn } from '../../../shared/model/too-large.ts';
import {
  SHOWN_VERDICTS,
  type ShownVerdict,
  shownVerdict,
} from '../../../shared/task/view/summary.ts';
import type { Output } from '../terminal/output.ts';
import { formatCount, paint, paragraph, words } from '../terminal/text.ts';
import { taskText, VERDICT_STYLES } from './task-text.ts';

/** With more tasks than this, those that were analysed and have no finding or difference are only counted. */
const FEW_TASKS = 5;

interface Totals {
  tasks: number;
  events: number;
  findings: number;
  differing: number;
}

/** Worst first is known only at the end, so the text of each task that will be shown is kept. */
export async function printAuditText(
  audits: AsyncIterable<TaskAudit>,
  output: Output,
  whole: boolean,
): Promise<void> {
  const totals: Totals = { tasks: 0, events: 0, findings: 0, differing: 0 };
  const verdicts = new Map<ShownVerdict, number>();
  const blocks: { severity: number; flagged: boolean; text: string }[] = [];
  for await (const audit of audits) {
    totals.tasks++;
    totals.events += audit.events;
    totals.findings += audit.findings.length;
    const verdict = shownVerdict(audit);
    verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1);
    const differs = audit.differences.some(({ pressing }) => pressing);
    totals.differing += Number(differs);
    const flagged = audit.findings.length > 0 || differs || !!tooLargeIn(audit.warnings);
    if (flagged || totals.tasks <= FEW_TASKS) {
      blocks.push({ severity: audit.severity, flagged, text: taskText(audit, whole) });
    }
  }

  if (totals.tasks === 0) return output.line(words.text('cli.audit.empty'));
  for (const { flagged, text } of blocks.sort((a, b) => b.severity - a.severity)) {
    if (flagged || totals.tasks <= FEW_TASKS) await output.write(text);
  }
  await output.write(summaryText(totals, verdicts));
}

function summaryText(totals: Totals, verdicts: Map<ShownVerdict, number>): string {
  const width = formatCount(totals.tasks).length;
  const rows = SHOWN_VERDICTS.filter((verdict) => verdicts.has(verdict)).map((verdict) => {
    const label = paint(VERDICT_STYLES[verdict], words.text(`verdict.${verdict}`));
    return `  ${formatCount(verdicts.get(verdict)!).padStart(width)}  ${label}\n`;
  });
  const notes = [
    totals.findings > 0 && words.text('cli.audit.limit'),
    verdicts.has('no-confidence') && words.text('cli.audit.no-confidence'),
    verdicts.has('not-assessable') && words.text('cli.audit.not-assessable'),
  ].flatMap((note) => (note ? paragraph(note, 0, 'dim') : []));
  return [
    paragraph(words.text('cli.audit.total', { ...totals }), 0, 'bold'),
    ...rows,
    totals.differing > 0
      ? paragraph(words.text('difference.total', { count: totals.differing }), 0)
      : '',
    notes.length > 0 ? '\n' : '',
    ...notes,
  ].join('');
}
