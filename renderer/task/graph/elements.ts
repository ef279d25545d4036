import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import { type Box, centreOf, type Point } from '../../../shared/drawing/layout.ts';
import { cornerRadius, frameOf, type Palette } from '../../../shared/drawing/palette.ts';
import type { EdgeStyle, NodeStyle } from './graph-styles.ts';
import type { Scene } from './use-scene.ts';

/** Cytoscape draws frames and edges from each element's data; `card-painter.ts` writes on them. */
export function stylesheet(palette: Palette): StylesheetJson {
  // Cytoscape's types know `data(…)` for only some of the properties that accept it.
  const sheet: { selector: string; style: Record<string, string | number | number[]> }[] = [
    { selector: 'core', style: { 'active-bg-opacity': 0 } },
    { selector: '*', style: { 'overlay-opacity': 0, opacity: 'data(opacity)' } },
    {
      selector: 'node',
      style: {
        shape: 'round-rectangle',
        'corner-radius': 'data(radius)',
        width: 'data(width)',
        height: 'data(height)',
        'background-color': 'data(fill)',
        'border-color': 'data(border)',
        'border-width': 'data(borderWidth)',
      },
    },
    { selector: 'node[shape = "placeholder"]', style: { 'border-style': 'dashed' } },
    {
      selector: 'node[?chosen]',
      style: { 'outline-width': 2, 'outline-offset': 4, 'outline-color': palette.accent },
    },
    {
      selector: 'edge',
      style: {
        width: 'data(width)',
        'line-color': 'data(colour)',
        'target-arrow-color': 'data(colour)',
        'z-index': 'data(layer)',
        'target-arrow-shape': 'triangle',
        'arrow-scale': 0.7,
        'curve-style': 'straight',
        events: 'no',
        'source-endpoint': 'data(start)',
        'target-endpoint': 'data(end)',
      },
    },
    {
      selector: 'edge[weights]',
      style: {
        'curve-style': 'round-segments',
        'edge-distances': 'node-position',
        'segment-radii': 5,
        'segment-weights': 'data(weights)',
        'segment-distances': 'data(distances)',
      },
    },
    { selector: 'edge[?inferred]', style: { 'line-style': 'dashed', 'line-dash-pattern': [4, 3] } },
  ];
  return sheet as StylesheetJson;
}

export function nodeData({ card, opacity, selected }: NodeStyle, palette: Palette) {
  const { fill, border, borderWidth } = frameOf(card);
  return {
    shape: card.shape,
    radius: cornerRadius(card),
    fill: palette[fill],
    border: palette[border],
    borderWidth,
    opacity,
    chosen: selected,
  };
}

export function edgeData({ laundered, lit, chosen, opacity }: EdgeStyle, palette: Palette) {
  return {
    colour: palette[laundered ? 'laundering' : chosen ? 'accent' : 'line'],
    width: lit ? 1.7 : 1.15,
    layer: Number(lit) + Number(laundered),
    opacity,
  };
}

export function elementsOf(
  { picture, boxes, routes }: Scene,
  styles: { nodes: NodeStyle[]; edges: EdgeStyle[] },
  palette: Palette,
): ElementDefinition[] {
  const nodes = boxes.map((box, index) => ({
    data: {
      id: `n${index}`,
      index,
      width: box.width,
      height: box.height,
      ...nodeData(styles.nodes[index]!, palette),
    },
    position: centreOf(box),
  }));
  const edges = picture.edges.map(({ from, to, inferred }, index) => ({
    data: {
      id: `e${index}`,
      source: `n${from}`,
      target: `n${to}`,
      inferred,
      ...routeData(routes[index]!, boxes[from]!, boxes[to]!),
      ...edgeData(styles.edges[index]!, palette),
    },
  }));
  return [...nodes, ...edges];
}

/** Cytoscape takes each bend as a distance along, and away from, the line between the two centres. */
function routeData(route: Point[], fromBox: Box, toBox: Box) {
  const [from, to] = [centreOf(fromBox), centreOf(toBox)];
  const offset = (point: Point, centre: Point) =>
    `${(point.x - centre.x).toFixed(2)}px ${(point.y - centre.y).toFixed(2)}px`;
  const ends = { start: offset(route[0]!, from), end: offset(route.at(-1)!, to) };
  const bends = route.slice(1, -1);
  if (bends.length === 0) return ends;

  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  return {
    ...ends,
    weights: bends.map(({ x, y }) => ((x - from.x) * dx + (y - from.y) * dy) / length ** 2),
    distances: bends.map(({ x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / length),
  };
}
