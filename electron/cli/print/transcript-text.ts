import { findingMessage } from '../../../shared/analysis/finding-message.ts';
import type { Finding } from '../../../shared/analysis/finding.ts';
import { phraseMessage } from '../../../shared/analysis/phrase.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { shownName } from '../../../shared/i18n/step-names.ts';
import { shownDifferences } from '../../../shared/task/differences/comparison.ts';
import type { Difference } from '../../../shared/task/differences/difference.ts';
import { argumentsMessage, differencePhrase } from '../../../shared/task/differences/sentences.ts';
import { type Argument, sourcesOf } from '../../../shared/task/transcript/arguments.ts';
import type { Passage } from '../../../shared/task/transcript/passage.ts';
import type { Block } from '../../../shared/task/transcript/result-view.ts';
import type { Turn } from '../../../shared/task/transcript/turn.ts';
import { agentDepths } from '../../../shared/task/view/agents.ts';
import { namesItself, type Speaker, speakerOf } from '../../../shared/task/view/speaker.ts';
import {
  resultText,
  stepCount,
  stepNumber,
  stepTitle,
} from '../../../shared/task/view/step-words.ts';
import { shownVerdict, taskTitle } from '../../../shared/task/view/summary.ts';
import type { StepView, TaskView } from '../../../shared/task/view/task-view.ts';
import { paint, paragraph, type Style, words } from '../terminal/text.ts';

const INDENT = 6;
/** A longer run of internal spans takes one line. */
const MOST_QUIET_LISTED = 3;
const STYLES: Partial<Record<Speaker, Style>> = { user: 'cyan', action: 'yellow', failure: 'red' };

function lines(text: string, indent: number, style?: Style): string {
  return text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => (line ? paragraph(line.replaceAll('\t', '  '), indent, style) : '\n'))
    .join('');
}

function withEnd({ text, left }: Passage): string {
  return left > 0 ? `${text}…` : text;
}

function argumentText(argument: Argument, steps: readonly StepView[]): string {
  const sent = argument.parts
    .map((part) => (part.key ? `${part.key}=` : '') + withEnd(part))
    .join(', ');
  const sources = sourcesOf(argument).map(
    (source) => `${stepNumber(source)} ${stepTitle(words, steps[source]!)}`,
  );
  return (
    (argument.name ? `${argument.name}: ` : '') +
    sent +
    (sources.length > 0 ? `  ← ${sources.join(', ')}` : '')
  );
}

function blockLines(block: Block): string[] {
  if (block.type === 'text') return [block.text];
  if (block.type === 'fields')
    return block.fields.map(({ name, text }) => (name ? `${name}: ${text}` : text));
  const { path, columns, rows, items } = block;
  return rows.map(({ item, cells }) => {
    const fields = cells.flatMap(({ text }, column) =>
      text ? `${columns[column] ? `${columns[column]}=` : ''}${text}` : [],
    );
    return `${path || words.text('turn.result')} ${words.text('turn.item', { item, items })}: ${fields.join(', ')}`;
  });
}

function resultLines(step: StepView, { result }: Turn): string[] {
  if (!result) return [];
  const shown =
    result.blocks.length > 0 ? result.blocks.flatMap(blockLines) : [resultText(words, step) ?? ''];
  return result.extent === 'whole' ? shown : [...shown, words.text(`cli.show.${result.extent}`)];
}

