import type { StepState } from '../../../analysis/finding.ts';
import { estimateWidth as measure } from '../../../base/text-fitting.ts';
import { sizeOfCard } from '../../../drawing/card-layout.ts';
import { type Card, cardMaker } from '../../../drawing/cards.ts';
import { dataFlowLayout } from '../../../drawing/data-flow-layout.ts';
import { openingGraph, outsideDataFlow } from '../../../drawing/data-flow-picture.ts';
import type { DrawLimits } from '../../../drawing/focus.ts';
import { DEFAULT_FOLDING, foldTask, pin } from '../../../drawing/fold.ts';
import { type GraphDrawing, graphSvg } from '../../../drawing/graph-svg.ts';
import { elkLayout, type LayoutEngine } from '../../../drawing/layout.ts';
import type { Picture, PictureNode } from '../../../drawing/picture.ts';
import { formatPercent, joinSentences } from '../../../i18n/figures.ts';
import { knownAt } from '../../../task/replay/known.ts';
import { timelineOf } from '../../../task/replay/timeline.ts';
import { isDone, type Moment, momentAt, WHOLE_TASK } from '../../../task/view/moment.ts';
import { hiddenInternalSteps } from '../../../task/view/opening.ts';
import { resultText, stepNumber } from '../../../task/view/step-words.ts';
import { FONTS, LIGHT_PALETTE, PAGE_PALETTE, TOKENS } from '../colours.ts';
import type { Replay, Section, Span } from '../document.ts';
import { TEXT_MARKS } from '../mermaid.ts';
import { findingSentence } from './findings.ts';
import type { ReportContext } from './context.ts';

/** What can still be read on a sheet of paper. */
const PAGE: DrawLimits = { steps: 24, across: 4 };
const FAILURES_KEPT = 3;
const ACTIONS_KEPT = 12;
const STATES: StepState[] = ['laundering', 'tainted', 'low', 'medium', 'high'];

async function draw(context: ReportContext, elk: LayoutEngine, room?: DrawLimits) {
  const { words, view, decision, expert } = context;
  const kind = openingGraph(view);
  const isDataFlow = kind === 'data-flow';
  const hidden = isDataFlow ? outsideDataFlow(view) : hiddenInternalSteps(view);
  const failed = [...view.steps.keys()].filter(
    (index) => view.steps[index]!.status && !hidden[index],
  );
  const actions = [...view.steps.keys()].filter(
    (index) => view.steps[index]!.action && !hidden[index],
  );
  const wanted = [
    ...actions.slice(-ACTIONS_KEPT),
    view.rootCause,
    decision,
    ...failed.slice(0, FAILURES_KEPT),
  ].filter((index) => index !== undefined);
  for (const index of wanted) hidden[index] = 0;
  const picture = foldTask(
    view,
    hidden,
    pin({ ...DEFAULT_FOLDING, room }, view.steps, wanted),
    kind,
  );
  const plainCardAt = cardMaker(words, view);
  const cardAt: CardAt = (node, moment = WHOLE_TASK) => {
    const card = plainCardAt(node, moment);
    const index = node.steps[0]!;
    // This replay takes a stack in one go, so it is never at a step inside one.
    if (node.fold && node.steps.at(-1) === moment.position) {
      const { subtitle, wide } = plainCardAt(node);
      return { ...card, subtitle, wide };
    }
    // A card has room for one line, and a lay reader wants the result more than who gave it.
    const result =
      expert && !node.fold && isDone(moment, index) && resultText(words, view.steps[index]!);
    return result ? { ...card, subtitle: result } : card;
  };
  const cards = picture.nodes.map((node) => cardAt(node));
  const sources = new Set(view.findings.map(({ source }) => picture.nodeOfStep[source ?? -1]));
  const edges = picture.edges.map((edge) => ({ ...edge, fromSource: sources.has(edge.from) }));
  const sizes = cards.map((card) => sizeOfCard(card, measure));
  const layout = isDataFlow
    ? dataFlowLayout(words, sizes, edges)
    : await elkLayout(elk, { sizes, edges });
  const label = words.text('report.graph-label', { task: view.task.id });
  const drawing: GraphDrawing = { cards, edges, layout, measure, label, palette: PAGE_PALETTE };
  return { drawing, picture, cardAt, leftOut: hidden.reduce((sum, each) => sum + each, 0) };
}

/** The graph as a file of its own, folded as the window folds it. */
export async function graphAlone(context: ReportContext, elk: LayoutEngine): Promise<string> {
  const { drawing } = await draw(context, elk);
  return graphSvg({
    ...drawing,
    palette: LIGHT_PALETTE,
    background: TOKENS.surface[0],
    fontFamily: FONTS,
  });
}

type CardAt = (node: PictureNode, moment?: Moment) => Card;

