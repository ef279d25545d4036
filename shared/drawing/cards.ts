import { detailsOf } from '../analysis/finding-message.ts';
import { type Finding, isLaundering, type StepState } from '../analysis/finding.ts';
import type { Remark } from '../analysis/phrase.ts';
import { rankOf } from '../analysis/severity.ts';
import { difference } from '../analysis/steps/levels.ts';
import { ensure } from '../base/maps.ts';
import { isBuiltInName } from '../base/step-names.ts';
import { formatPercent } from '../i18n/figures.ts';
import { shownName } from '../i18n/step-names.ts';
import type { Words } from '../i18n/words.ts';
import { shownDifferences } from '../task/differences/comparison.ts';
import type { Difference } from '../task/differences/difference.ts';
import { differenceRemark } from '../task/differences/sentences.ts';
import { knownAt } from '../task/replay/known.ts';
import { type AgentColour, agentColours } from '../task/view/agents.ts';
import { entryAt, type FieldHistory } from '../task/view/field-history.ts';
import { type Moment, progressOf, WHOLE_TASK } from '../task/view/moment.ts';
import { flaggedSteps } from '../task/view/opening.ts';
import { evidenceRemark, resultText, stepNumber, stepTitle } from '../task/view/step-words.ts';
import type { StepView, TaskView } from '../task/view/task-view.ts';
import { foldCardMaker } from './fold-cards.ts';
import type { PictureNode } from './picture.ts';

/** What a node says. */
export interface Card {
  shape: 'step' | 'fold' | 'placeholder' | 'join';
  /** In a replay, a `future` card is an empty outline, and a `running` one has no result yet. */
  state: StepState | 'future' | 'running';
  title: string;
  subtitle: string;
  figure?: string;
  remark?: Remark;
  /** Shown under `remark`, where that stands beside the card. */
  secondRemark?: Remark;
  /** It has a finding other than laundering. */
  noted?: boolean;
  /** A line for each field that the user put on the graph. */
  fields?: string[];
  /** What sets it apart from a look-up or a piece of reasoning. */
  sort?: 'message' | 'action' | 'hand-off' | 'failure';
  /** Where the colours of confidence do not tell the story, a wider card has room for the content. */
  wide?: WideContent;
}

export interface WideContent {
  number?: number;
  agent?: { name: string; colour: AgentColour };
  /** A call's key arguments. */
  given?: string;
  /** What it said, or a summary of its result. */
  result?: string;
}

function indexOf(known: TaskView, fieldNames: readonly string[]) {
  return {
    known,
    findings: Map.groupBy(known.findings, ({ step }) => step),
    differences: Map.groupBy(shownDifferences(known), ({ shownAt }) => shownAt),
    flagged: flaggedSteps(known),
    fields: known.fields.filter(({ name }) => fieldNames.includes(name)),
  };
}

/** Makes the card for any node of the task, as it stands at a moment of the replay. */
export function cardMaker(
  words: Words,
  view: TaskView,
  fieldNames: readonly string[] = [],
): (node: PictureNode, moment?: Moment) => Card {
  const foldCards = new Map<PictureNode, ReturnType<typeof foldCardMaker>>();
  const isWide = view.conversation || !view.statesConfidence;
  const colours = agentColours(view);
  const fieldLine = (history: FieldHistory, stepIndex: number) => {
    const value = history.values[entryAt(history, stepIndex)];
    return words.text('fields.pair', {
      field: history.name,
      value: value === undefined ? '–' : (value ?? words.text('fields.dropped')),
    });
  };
  let index = indexOf(view, fieldNames);

  return (node, moment = WHOLE_TASK) => {
    const known = knownAt(view, moment);
    if (index.known !== known) index = indexOf(known, fieldNames);
    const stepIndex = node.steps[0]!;
    const progress = progressOf(moment, stepIndex);
    if (progress === 'future') {
      const shape = node.fold ? 'fold' : shapeOf(view.steps[stepIndex]!);
      return { shape, state: progress, title: '', subtitle: '' };
    }
    if (node.fold) {
      const cardAt = ensure(foldCards, node, () => foldCardMaker(words, view.steps, node));
      const card = cardAt(moment, index.flagged);
      return isWide ? { ...card, wide: { result: card.subtitle } } : card;
    }

    const step = known.steps[stepIndex]!;
    const card = stepCard(
      words,
      known,
      step,
      index.findings.get(stepIndex) ?? [],
      index.differences.get(stepIndex) ?? [],
      progress === 'running',
    );
    if (isWide && card.shape === 'step')
      widen(card, words, step, stepIndex, colours.get(step.agent ?? ''));
    if (stepIndex === known.rootCause) {
      const text = words.text('cause.title');
      [card.remark, card.secondRemark] = [{ text, short: text, tone: 'danger' }, card.remark];
    }
    if (index.fields.length === 0 || progress === 'running') return card;
    return { ...card, fields: index.fields.map((history) => fieldLine(history, stepIndex)) };
  };
}

