import { type Box, centreOf, type Point } from '../layout.ts';
import { listAt } from '../../base/maps.ts';
import type { Positions } from './layout.ts';
import {
  type MapPlan,
  sideOf,
  type Slot,
  SPACE,
  type Way,
} from '../../fleet/hotspots/pipeline/plan.ts';

/** Lines bend only between columns, and pass a column in a slot of their own, so none meets a card. */
export interface Route {
  points: Point[];
  arrow: Point[];
}

type End = 'from' | 'to';
const PIECES = 20;

function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  return Array.from({ length: PIECES + 1 }, (_, piece) => {
    const [t, u] = [piece / PIECES, 1 - piece / PIECES];
    const along = (axis: keyof Point) =>
      u ** 3 * a[axis] + 3 * u * u * t * b[axis] + 3 * u * t * t * c[axis] + t ** 3 * d[axis];
    return { x: along('x'), y: along('y') };
  });
}

/** The line stops at `base`, so that a wide one does not blunt its arrow. */
function arrowAt(tip: Point, heading: Point, width: number): { base: Point; arrow: Point[] } {
  const [length, half] = [5.5 + width * 0.6, 2.6 + width * 0.6];
  const base = { x: tip.x - heading.x * length, y: tip.y - heading.y * length };
  const wing = (way: number) => ({
    x: base.x + way * half * heading.y,
    y: base.y + way * half * heading.x,
  });
  return { base, arrow: [tip, wing(1), wing(-1)] };
}

/** Where each way meets the sides of its cards, in the order that keeps neighbours from crossing. */
function portsOf({ ways, columns }: MapPlan, { boxes, tops }: Positions) {
  const sides = new Map<string, { way: Way; end: End; order: number }[]>();
  for (const way of ways) {
    for (const end of ['from', 'to'] as const) {
      const side = sideOf(way, end, columns.length);
      if (side === 0) continue;
      const middle = (end: End) => centreOf(boxes.get(way.handOff[end])!).y;
      const next = way.slots.at(end === 'from' ? 1 : -2)!;
      const towards = next.cards.length ? middle(end === 'from' ? 'to' : 'from') : tops.get(next)!;
      // Ways within the column turn back on themselves, so they leave outermost.
      const order = way.course === 'side' ? 1e6 / (towards - middle(end)) : towards - middle(end);
      listAt(sides, `${way.handOff[end]} ${side}`).push({ way, end, order });
    }
  }
  const ports = { from: new Map<Way, Point>(), to: new Map<Way, Point>() };
  for (const meeting of sides.values()) {
    let offset = -meeting.reduce((sum, { way }) => sum + way.width + SPACE.line, 0) / 2;
    for (const { way, end } of meeting.sort((a, b) => a.order - b.order)) {
      const box = boxes.get(way.handOff[end])!;
      const { x, y } = centreOf(box);
      const room = way.width + SPACE.line;
      const side = sideOf(way, end, columns.length);
      ports[end].set(way, { x: x + (side * box.width) / 2, y: y + offset + room / 2 });
      offset += room;
    }
  }
  return ports;
}

function loopOver({ x, y, width }: Box, lineWidth: number): Route {
  const [left, right, top] = [x + width - 36, x + width - 14, y - SPACE.loop - 7];
  const { base, arrow } = arrowAt({ x: left, y }, { x: 0, y: 1 }, lineWidth);
  const rise = { x: right, y: base.y };
  const over = curve(rise, { x: right, y: top }, { x: left, y: top }, base);
  return { arrow, points: [{ x: right, y }, ...over] };
}

function straightDown(above: Box, below: Box, width: number): Route {
  const { x } = centreOf(above);
  const { base, arrow } = arrowAt({ x, y: below.y }, { x: 0, y: 1 }, width);
  return { arrow, points: [{ x, y: above.y + above.height }, base] };
}

/** In the order of the plan's ways. */
export function routesOf(plan: MapPlan, positions: Positions): Route[] {
  const { columns } = plan;
  const ports = portsOf(plan, positions);
  const gap = columns[1] ? columns[1].x - columns[0]!.x - columns[0]!.width : 0;

  return plan.ways.map((way) => {
    const { handOff, course, slots, width } = way;
    const [sender, receiver] = [
      positions.boxes.get(handOff.from)!,
      positions.boxes.get(handOff.to)!,
    ];
    if (course === 'loop') return loopOver(sender, width);
    if (course === 'down') return straightDown(sender, receiver, width);

    const start = ports.from.get(way)!;
    const heading = -sideOf(way, 'to', columns.length);
    const { base, arrow } = arrowAt(ports.to.get(way)!, { x: heading, y: 0 }, width);
    if (course === 'side') {
      const x = start.x - heading * Math.min(gap * 0.8, 20 + Math.abs(base.y - start.y) / 6);
      return { arrow, points: curve(start, { x, y: start.y }, { x, y: base.y }, base) };
    }
    const passing = (lane: Slot) => {
      const { x, width } = columns[lane.column]!;
      const y = positions.tops.get(lane)! + lane.height / 2;
      return (heading > 0 ? [x, x + width] : [x + width, x]).map((x) => ({ x, y }));
    };
    const stops = [start, ...slots.slice(1, -1).flatMap(passing), base];
    const points = stops.flatMap((from, at) => {
      if (at % 2 === 1) return [];
      const to = stops[at + 1]!;
      const x = (from.x + to.x) / 2;
      return curve(from, { x, y: from.y }, { x, y: to.y }, to);
    });
    return { arrow, points };
  });
}
