import { placeCard, remarkBox, remarkSides, type Side } from './card-layout.ts';
import type { Card } from './cards.ts';
import { boundsOf, type Box, edgeBoxes, type Layout, type Point } from './layout.ts';
import { MARKS, type MarkShape, stackEdges } from './marks.ts';
import { type Attributes, element, escaped, rounded } from './markup.ts';
import type { StepState } from '../analysis/finding.ts';
import { LABEL_FONT } from './edge-labels.ts';
import { carriesLaundering, colourOfInk, cornerRadius, frameOf, type Palette } from './palette.ts';
import type { PictureEdge } from './picture.ts';
import type { Measure } from '../base/text-fitting.ts';

export interface GraphDrawing {
  /** In the order of the layout’s boxes. */
  cards: readonly Card[];
  /** In the order of its routes. `fromSource`: the edge comes from the source of a finding. */
  edges: readonly (PictureEdge & { fromSource?: boolean })[];
  layout: Layout;
  palette: Palette;
  measure: Measure;
  /** What a screen reader says. */
  label: string;
  /** Without it, the text takes the font of the page around it. */
  fontFamily?: string;
  /** Without it, what lies behind shows through. */
  background?: string;
  /** By node: the step at which a replay reaches it, written as `data-step`. */
  reachedAt?: readonly number[];
  /** By node: how its card looks in a replay, each until a step, before it looks as in `cards`. */
  earlier?: readonly (readonly { card: Card; until: number }[])[];
}

const MARGIN = 8;
const ARROW = 6;
const MONOSPACE = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

function pointList(points: Point[]): string {
  return points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
}

function edgeMarkup(route: Point[], colour: string, inferred: boolean): string {
  const [before, tip] = route.slice(-2) as [Point, Point];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const barb = (turn: number) => ({
    x: tip.x - ARROW * Math.cos(angle + turn),
    y: tip.y - ARROW * Math.sin(angle + turn),
  });
  return (
    element('polyline', {
      points: pointList(route),
      fill: 'none',
      stroke: colour,
      'stroke-width': 1.25,
      'stroke-dasharray': inferred ? '4 3' : undefined,
    }) + element('polygon', { points: pointList([tip, barb(0.5), barb(-0.5)]), fill: colour })
  );
}

/** A state's shape, in a 12 by 12 box. */
export function markMarkup(state: StepState, colour: string): string {
  return shapeMarkup(MARKS[state], colour);
}

function shapeMarkup({ outline, fill }: MarkShape, colour: string): string {
  return (
    (fill ? element('path', { d: fill, fill: colour }) : '') +
    element('path', { d: outline, fill: 'none', stroke: colour, 'stroke-width': 1.4 })
  );
}

function cardMarkup(card: Card, box: Box, side: Side, { palette, measure }: GraphDrawing): string {
  const frame = frameOf(card);
  const { texts, marks } = placeCard(card, box, side, measure);
  const parts = [
    card.shape === 'fold'
      ? element('path', { d: stackEdges(box), fill: 'none', stroke: palette[frame.border] })
      : '',
    element('rect', {
      ...box,
      rx: cornerRadius(card),
      fill: palette[frame.fill],
      stroke: palette[frame.border],
      'stroke-width': frame.borderWidth,
      'stroke-dasharray': card.shape === 'placeholder' ? '4 3' : undefined,
    }),
    ...texts.map(({ text, x, y, font, ink, align }) =>
      element(
        'text',
        {
          x,
          y,
          fill: palette[colourOfInk(ink)],
          'font-size': font.size,
          'font-weight': font.weight,
          'text-anchor': align === 'right' ? 'end' : undefined,
          'dominant-baseline': 'central',
        },
        escaped(text),
      ),
    ),
  ];
  for (const mark of marks) {
    const shape = shapeMarkup(mark.shape, palette[colourOfInk(mark.ink)]);
    parts.push(element('g', { transform: `translate(${pointList([mark])})` }, shape));
  }
  return parts.join('');
}

/** A graph as SVG with all text escaped, and no style, script or id, so it can stand in any page. */
export function graphSvg(drawing: GraphDrawing): string {
  const { cards, edges, layout, palette, measure } = drawing;
  const sides = remarkSides(cards, layout, measure);
  const remarks = cards.map((card, node) =>
    remarkBox(card, layout.boxes[node]!, sides[node]!, measure),
  );
  const bounds =
    cards.length > 0
      ? boundsOf([...layout.boxes, ...remarks, ...edgeBoxes(layout)])
      : { x: 0, y: 0, width: 0, height: 0 };
  const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];

  const [x, y] = [bounds.x - MARGIN, bounds.y - MARGIN];
  const ground = drawing.background
    ? element('rect', { x, y, width, height, fill: drawing.background })
    : '';
  const ofNode = (node: number, inner: string, more?: Attributes) =>
    element('g', { 'data-step': drawing.reachedAt?.[node], ...more }, inner);

  const lines = edges.map(({ from, to, inferred, fromSource = false }, edge) => {
    const laundering = carriesLaundering(cards[from]!, cards[to]!, fromSource);
    return ofNode(
      to,
      edgeMarkup(layout.routes[edge]!, palette[laundering ? 'laundering' : 'line'], inferred),
    );
  });
  const labels = (layout.labels ?? []).map(({ edge, text, x, y }) => {
    const font = {
      'font-family': MONOSPACE,
      'font-size': LABEL_FONT.size,
      'dominant-baseline': 'central',
    };
    return ofNode(
      edges[edge]!.to,
      element('text', { x, y, fill: palette['text-muted'], ...font }, escaped(text)),
    );
  });
  const boxes = cards.flatMap((last, node) => {
    const earlier = drawing.earlier?.[node] ?? [];
    return [...earlier, { card: last, until: undefined }].map(({ card, until }, turn) =>
      ofNode(node, cardMarkup(card, layout.boxes[node]!, sides[node]!, drawing), {
        'data-from': earlier[turn - 1]?.until,
        'data-until': until,
        display: until === undefined ? undefined : 'none',
      }),
    );
  });
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      role: 'img',
      'aria-label': drawing.label,
      width,
      height,
      viewBox: [x, y, width, height].map(rounded).join(' '),
      'font-family': drawing.fontFamily,
      'stroke-linejoin': 'round',
    },
    ground + lines.join('') + labels.join('') + boxes.join(''),
  );
}