/** By node: the replay stops once at each box, when all that the box holds has begun. */
function momentsOf({ view }: ReportContext, { nodes }: Picture): Moment[] {
  const { stops } = timelineOf(view.steps, hiddenInternalSteps(view), 'step');
  return nodes.map(({ steps }) => momentAt(view.steps, steps.at(-1)!, stops.at(-1)!));
}

/** By node: the cards that it shows before all is known of it, as while it is still running. */
function earlierCards(
  { view }: ReportContext,
  { nodes }: Picture,
  moments: Moment[],
  cardAt: CardAt,
): GraphDrawing['earlier'] {
  const stops = nodes
    .map(({ steps }, node) => ({
      step: steps[0]!,
      cards: nodes.map((each) => cardAt(each, moments[node])),
    }))
    .concat({ step: view.steps.length, cards: nodes.map((each) => cardAt(each)) })
    .sort((a, b) => a.step - b.step);
  return nodes.map(({ steps }, node) => {
    const reached = stops.filter(({ step }) => step >= steps[0]!);
    return reached.slice(1).flatMap(({ step, cards }, before) => {
      const card = reached[before]!.cards[node]!;
      return JSON.stringify(card) === JSON.stringify(cards[node]) ? [] : { card, until: step };
    });
  });
}

function replayOf(
  context: ReportContext,
  { nodes }: Picture,
  moments: Moment[],
  cardAt: CardAt,
): Replay {
  const { words, view } = context;
  // The view's own findings may be in the edition's words already.
  const unworded = { ...view, findings: context.task.findings };
  const told = new Set<number>();
  const stops = nodes.flatMap(({ steps, fold }, node) => {
    const [step, moment] = [steps[0]!, moments[node]!];
    const { title, subtitle, shape } = cardAt(nodes[node]!, moment);
    if (shape === 'join') return [];
    const heading = fold
      ? title
      : words.text('report.numbered', { number: stepNumber(step), step: title });
    // A finding is told at the first stop at which it is known.
    const fresh = knownAt(unworded, moment).findings.filter((finding) => !told.has(finding.step));
    for (const finding of fresh) told.add(finding.step);
    const said = (fold ? [] : fresh)
      .slice(0, 2)
      .flatMap((finding) => ['\n', findingSentence(context, finding)]);
    return [
      { step, says: [{ text: heading, style: 'strong' as const }, ` · ${subtitle}`, ...said] },
    ];
  });
  const labels = {
    title: words.text('replay.title'),
    back: words.text('replay.back'),
    next: words.text('replay.forward'),
    play: words.text('replay.play'),
    pause: words.text('replay.pause'),
    all: words.text('replay.end'),
    hint: words.text('report.replay-hint'),
  };
  return { labels, stops };
}

function legendOf({ words, view, expert }: ReportContext, cards: readonly Card[]): Span[] {
  const { low, high } = view.thresholds;
  const limits = { low: formatPercent(words, low), high: formatPercent(words, high) };
  return STATES.filter((state) => cards.some((card) => card.state === state)).map((tone) => ({
    tone,
    text: words.text(
      expert && tone !== 'unstated' ? `report.legend.${tone}` : `legend.${tone}`,
      limits,
    ),
  }));
}

export async function graphSection(context: ReportContext, elk: LayoutEngine): Promise<Section> {
  const { words, view } = context;
  const { drawing, picture, cardAt, leftOut } = await draw(context, elk, PAGE);
  const isDataFlow = picture.kind === 'data-flow';
  const notes = [
    words.text(isDataFlow ? 'flow.how' : 'report.graph-how'),
    picture.edges.some(({ inferred }) => inferred) &&
      words.text(isDataFlow ? 'flow.next-why' : 'report.graph-inferred'),
    picture.foldedSteps > 0 &&
      words.text('report.graph-folded', { count: picture.foldedSteps, total: view.steps.length }),
    leftOut > 0 &&
      words.text(isDataFlow ? 'flow.left-out' : 'report.graph-internal', { count: leftOut }),
  ].filter((note) => note !== false);
  const legend = legendOf(context, drawing.cards);
  const marked = legend.filter(({ tone }) => tone && TEXT_MARKS[tone]);
  const moments = momentsOf(context, picture);
  const explained = joinSentences(words, notes);
  return {
    title: words.text('report.graph'),
    blocks: [
      {
        type: 'figure',
        svg: graphSvg({
          ...drawing,
          reachedAt: picture.nodes.map(({ steps }) => steps[0]!),
          earlier: earlierCards(context, picture, moments, cardAt),
        }),
        caption: [...legend, `\n${explained}`],
        diagram: {
          cards: drawing.cards,
          edges: picture.edges,
          caption: [...marked.flatMap((entry) => [entry, '\n']), explained],
        },
        replay: picture.nodes.length > 1 ? replayOf(context, picture, moments, cardAt) : undefined,
      },
    ],
  };
}
