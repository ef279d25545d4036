import type { ElkNode } from 'elkjs/lib/elk-api.js';
import { listAt } from '../base/maps.ts';
import type { PictureEdge } from './picture.ts';

export interface Point {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
/** `x` and `y` are its top left corner. */
export interface Box extends Point, Size {}

/** All that a layout depends on. */
export interface LayoutInput {
  sizes: Size[];
  edges: Pick<PictureEdge, 'from' | 'to'>[];
  /** Parts with no edge between them stand in rows, rather than all abreast. */
  inRows?: boolean;
}

/** Boxes and routes stand in the order of the input's sizes and edges. */
export interface Layout {
  boxes: Box[];
  routes: Point[][];
  labels?: Label[];
}

/** The values on an edge. `x` is the start of the text and `y` its middle. */
export interface Label extends Point {
  edge: number;
  text: string;
  width: number;
}

/** The part of ELK that we use; the window and the command line each bring their own. */
export interface LayoutEngine {
  layout(graph: ElkNode): Promise<ElkNode>;
}

const GAP_ACROSS = 20;
const GAP_DOWN = 22;

export async function elkLayout(
  elk: LayoutEngine,
  { sizes, edges, inRows = false }: LayoutInput,
): Promise<Layout> {
  const laid = await elk.layout({
    id: 'task',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.edgeRouting': 'ORTHOGONAL',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
      'elk.separateConnectedComponents': String(inRows),
      'elk.aspectRatio': inRows ? '0.6' : '1.6',
      'elk.spacing.componentComponent': '40',
      'elk.spacing.nodeNode': String(GAP_ACROSS),
      'elk.layered.spacing.nodeNodeBetweenLayers': String(GAP_DOWN),
      'elk.layered.spacing.edgeNodeBetweenLayers': '13',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
      'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
      'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
      'elk.layered.thoroughness': '3',
    },
    children: sizes.map((size, node) => ({
      id: `n${node}`,
      ...size,
      // A part's priority is its nodes' sum, so the largest stands first.
      ...(inRows && { layoutOptions: { 'elk.priority': '1' } }),
    })),
    edges: edges.map(({ from, to }, edge) => ({
      id: `e${edge}`,
      sources: [`n${from}`],
      targets: [`n${to}`],
    })),
  });

  const boxes = (laid.children ?? []).map(({ x = 0, y = 0, width = 0, height = 0 }) => ({
    x,
    y,
    width,
    height,
  }));
  const routes = (laid.edges ?? []).flatMap(({ sections = [] }) =>
    sections
      .slice(0, 1)
      .map(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint]),
  );
  if (boxes.length !== sizes.length || routes.length !== edges.length)
    throw new Error('ELK left part of the graph out');
  return { boxes, routes };
}

/** Rows by depth, with straight lines: plain, and it cannot fail or run long. */
export function simpleLayout({ sizes, edges }: LayoutInput): Layout {
  const depths = sizes.map(() => 0);
  for (const { from, to } of edges.toSorted((a, b) => a.to - b.to)) {
    if (from < to) depths[to] = Math.max(depths[to]!, depths[from]! + 1);
  }
  const rows = new Map<number, Box[]>();
  const boxes = sizes.map((size) => ({ ...size, x: 0, y: 0 }));
  boxes.forEach((box, node) => listAt(rows, depths[node]!).push(box));

  let y = 0;
  for (let depth = 0; depth < rows.size; depth++) {
    const row = rows.get(depth)!;
    let x = -row.reduce((width, box) => width + box.width + GAP_ACROSS, -GAP_ACROSS) / 2;
    for (const box of row) {
      Object.assign(box, { x, y });
      x += box.width + GAP_ACROSS;
    }
    y += row.reduce((height, box) => Math.max(height, box.height), 0) + 1.5 * GAP_DOWN;
  }

  const routes = edges.map(({ from, to }) => {
    const [above, below] = [boxes[from]!, boxes[to]!];
    return [
      { x: centreOf(above).x, y: above.y + above.height },
      { x: centreOf(below).x, y: below.y },
    ];
  });
  return { boxes, routes };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boundsOf(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function overlap(a: Box, b: Box): boolean {
  return (
    a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
  );
}

/** All that edges take up outside the cards. */
export function edgeBoxes({ routes, labels = [] }: Layout): Box[] {
  return [
    ...routes.flat().map((point) => ({ ...point, width: 0, height: 0 })),
    ...labels.map(({ x, y, width }) => ({ x, y, width, height: 0 })),
  ];
}
