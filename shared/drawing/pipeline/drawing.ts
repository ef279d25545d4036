import {
  boundsOf,
  type Box,
  centreOf,
  type Layout,
  type LayoutInput,
  type Point,
} from '../layout.ts';
import type { Colour } from '../palette.ts';
import { clip, type Font, type Measure, twoLines } from '../../base/text-fitting.ts';
import { shownName } from '../../i18n/step-names.ts';
import type { Words } from '../../i18n/words.ts';
import type { AskedPart } from '../../fleet/hotspots/pipeline/drill-down.ts';
import { labelPlacer } from './labels.ts';
import { layoutInputOf, placeSlots } from './layout.ts';
import { type CardStyle, cardStyle, LEVELS, lineStyle, type LineStyle } from './styles.ts';
import { type Level, levelOf } from '../../fleet/hotspots/pipeline/measures.ts';
import {
  CARD,
  type MapPlan,
  NAME_FONT,
  planMap,
  type Way,
} from '../../fleet/hotspots/pipeline/plan.ts';
import { type Route, routesOf } from './routes.ts';
import {
  describeLevel,
  describePart,
  describeShown,
  mapCaption,
  partName,
  shortFigure,
} from '../../fleet/hotspots/pipeline/sentences.ts';
import type { Counts } from '../../fleet/hotspots/pipeline/graph.ts';
import type { Pipeline } from '../../fleet/hotspots/pipeline/pipeline.ts';

export interface DrawnText extends Point {
  text: string;
  font: Font;
  colour: Colour;
  anchor: 'start' | 'middle' | 'end';
}

interface Drawn {
  /** The whole story, for a tooltip or a screen reader. */
  title: string;
  /** The tasks that it stands for; absent if it leads nowhere. */
  asks?: AskedPart;
  level: Level;
  texts: DrawnText[];
}

export interface DrawnBox extends Drawn, CardStyle {
  node: number;
  box: Box;
  radius: number;
}

export interface DrawnLine extends Drawn, LineStyle, Route {
  from: number;
  to: number;
  width: number;
}

/** Plain shapes in painting order, coloured by token, for the window or a report to paint. */
export interface PipelineDrawing {
  bounds: Box;
  lines: DrawnLine[];
  boxes: DrawnBox[];
  legend: (CardStyle & { text: string })[];
  /** How to read it, and how much of the whole it is. */
  caption: string;
}

export const SMALL: Font = { size: 11, weight: 400 };
const STRONG: Font = { size: 11, weight: 600 };
const MOST_LABELS = 16;
const MARGIN = 10;

interface Scene {
  pipeline: Pipeline;
  plan: MapPlan;
  words: Words;
  measure: Measure;
}

/** For a step, or a hand-off to it. Another agent's step has no traffic, and is there only as a sender. */
function describe({ pipeline, plan, words }: Scene, counts: Counts, to: number, from?: number) {
  const { measure } = plan;
  const { key, exempt } = pipeline.nodes[to]!;
  const sender = from === undefined ? undefined : pipeline.nodes[from]!.key;
  const isEnd = typeof key === 'string';
  const opens = counts.traffic > 0 && (!isEnd || sender !== undefined);
  const judged =
    measure && opens && (measure === 'wrong' || !isEnd) && !(measure === 'flagged' && exempt);
  const level = judged ? levelOf(counts, pipeline.overall, measure) : 'unjudged';
  const counted = judged && counts[measure].count > 0 ? measure : undefined;
  return {
    level,
    title: describePart(words, partName(words, key, sender), counts, measure, level),
    asks: opens ? { to: key, from: sender, measure: counted } : undefined,
  };
}

