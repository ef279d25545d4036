import type { StepState } from '../../analysis/finding.ts';
import { sizeOfCard } from '../../drawing/card-layout.ts';
import { type Card, cardMaker } from '../../drawing/cards.ts';
import { dataFlowLayout } from '../../drawing/data-flow-layout.ts';
import { openingGraph, outsideDataFlow } from '../../drawing/data-flow-picture.ts';
import type { Room } from '../../drawing/focus.ts';
import { DEFAULT_FOLDING, foldTask, pin } from '../../drawing/fold.ts';
import { type GraphDrawing, graphSvg } from '../../drawing/graph-svg.ts';
import { elkLayout, type LayoutEngine } from '../../drawing/layout.ts';
import type { Picture } from '../../drawing/picture.ts';
import { hiddenPlumbing } from '../../tasks/opening.ts';
import { resultText, stepNumber } from '../../tasks/step-words.ts';
import { formatPercent, joinSentences } from '../../wording/figures.ts';
import { FONTS, LIGHT_PALETTE, PAGE_PALETTE, TOKENS } from '../colours.ts';
import type { Replay, Section, Span } from '../document.ts';
import { estimateWidth as measure } from '../estimate-width.ts';
import { TEXT_MARKS } from '../mermaid.ts';
import { findingSentence } from './findings.ts';
import type { Dossier } from './material.ts';

/** What can still be read on a sheet of paper. */
const PAGE: Room = { steps: 24, across: 4 };
const FAILURES_KEPT = 3;
const ACTIONS_KEPT = 12;
const STATES: StepState[] = ['laundering', 'tainted', 'low', 'medium', 'high'];

async function draw(dossier: Dossier, elk: LayoutEngine, room?: Room) {
  const { words, view, decision, expert } = dossier;
  const kind = openingGraph(view);
  const isDataFlow = kind === 'data-flow';
  const hidden = isDataFlow ? outsideDataFlow(view) : hiddenPlumbing(view);
  const failed = [...view.steps.keys()].filter(
    (place) => view.steps[place]!.status && !hidden[place],
  );
  const actions = [...view.steps.keys()].filter(
    (place) => view.steps[place]!.action && !hidden[place],
  );
  const wanted = [
    ...actions.slice(-ACTIONS_KEPT),
    view.rootCause,
    decision,
    ...failed.slice(0, FAILURES_KEPT),
  ].filter((place) => place !== undefined);
  for (const place of wanted) hidden[place] = 0;
  const picture = foldTask(
    view,
    hidden,
    pin({ ...DEFAULT_FOLDING, room }, view.steps, wanted),
    kind,
  );
  const cardAt = cardMaker(words, view);
  const cards = picture.nodes.map((node) => {
    // A card has room for one line, and a lay reader wants the result more than who gave it.
    const result = expert && !node.fold && resultText(words, view.steps[node.steps[0]!]!);
    return result ? { ...cardAt(node), subtitle: result } : cardAt(node);
  });
  const sources = new Set(view.findings.map(({ source }) => picture.nodeOfStep[source ?? -1]));
  const edges = picture.edges.map((edge) => ({ ...edge, fromSource: sources.has(edge.from) }));
  const sizes = cards.map((card) => sizeOfCard(card, measure));
  const layout = isDataFlow
    ? dataFlowLayout(words, sizes, edges)
    : await elkLayout(elk, { sizes, edges });
  const label = words.text('report.graph-label', { task: view.task.id });
  const drawing: GraphDrawing = { cards, edges, layout, measure, label, palette: PAGE_PALETTE };
  return { drawing, picture, leftOut: hidden.reduce((sum, each) => sum + each, 0) };
}

/** The graph as a file of its own, folded as the window folds it. */
export async function graphAlone(dossier: Dossier, elk: LayoutEngine): Promise<string> {
  const { drawing } = await draw(dossier, elk);
  return graphSvg({
    ...drawing,
    palette: LIGHT_PALETTE,
    background: TOKENS.surface[0],
    fontFamily: FONTS,
  });
}

function replayOf(dossier: Dossier, { nodes }: Picture, cards: readonly Card[]): Replay {
  const { words, view } = dossier;
  const findings = Map.groupBy(view.findings.keys(), (place) => view.findings[place]!.step);
  const stops = nodes.flatMap(({ steps, fold }, node) => {
    const [step, { title, subtitle, shape }] = [steps[0]!, cards[node]!];
    if (shape === 'join') return [];
    const heading = fold
      ? title
      : words.text('report.numbered', { number: stepNumber(step), step: title });
    const said = (fold ? [] : (findings.get(step) ?? []))
      .slice(0, 2)
      .flatMap((place) => ['\n', findingSentence(dossier, dossier.task.findings[place]!)]);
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

function legendOf({ words, view, expert }: Dossier, cards: readonly Card[]): Span[] {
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

export async function graphSection(dossier: Dossier, elk: LayoutEngine): Promise<Section> {
  const { words, view } = dossier;
  const { drawing, picture, leftOut } = await draw(dossier, elk, PAGE);
  const isDataFlow = picture.kind === 'data-flow';
  const notes = [
    words.text(isDataFlow ? 'flow.how' : 'report.graph-how'),
    picture.edges.some(({ inferred }) => inferred) &&
      words.text(isDataFlow ? 'flow.next-why' : 'report.graph-inferred'),
    picture.foldedSteps > 0 &&
      words.text('report.graph-folded', { count: picture.foldedSteps, total: view.steps.length }),
    leftOut > 0 &&
      words.text(isDataFlow ? 'flow.left-out' : 'report.graph-plumbing', { count: leftOut }),
  ].filter((note) => note !== false);
  const legend = legendOf(dossier, drawing.cards);
  const marked = legend.filter(({ tone }) => tone && TEXT_MARKS[tone]);
  const explained = joinSentences(words, notes);
  return {
    title: words.text('report.graph'),
    blocks: [
      {
        type: 'figure',
        svg: graphSvg({ ...drawing, reachedAt: picture.nodes.map(({ steps }) => steps[0]!) }),
        caption: [...legend, `\n${explained}`],
        diagram: {
          cards: drawing.cards,
          edges: picture.edges,
          caption: [...marked.flatMap((entry) => [entry, '\n']), explained],
        },
        replay: picture.nodes.length > 1 ? replayOf(dossier, picture, drawing.cards) : undefined,
      },
    ],
  };
}
