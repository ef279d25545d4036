import { findingMessage } from '../../../analysis/finding-message.ts';
import { type Finding, isLaundering } from '../../../analysis/finding.ts';
import { severityOf } from '../../../analysis/severity.ts';
import type { WithStep } from '../../../task/view/task-conclusions.ts';
import { findingLine } from '../../../task/explain/concerns.ts';
import { stepNumber } from '../../../task/view/step-words.ts';
import { formatTime } from '../../../i18n/figures.ts';
import type { Message } from '../../../i18n/message.ts';
import { type Block, paragraph, type Section, type Span, type Text } from '../document.ts';
import { type ReportContext, leftOutNote } from './context.ts';

const MOST_FINDINGS = 40;
/** The only places in a gate's sentences that hold text from a log. */
const NAMING = ['field', 'step', 'stop', 'last'];

export function findingSentence(
  { words, expert, subject, view }: ReportContext,
  finding: Finding,
): Span {
  const says = expert ? findingLine(subject, finding).says : findingMessage(finding, view.steps);
  return { text: words.say(says), tone: isLaundering(finding) ? 'laundering' : 'low' };
}

function rulingOn({ words }: ReportContext, { ruling }: Finding): Text {
  if (!ruling) return { text: words.text('report.unruled'), style: 'muted' };
  const verdict: Span = { text: words.text(`ruling.${ruling.verdict}`), style: 'strong' };
  return ruling.reason ? [verdict, '\n', ruling.reason] : verdict;
}

export function findingsSection(context: ReportContext): Section {
  const { words, task, expert } = context;
  const title = words.text('ruling.findings');
  const all = task.findings.concat(task.dismissed);
  const shown = all
    .toSorted((a, b) => severityOf(b, task.settings) - severityOf(a, task.settings))
    .slice(0, MOST_FINDINGS)
    .sort((a, b) => a.step - b.step);
  const rows = shown.map((finding): Text[] => {
    const sentence = findingSentence(context, finding);
    const said = finding.ruling?.verdict === 'dismissed' ? { text: sentence.text } : sentence;
    return [
      String(stepNumber(finding.step)),
      expert ? said : [said, '\n', { text: finding.rule, style: 'code' }],
      rulingOn(context, finding),
    ];
  });
  const columns = [
    { title: words.text('steps.step'), kind: 'tight' as const },
    { title: words.text('report.finding') },
    { title: words.text('report.ruling') },
  ];
  const blocks: Block[] =
    rows.length > 0
      ? [{ type: 'table', label: title, columns, rows }]
      : [paragraph(words.text('ruling.none'))];
  return { title, blocks: [...blocks, ...leftOutNote(words, all.length, shown.length)] };
}

function stepLabel(
  { words, view }: ReportContext,
  { step, eventId }: WithStep & { eventId: string | null },
): string {
  if (!step) return words.text(eventId === null ? 'note.whole-task' : 'report.step-gone');
  return words.text('report.numbered', {
    number: stepNumber(step.place),
    step: view.steps[step.place]!.name,
  });
}

/** A gate names steps and fields as the log does. */
function gateSentence(
  { words, expert, redactor, task, view, subject }: ReportContext,
  sentence: Message,
): string {
  const values = Object.entries(sentence.values ?? {}).map(([key, value]) => {
    if (typeof value !== 'string' || !NAMING.includes(key)) return [key, value] as const;
    const name = redactor.name(value);
    if (!expert) return [key, name] as const;
    if (key === 'field') return [key, subject.plain.field(name)] as const;
    return [
      key,
      view.steps[task.steps.findIndex((step) => step.name === name)]?.name ?? name,
    ] as const;
  });
  return words.text(sentence.key, Object.fromEntries(values));
}

/** What people added to the record. What nobody wrote has no section. */
export function conclusionSections(context: ReportContext): Section[] {
  const { words, conclusions, gate, redactor } = context;
  const notes = conclusions.notes.map((note): Text => [
    { text: stepLabel(context, note), style: 'strong' },
    { text: ` · ${formatTime(words, note.writtenAt, 'full')}`, style: 'muted' },
    '\n',
    redactor.text(note.text),
  ]);
  const [rule, ...results] = (gate ?? []).map((sentence) => gateSentence(context, sentence));
  const sections: Section[] = [];
  if (notes.length > 0)
    sections.push({ title: words.text('note.title'), blocks: [{ type: 'list', items: notes }] });
  if (rule !== undefined)
    sections.push({
      title: words.text('report.gate'),
      blocks: [
        paragraph(words.text('report.gate-what')),
        paragraph({ text: rule, style: 'strong' }),
        { type: 'list', items: results },
      ],
    });
  return sections;
}
