import { clip, type Font, type Measure } from '../drawing/text-fitting.ts';
import {
  boundsOf,
  type Box,
  type Layout,
  type LayoutInput,
  type Point,
} from '../drawing/layout.ts';
import type { Colour } from '../drawing/palette.ts';
import type { Rate } from '../statistics/rate.ts';
import { describeRate, formatRate } from '../wording/rates.ts';
import { shownName } from '../wording/step-names.ts';
import type { Words } from '../wording/words.ts';
import type { AskedFigure } from './behind.ts';
import type { HandOff, Pipeline, PipelineNode } from './pipeline.ts';
import { nameOf } from './sentences.ts';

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
  asks?: AskedFigure;
  stroke: Colour;
  dashed: boolean;
}

export interface DrawnBox extends Drawn {
  box: Box;
  radius: number;
  fill: Colour;
  texts: DrawnText[];
}

export interface DrawnLine extends Drawn {
  points: Point[];
  arrow: Point[];
  width: number;
  opacity: number;
}

/** Plain shapes in painting order, coloured by token, for the window or a report to paint. */
export interface PipelineDrawing {
  bounds: Box;
  lines: DrawnLine[];
  boxes: DrawnBox[];
}

const NODE = { width: 164, height: 40 };
const LABEL = { width: 64, height: 18 };
const MOST_LABELS = 12;
const FEW_STEPS = 10;
const PAD = 9;
const NAME: Font = { size: 12, weight: 600 };
const SMALL: Font = { size: 11, weight: 400 };
const STRONG: Font = { size: 11, weight: 600 };

/** The worst hand-offs come first, and only they carry a label. */
function labelCount({ handOffs }: Pipeline): number {
  return Math.min(MOST_LABELS, handOffs.filter(({ flagged }) => flagged.count > 0).length);
}

/** A label is laid out as a node in the middle of its hand-off, so that nothing can cover it. */
export function pipelineLayoutInput(pipeline: Pipeline): LayoutInput {
  const { nodes, handOffs } = pipeline;
  const labelled = handOffs.slice(0, labelCount(pipeline));
  return {
    inRows: true,
    sizes: [...nodes.map(() => NODE), ...labelled.map(() => LABEL)],
    edges: [
      ...handOffs.map(({ from, to }, at) => ({
        from,
        to: at < labelled.length ? nodes.length + at : to,
      })),
      ...labelled.map(({ to }, at) => ({ from: nodes.length + at, to })),
    ],
  };
}

/** “100%” would make one unlucky run look like the worst place in the drawing. */
function shortRate(words: Words, { count, of, rate }: Rate): string {
  return of < FEW_STEPS ? words.text('hotspots.count-of', { count, of }) : formatRate(words, rate!);
}

function figureFor({ count }: Rate): AskedFigure['figure'] {
  return count > 0 ? 'flagged' : 'steps';
}

function drawNode(node: PipelineNode, box: Box, words: Words, measure: Measure): DrawnBox {
  const { key, agents, flagged, exempt } = node;
  const judged = exempt ? null : flagged;
  const hot = judged !== null && judged.count > 0;
  const blind = judged?.rate === null;
  const status = hot
    ? `▲ ${shortRate(words, judged)}`
    : words.text(judged ? (blind ? 'rate.none' : 'hotspots.none-found') : 'hotspots.not-judged');
  const who =
    agents.length > 1 ? words.text('hotspots.agents', { count: agents.length }) : (agents[0] ?? '');
  const room = box.width - 2 * PAD;
  const [left, lower] = [box.x + PAD, box.y + 28];
  const name = nameOf(words, key);
  return {
    box,
    radius: 7,
    title: words.text('hotspots.node-title', {
      name,
      status: judged ? describeRate(words, judged) : status,
    }),
    asks: flagged ? { figure: figureFor(flagged), step: key } : undefined,
    fill: hot ? 'laundering-soft' : blind ? 'surface-sunken' : 'surface-raised',
    stroke: hot ? 'laundering' : blind ? 'line' : 'border-strong',
    dashed: blind,
    texts: [
      {
        text: clip(shownName(words, key.name), room, NAME, measure),
        x: left,
        y: box.y + 13,
        font: NAME,
        colour: 'text',
        anchor: 'start',
      },
      {
        text: clip(who, room - measure(status, STRONG) - 6, SMALL, measure),
        x: left,
        y: lower,
        font: SMALL,
        colour: 'text-muted',
        anchor: 'start',
      },
      {
        text: status,
        x: left + room,
        y: lower,
        font: hot ? STRONG : SMALL,
        colour: hot ? 'laundering' : judged && !blind ? 'high' : 'text-muted',
        anchor: 'end',
      },
    ],
  };
}