function turnText(
  { steps, rootCause, correct }: TaskView,
  index: number,
  turn: Turn,
  depth: number,
  whole: boolean,
  findings: Finding[] = [],
  differences: Difference[] = [],
): string {
  const step = steps[index]!;
  const speaker = speakerOf(step);
  const indent = INDENT + 2 * depth;
  const heading = [
    paint('dim', String(stepNumber(index)).padStart(indent - 2)),
    paint(STYLES[speaker] ?? 'blue', words.text(`turn.${speaker}`)),
    namesItself(step) && paint('bold', stepTitle(words, step)),
    step.agent !== undefined && paint('dim', `(${shownName(words, step.agent)})`),
    step.confidence !== undefined && formatPercent(words, step.confidence),
    step.kind === 'outcome' &&
      step.correct !== undefined &&
      words.text(step.correct ? 'outcome.right' : 'outcome.wrong'),
  ];
  const content = [
    turn.thinking && lines(withEnd(turn.thinking), indent, 'dim'),
    turn.text && lines(withEnd(turn.text), indent, speaker === 'thought' ? 'dim' : undefined),
    ...(turn.arguments?.rows ?? []).map((argument) => lines(argumentText(argument, steps), indent)),
    turn.error && lines(withEnd(turn.error), indent, 'red'),
    ...resultLines(step, turn).map((line, row) =>
      lines(`${row === 0 ? '→' : ' '} ${line}`, indent, 'dim'),
    ),
    ...(turn.caveats ?? []).map((text) =>
      lines(words.text('turn.caveat', { text }), indent, 'yellow'),
    ),
  ];
  const isFolded = (step.plumbing ?? turn.repeats) && !step.status && !whole;
  return [
    `${heading.filter(Boolean).join('  ')}\n`,
    ...(isFolded ? [] : content),
    ...findings.map((finding) =>
      paragraph(
        `▲ ${words.text(`rule.${finding.rule}`)} [${finding.rule}] ${words.say(findingMessage(finding, steps))}`,
        indent,
        'red',
      ),
    ),
    ...differences.flatMap((difference) => {
      const [sentence, detail] = [
        phraseMessage(differencePhrase(difference), (at) => steps[at]!.name),
        argumentsMessage(difference),
      ];
      return [
        paragraph(`≠ ${words.say(sentence)}`, indent, correct ? 'dim' : 'yellow'),
        detail && paragraph(words.say(detail), indent + 2, 'dim'),
      ];
    }),
    index === rootCause && paragraph(`▲ ${words.text('cause.title')}`, indent, 'red'),
    '\n',
  ]
    .filter(Boolean)
    .join('');
}

/** A task as the window's transcript shows it, a turn at a time. */
export function* transcriptText(
  view: TaskView,
  turns: readonly Turn[],
  whole = false,
): Generator<string> {
  const { task, request, steps, findings, correct } = view;
  const title = taskTitle(task.id, request);
  const facts = [
    title !== task.id && task.id,
    words.text('task.counts', { steps: stepCount(steps), findings: findings.length }),
    correct !== null && words.text(correct ? 'outcome.right' : 'outcome.wrong'),
    words.text(`verdict.${shownVerdict(view)}`),
  ];
  yield `${paint('bold', title)}\n${paint('dim', facts.filter(Boolean).join(' · '))}\n\n`;

  const [depths, byStep] = [agentDepths(view), Map.groupBy(findings, ({ step }) => step)];
  const differences = Map.groupBy(shownDifferences(view), ({ shownAt }) => shownAt);
  const textAt = (index: number) =>
    steps[index]!.role === 'join'
      ? ''
      : turnText(
          view,
          index,
          turns[index]!,
          depths[index]!,
          whole,
          byStep.get(index),
          differences.get(index),
        );
  const isQuiet = (index: number) =>
    steps[index]!.plumbing &&
    !(whole || steps[index]!.status || byStep.has(index) || differences.has(index)) &&
    index !== view.rootCause;

  for (let index = 0; index < turns.length;) {
    let end = index;
    while (end < turns.length && isQuiet(end)) end++;
    if (end - index > MOST_QUIET_LISTED) {
      const range = `${stepNumber(index)}–${stepNumber(end - 1)}`;
      yield `${paragraph(words.text('cli.show.internal', { range }), INDENT, 'dim')}\n`;
      index = end;
    } else yield textAt(index++);
  }
}