function drawCard(scene: Scene, node: number, box: Box): DrawnBox {
  const { pipeline, plan, words, measure } = scene;
  const counts = pipeline.nodes[node]!;
  const { key, traffic, lookedThrough } = counts;
  const described = describe(scene, counts, node);
  const style = cardStyle(plan.measure, typeof key === 'string' ? 'end' : described.level);
  const drawn = { ...described, ...style, node, box, radius: lookedThrough ? 15 : 7 };
  if (typeof key === 'string') {
    const text = partName(words, key);
    const label = { ...centreOf(box), text, font: STRONG, colour: style.ink };
    return { ...drawn, radius: 12, texts: [{ ...label, anchor: 'middle' }] };
  }

  const room = box.width - 2 * CARD.pad;
  const name = shownName(words, key.name);
  const names =
    key.agent || box.height < CARD.height + CARD.line
      ? [clip(name, room, NAME_FONT, measure)]
      : twoLines(name, room, NAME_FONT, measure);
  const figure = plan.measure ? shortFigure(words, counts[plan.measure], drawn.level) : '';
  const font = drawn.level === 'high' || drawn.level === 'some' ? STRONG : SMALL;
  const times =
    plan.measure === 'wrong' && counts.wrong.of > 0
      ? words.text('map.runs', { runs: counts.wrong.of })
      : words.text('map.times', { traffic });
  const fits = traffic > 0 && measure(times, SMALL) + measure(figure, font) + 4 <= room;
  const rows = [
    ...names.map((text) => ({ text, font: NAME_FONT, colour: style.ink })),
    ...[...(key.agent ? [clip(key.agent, room, SMALL, measure)] : []), fits ? times : ''].map(
      (text) => ({ text, font: SMALL, colour: style.muted }),
    ),
  ];
  const x = box.x + CARD.pad;
  const yOf = (row: number) => centreOf(box).y + (row - (rows.length - 1) / 2) * CARD.line;
  const last = { x: x + room, y: yOf(rows.length - 1) };
  return {
    ...drawn,
    texts: [
      ...rows.map((row, at): DrawnText => ({ ...row, x, y: yOf(at), anchor: 'start' })),
      { ...last, text: figure, font, colour: style.figure, anchor: 'end' },
    ],
  };
}

function drawLine(scene: Scene, { handOff, width }: Way, route: Route): DrawnLine {
  const { from, to } = handOff;
  const described = describe(scene, handOff, to, from);
  const style = lineStyle(scene.plan.measure, described.level);
  return { ...described, ...style, ...route, from, to, width, texts: [] };
}

/** Where there is room, a coloured line gets its rate, and a busy one a count that no card gives. */
function labelLines(scene: Scene, lines: DrawnLine[], cards: Box[], bounds: Box): void {
  const { pipeline, plan, words, measure } = scene;
  const place = labelPlacer(bounds, cards, lines);
  const wanted = plan.ways.flatMap(({ handOff }, at) => {
    const { traffic, to } = handOff;
    const { level, stroke } = lines[at]!;
    if (plan.measure && stroke !== 'line') {
      const text = shortFigure(words, handOff[plan.measure], level);
      return [{ at, text, font: STRONG, colour: stroke }];
    }
    if (traffic === 1 || traffic === pipeline.nodes[to]!.traffic) return [];
    const text = words.text('map.times', { traffic });
    return [{ at, text, font: SMALL, colour: 'text-muted' as const }];
  });
  wanted.sort((a, b) => b.font.weight - a.font.weight);
  for (const { at, ...label } of wanted.slice(0, MOST_LABELS)) {
    const box = place(at, { width: measure(label.text, label.font), height: 10 });
    if (box) lines[at]!.texts.push({ ...label, ...centreOf(box), anchor: 'middle' });
  }
}

export function pipelineLayoutInput(pipeline: Pipeline, plan = planMap(pipeline)): LayoutInput {
  return layoutInputOf(plan);
}

/** `layout` is that of `pipelineLayoutInput`, for the same plan. */
export function drawPipeline(
  pipeline: Pipeline,
  layout: Layout,
  words: Words,
  measure: Measure,
  plan = planMap(pipeline),
): PipelineDrawing {
  const scene = { pipeline, plan, words, measure };
  const positions = placeSlots(plan, layout);
  const boxes = [...positions.boxes].map(([node, box]) => drawCard(scene, node, box));
  const lines = routesOf(plan, positions).map((route, at) =>
    drawLine(scene, plan.ways[at]!, route),
  );
  const bends = lines.flatMap(({ points }) => points.map((at) => ({ ...at, width: 0, height: 0 })));
  const { y, height } = boundsOf([...positions.boxes.values(), ...bends]);
  const bounds = {
    x: 0,
    y: Math.floor(y) - MARGIN,
    width: plan.width,
    height: Math.ceil(height) + 2 * MARGIN,
  };
  labelLines(scene, lines, [...positions.boxes.values()], bounds);

  const chosen = plan.measure;
  const marked = lines.filter(({ stroke, dashed }) => dashed || stroke !== 'line');
  const levels = new Set([...boxes, ...marked].map(({ level }) => level));
  return {
    bounds,
    boxes,
    lines: lines.sort((a, b) => a.opacity - b.opacity),
    legend: chosen
      ? LEVELS.filter((level) => levels.has(level)).map((level) => ({
          ...cardStyle(chosen, level),
          text: describeLevel(words, pipeline, chosen, level),
        }))
      : [],
    caption: `${mapCaption(words, pipeline, plan)} ${describeShown(words, pipeline, plan)}`,
  };
}