function shapeOf({ role }: StepView): Card['shape'] {
  return role === 'placeholder' || role === 'join' ? role : 'step';
}

function sortOf(step: StepView): Card['sort'] {
  if (step.status) return 'failure';
  if (step.action) return 'action';
  return step.effect === 'hand-off' ? 'hand-off' : undefined;
}

function widen(
  card: Card,
  words: Words,
  step: StepView,
  index: number,
  colour: AgentColour | undefined,
): void {
  const { turn } = step;
  const isMessage = (turn === 'user' || turn === 'reply') && !step.status;
  if (isMessage) card.sort = 'message';
  if (isMessage && isBuiltInName(step.name))
    card.title = words.text(turn === 'user' ? 'turn.user' : 'turn.reply');
  card.wide = {
    number: stepNumber(index),
    agent: colour && { name: shownName(words, step.agent!), colour },
  };
  if (card.state === 'running') {
    Object.assign(card.wide, { given: step.arguments, result: words.text('steps.running') });
    return;
  }
  const result = step.kind === 'outcome' && card.remark ? undefined : resultText(words, step);
  // Of an action, what was sent matters more than the record that came back.
  card.wide.given = step.arguments;
  if (result && !(step.action && step.arguments))
    card.wide.result = isMessage ? words.text('turn.quoted', { text: result }) : result;
  // Its mark, its colour and its error have said so.
  if (step.status === 'error' && result && card.remark?.tone === 'danger') delete card.remark;
}

function stepCard(
  words: Words,
  view: TaskView,
  step: StepView,
  findings: Finding[],
  differences: Difference[],
  running: boolean,
): Card {
  const shape = shapeOf(step);
  const title = stepTitle(words, step);
  const who =
    shape === 'placeholder'
      ? words.text('step.not-in-log')
      : (step.agent ?? words.text(`kind.${step.kind}`));
  if (running) return { shape, state: 'running', title, subtitle: words.text('steps.running') };
  const result = resultText(words, step);
  const [remark, secondRemark] = remarksOn(words, view, step, findings, differences);
  return {
    shape,
    sort: sortOf(step),
    state: step.state,
    title,
    subtitle: result ? `${who} → ${result}` : who,
    figure: step.confidence === undefined ? undefined : formatPercent(words, step.confidence),
    remark,
    secondRemark,
    noted: !findings.every(isLaundering) || (differences.length > 0 && !view.correct),
  };
}

/** The weightiest first. */
export function remarksOn(
  words: Words,
  view: TaskView,
  step: StepView,
  findings: Finding[],
  differences: Difference[],
): (Remark | undefined)[] {
  const found = findings.slice(0, 2).map((finding) => findingRemark(words, finding));
  const differing = differences
    .slice(0, 2)
    .map((one) => differenceRemark(words, one, view.correct === true));
  const findingLeads = view.correct === true || (findings[0] && rankOf(findings[0]) === 0);
  const remarks = findingLeads ? [...found, ...differing] : [...differing, ...found];
  return remarks.length > 0 ? remarks : [evidenceRemark(words, step, view.evidenceEverywhere)];
}

function findingRemark(words: Words, finding: Finding): Remark {
  if (!isLaundering(finding)) {
    return {
      text: words.text(`remark.${finding.rule}`, detailsOf(finding)),
      short: words.text(`remark.${finding.rule}-short`),
      tone: 'low',
    };
  }
  const { rule, from, to } = finding;
  const points = from === null || to === null ? 0 : Math.round(difference(to, from) * 100);
  return {
    text: words.text(`remark.${rule}`, { points }),
    short: words.text(`remark.${rule}-short`, { points }),
    tone: 'laundering',
  };
}
