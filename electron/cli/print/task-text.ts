import { percent } from '../../../shared/analysis/finding-message.ts';
import type {
  AuditedFinding,
  NamedStep,
  TaskAudit,
} from '../../../shared/export/tables/task-audit.ts';
import { formatList } from '../../../shared/i18n/figures.ts';
import { shownName } from '../../../shared/i18n/step-names.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { tooLargeIn } from '../../../shared/model/too-large.ts';
import { type ShownVerdict, shownVerdict } from '../../../shared/task/view/summary.ts';
import { paint, paragraph, type Style, words } from '../terminal/text.ts';

const SHOWN_FINDINGS = 5;
const SHOWN_STEPS = 8;

export const VERDICT_STYLES: Record<ShownVerdict, Style> = {
  laundered: 'red',
  'none-found': 'green',
  'not-assessable': 'dim',
  'no-confidence': 'dim',
  'not-analysed': 'dim',
};

export function taskLabel({ id, namespace }: TaskRef): string {
  return namespace ? words.text('cli.audit.task-in-namespace', { id, namespace }) : id;
}

/** A task and its findings, worst first. Unless `whole`, long lists are cut short. */
export function taskText(audit: TaskAudit, whole: boolean): string {
  const verdict = shownVerdict(audit);
  const heading = [
    paint('bold', taskLabel(audit.task)),
    paint(VERDICT_STYLES[verdict], words.text(`verdict.${verdict}`)),
    ...(audit.events > 0
      ? [paint('dim', words.text('cli.audit.events', { count: audit.events }))]
      : []),
  ].join(paint('dim', ' · '));
  const findings = audit.findings
    .toSorted((a, b) => b.severity - a.severity)
    .slice(0, whole ? undefined : SHOWN_FINDINGS);
  const tooLarge = tooLargeIn(audit.warnings);
  const count = audit.findings.length - findings.length;
  return [
    `${heading}\n`,
    tooLarge ? paragraph(words.say(tooLarge), 2, 'yellow') : '',
    findings.map(findingText).join(''),
    count > 0 ? paragraph(words.text('cli.audit.more-findings', { count }), 2) : '',
    differencesText(audit, whole),
    stepList('cli.audit.tainted', audit.tainted),
    stepList('cli.audit.low', audit.lowConfidence),
    '\n',
  ].join('');
}

function findingText({ rule, from, to, message, commit }: AuditedFinding): string {
  const figures = [from, to].flatMap((share) => (share === null ? [] : words.say(percent(share))));
  const heading = [
    paint('red', `▲ ${words.text(`rule.${rule}`)}`),
    from === null ? '' : paint('bold', figures.join(' → ')),
    paint('dim', `[${rule}]`),
  ];
  const consequence =
    commit === null ? '' : paragraph(words.text('cli.audit.commit', { step: commit }), 4);
  return `  ${heading.filter(Boolean).join('  ')}\n${paragraph(words.say(message), 4)}${consequence}`;
}

function differencesText({ differences }: TaskAudit, whole: boolean): string {
  const pressing = differences.filter((difference) => difference.pressing);
  const shown = whole ? pressing : pressing.slice(0, SHOWN_FINDINGS);
  const count = pressing.length - shown.length;
  return [
    ...shown.map(({ message }) => paragraph(`≠ ${words.say(message)}`, 2, 'yellow')),
    count > 0 ? paragraph(words.text('difference.more-calls', { count }), 2) : '',
  ].join('');
}

function stepList(key: 'cli.audit.tainted' | 'cli.audit.low', all: NamedStep[]): string {
  if (all.length === 0) return '';
  const shown = formatList(
    words,
    all.slice(0, SHOWN_STEPS).map(({ name }) => shownName(words, name)),
  );
  const count = all.length - SHOWN_STEPS;
  const steps = count > 0 ? words.text('cli.audit.and-more', { steps: shown, count }) : shown;
  return paragraph(words.text(key, { steps }), 2, 'dim');
}
