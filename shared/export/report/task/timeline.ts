import { keySteps } from '../../../drawing/focus.ts';
import type { FieldHistory } from '../../../task/view/field-history.ts';
import { timelineOf } from '../../../task/replay/timeline.ts';
import { flaggedSteps, hiddenInternalSteps } from '../../../task/view/opening.ts';
import {
  evidenceRemark,
  resultText,
  stepNumber,
  stepTitle,
} from '../../../task/view/step-words.ts';
import type { StepView } from '../../../task/view/task-view.ts';
import { formatPercent, formatTime, joinSentences } from '../../../i18n/figures.ts';
import { type Column, paragraph, type Section, type Span, type Text } from '../document.ts';
import { type ReportContext, leftOutNote } from './context.ts';

const MOST_ROWS = 80;
const ROWS_AT_EACH_END = 10;
const MOST_PARENTS = 4;
const MOST_FIELDS = 20;
const MOST_CHANGES = 8;

/** Of too many: both ends, every action, and the steps that matter. */
function rowsToShow({ view, decision }: ReportContext, stops: number[]): number[] {
  if (stops.length <= MOST_ROWS) return stops;
  const kept = new Set([
    ...stops.slice(0, ROWS_AT_EACH_END),
    ...stops.slice(-ROWS_AT_EACH_END),
    ...keySteps(view),
    ...flaggedSteps(view).slice(0, MOST_ROWS / 2),
    view.rootCause,
    decision,
  ]);
  return stops.filter((step) => kept.has(step) || view.steps[step]!.action);
}

function beneath(text: string | undefined, style: Span['style'] = 'muted'): (string | Span)[] {
  return text ? ['\n', { text, style }] : [];
}

export function timelineSection(context: ReportContext): Section {
  const { words, view, expert } = context;
  const { stops } = timelineOf(view.steps, hiddenInternalSteps(view), 'step');
  const shown = rowsToShow(context, stops);
  const steps = shown.map((index) => view.steps[index]!);
  const percent = (share?: number) => (share === undefined ? '–' : formatPercent(words, share));

  const dates = new Intl.DateTimeFormat(words.text('figure.locale'), {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  function when({ time }: StepView, row: number): Text {
    if (time === undefined) return '–';
    const before = steps[row - 1]?.time;
    const sameDay = before !== undefined && dates.format(before) === dates.format(time);
    return [formatTime(words, time, 'clock'), ...beneath(sameDay ? undefined : dates.format(time))];
  }
  function name(step: StepView): Text {
    const tone = ['laundering', 'tainted', 'low'].includes(step.state) ? step.state : undefined;
    return [
      { text: stepTitle(words, step), tone },
      ...beneath(context.subject.isRun || step.effect === 'write' ? step.arguments : undefined),
      ...(expert ? beneath(step.agent) : beneath(step.id, 'code')),
    ];
  }
  function result(step: StepView): Text {
    const remark = evidenceRemark(words, step, view.evidenceEverywhere);
    const notable = remark && (!expert || remark.tone === 'danger');
    const [said, note] = [resultText(words, step), notable ? remark.text : undefined];
    return said ? [said, ...beneath(note)] : (note ?? '–');
  }
  function parents({ parents, inferred }: StepView): Text {
    const numbers = parents
      .slice(0, MOST_PARENTS)
      .map((parent) =>
        inferred?.includes(parent) ? `(${stepNumber(parent)})` : stepNumber(parent),
      );
    return numbers.join(', ') + (parents.length > MOST_PARENTS ? '…' : '') || '–';
  }

  const timed = steps.some(({ time }) => time !== undefined);
  const stated = steps.some(({ confidence }) => confidence !== undefined);
  const all: [wanted: boolean, Column, (step: StepView, row: number) => Text][] = [
    [
      true,
      { title: words.text('steps.number'), kind: 'tight' },
      (_, row) => String(stepNumber(shown[row]!)),
    ],
    [timed, { title: words.text('report.time'), kind: 'tight' }, when],
    [true, { title: words.text('steps.step'), kind: 'wide' }, name],
    [true, { title: words.text('report.result') }, result],
    [!expert, { title: words.text('steps.parents'), kind: 'tight' }, parents],
    [
      stated,
      { title: words.text('chart.stated'), kind: 'figure' },
      (step) => percent(step.confidence),
    ],
    [
      stated,
      { title: words.text('chart.supported'), kind: 'figure' },
      (step) => percent(step.supported),
    ],
  ];
  const columns = all.filter(([wanted]) => wanted);
  const title = words.text('report.timeline');
  const total = view.steps.length;
  const notes = [
    stated && words.text('report.timeline-figures'),
    !expert && steps.some(({ inferred }) => inferred) && words.text('report.timeline-inferred'),
    shown.length < total &&
      words.text(shown === stops ? 'report.graph-internal' : 'report.timeline-short', {
        count: total - shown.length,
        total,
      }),
  ].filter((note) => note !== false);
  return {
    title,
    blocks: [
      {
        type: 'table',
        label: title,
        columns: columns.map(([, column]) => column),
        rows: steps.map((step, row) => columns.map(([, , cell]) => cell(step, row))),
      },
      ...(notes.length > 0 ? [paragraph(joinSentences(words, notes), 'note')] : []),
    ],
  };
}

export function fieldsSections({ words, view, expert }: ReportContext): Section[] {
  if (view.fields.length === 0) return [];
  const title = words.text(expert ? 'report.fields-plain' : 'report.fields');
  const flagged = new Set(
    view.findings.flatMap((finding) =>
      'field' in finding ? `${finding.step} ${finding.field}` : [],
    ),
  );
  const changes = ({ steps }: FieldHistory) => steps.length > 1;
  const fields = [
    ...view.fields.filter(changes),
    ...(expert ? [] : view.fields.filter((field) => !changes(field))),
  ];
  if (fields.length === 0)
    return [{ title, blocks: [paragraph(words.text('report.fields-steady'))] }];

  const rows = fields.slice(0, MOST_FIELDS).flatMap(({ name, steps, values }) => {
    const entries = steps.slice(0, MOST_CHANGES).map((step, entry): Text[] => [
      entry === 0 ? { text: name, style: 'strong' } : '',
      {
        text: values[entry] ?? words.text('report.field-dropped'),
        tone: flagged.has(`${step} ${name}`) ? 'low' : undefined,
      },
      words.text('report.numbered', { number: stepNumber(step), step: view.steps[step]!.name }),
    ]);
    const count = steps.length - entries.length;
    return count > 0 ? [...entries, ['', words.text('report.more', { count }), '']] : entries;
  });
  const columns = (['report.field', 'report.value', 'report.from-step'] as const).map((key) => ({
    title: words.text(key),
  }));
  return [
    {
      title,
      blocks: [
        { type: 'table', label: title, columns, rows },
        ...leftOutNote(words, fields.length, MOST_FIELDS),
      ],
    },
  ];
}