/** The line stops short, so that a wide one does not blunt its arrow. */
function withArrow(route: Point[], width: number): Pick<DrawnLine, 'points' | 'arrow'> {
  const [before, tip] = route.slice(-2) as [Point, Point];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const back = (length: number, turn: number) => ({
    x: tip.x - length * Math.cos(angle + turn),
    y: tip.y - length * Math.sin(angle + turn),
  });
  const size = 5 + width;
  return {
    points: [...route.slice(0, -1), back(size * 0.8, 0)],
    arrow: [tip, back(size, 0.55), back(size, -0.55)],
  };
}

function describeHandOff({ nodes }: Pipeline, handOff: HandOff, words: Words): Drawn {
  const { traffic, flagged } = handOff;
  const [from, step] = [nodes[handOff.from]!.key, nodes[handOff.to]!.key];
  return {
    title: words.text('hotspots.hand-off-title', {
      from: nameOf(words, from),
      to: nameOf(words, step),
      traffic,
      rate: describeRate(words, flagged),
    }),
    asks: { figure: figureFor(flagged), step, from },
    stroke: flagged.count > 0 ? 'laundering' : 'line',
    dashed: flagged.rate === null && !nodes[handOff.to]!.exempt,
  };
}

/** `layout` is that of `pipelineLayoutInput`. */
export function drawPipeline(
  pipeline: Pipeline,
  { boxes, routes }: Layout,
  words: Words,
  measure: Measure,
): PipelineDrawing {
  const { nodes, handOffs } = pipeline;
  const busiest = Math.max(...handOffs.map(({ traffic }) => traffic));
  const worst = handOffs[0]?.atLeast || 1;

  const lines = handOffs.map((handOff, at): DrawnLine => {
    const { traffic, flagged, atLeast } = handOff;
    const width = 1 + (2.5 * traffic) / busiest;
    return {
      ...describeHandOff(pipeline, handOff, words),
      ...withArrow([...routes[at]!, ...(routes[handOffs.length + at] ?? [])], width),
      width,
      opacity: flagged.count > 0 ? 0.5 + (0.5 * atLeast) / worst : 0.7,
    };
  });
  const labels = boxes.slice(nodes.length).map((box, at): DrawnBox => {
    const handOff = handOffs[at]!;
    return {
      ...describeHandOff(pipeline, handOff, words),
      box,
      radius: box.height / 2,
      fill: at === 0 ? 'laundering-solid' : 'laundering-soft',
      stroke: at === 0 ? 'laundering-solid' : 'laundering-border',
      texts: [
        {
          text: shortRate(words, handOff.flagged),
          x: box.x + box.width / 2,
          y: box.y + box.height / 2,
          font: STRONG,
          colour: at === 0 ? 'on-laundering' : 'laundering',
          anchor: 'middle',
        },
      ],
    };
  });

  const bends = routes.flat().map((point) => ({ ...point, width: 0, height: 0 }));
  const { x, y, width, height } = boundsOf([...boxes, ...bends, { x: 0, y: 0, ...LABEL }]);
  return {
    bounds: { x: x - 4, y: y - 4, width: width + 8, height: height + 8 },
    lines: lines.reverse(),
    boxes: [...nodes.map((node, at) => drawNode(node, boxes[at]!, words, measure)), ...labels],
  };
}
