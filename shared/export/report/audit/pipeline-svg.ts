import { estimateWidth } from '../../../base/text-fitting.ts';
import type { Box, Point } from '../../../drawing/layout.ts';
import { element, escaped, rounded } from '../../../drawing/markup.ts';
import {
  type DrawnBox,
  type DrawnLine,
  type DrawnText,
  type PipelineDrawing,
  SMALL,
} from '../../../drawing/pipeline/drawing.ts';
import { type CardStyle, dashOf } from '../../../drawing/pipeline/styles.ts';
import { PAGE_PALETTE as COLOUR } from '../colours.ts';

const LEGEND_HEIGHT = 28;

const listed = (points: Point[]) => points.map(({ x, y }) => [x, y].map(rounded).join()).join(' ');

function textSvg({ text, x, y, font, colour, anchor }: DrawnText): string {
  return element(
    'text',
    {
      x,
      y,
      fill: COLOUR[colour],
      'font-size': font.size,
      'font-weight': font.weight,
      'text-anchor': anchor,
      'dominant-baseline': 'central',
    },
    escaped(text),
  );
}

function frameSvg(box: Box, rx: number, { fill, stroke, dashed }: CardStyle): string {
  const paint = { fill: COLOUR[fill], stroke: COLOUR[stroke], 'stroke-dasharray': dashOf(dashed) };
  return element('rect', { ...box, rx, ...paint });
}

function lineSvg(line: DrawnLine): string {
  const { title, points, arrow, stroke, width, opacity, dashed, texts } = line;
  return element('g', {}, [
    element('title', {}, escaped(title)),
    element('g', { opacity }, [
      element('polyline', {
        points: listed(points),
        fill: 'none',
        stroke: COLOUR[stroke],
        'stroke-width': width,
        'stroke-linejoin': 'round',
        'stroke-dasharray': dashOf(dashed, width),
      }),
      element('polygon', { points: listed(arrow), fill: COLOUR[stroke] }),
    ]),
    ...texts.map(textSvg),
  ]);
}

function boxSvg(card: DrawnBox): string {
  return element('g', {}, [
    element('title', {}, escaped(card.title)),
    frameSvg(card.box, card.radius, card),
    ...card.texts.map(textSvg),
  ]);
}

/** In a row under the map. */
function legendSvg({ legend, bounds }: PipelineDrawing): string[] {
  const y = bounds.y + bounds.height + LEGEND_HEIGHT / 2;
  let next = 3;
  return legend.flatMap(({ text, ...look }) => {
    const x = next;
    next += estimateWidth(text, SMALL) + 40;
    return [
      frameSvg({ x, y: y - 6, width: 16, height: 12 }, 3, look),
      textSvg({ text, x: x + 22, y, font: SMALL, colour: 'text-muted', anchor: 'start' }),
    ];
  });
}

export function pipelineSvg(drawing: PipelineDrawing, label: string): string {
  const { bounds, lines, boxes, legend } = drawing;
  const { x, y, width } = bounds;
  const height = bounds.height + (legend.length > 0 ? LEGEND_HEIGHT : 0);
  const viewBox = [x, y, width, height].map(rounded).join(' ');
  return element('svg', { viewBox, width, height, role: 'img', 'aria-label': label }, [
    ...lines.map(lineSvg),
    ...boxes.map(boxSvg),
    ...legendSvg(drawing),
  ]);
}
