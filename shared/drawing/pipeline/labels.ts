import { boundsOf, type Box, type Point, type Size } from '../layout.ts';
import type { Route } from './routes.ts';

const CELL = 2;
const TAKEN = -1;
/** A label keeps further from other lines than from its own, so that it is plain whose it is. */
const CLEAR = { own: 3, others: 4 };

/** Points along a line, about `apart` from each other. */
export function pointsAlong(points: Point[], apart: number): Point[] {
  return points.slice(1).flatMap((to, at) => {
    const from = points[at]!;
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / apart);
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    }));
  });
}

function around({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Gives a function that finds and takes free room beside a line, as near its middle as it can. */
export function labelPlacer(
  bounds: Box,
  cards: Box[],
  lines: (Route & { width: number })[],
): (line: number, size: Size) => Box | undefined {
  const across = Math.ceil(bounds.width / CELL) + 1;
  /** By cell: 0 if free, a line's index plus one if only that line is there, else `TAKEN`. */
  const owners = new Int16Array(across * (Math.ceil(bounds.height / CELL) + 1));
  function everyCell(box: Box, visit: (cell: number) => unknown): boolean {
    const [left, top] = [(box.x - bounds.x) / CELL, (box.y - bounds.y) / CELL];
    for (let row = Math.floor(top); row <= top + box.height / CELL; row++)
      for (let column = Math.floor(left); column <= left + box.width / CELL; column++)
        if (column < 0 || column >= across || !visit(row * across + column)) return false;
    return true;
  }
  const take = (box: Box, owner: number) =>
    everyCell(
      box,
      (cell) => (owners[cell] = !owners[cell] || owners[cell] === owner ? owner : TAKEN),
    );
  const dot = (point: Point) => ({ ...point, width: 0, height: 0 });

  for (const card of cards) take(card, TAKEN);
  lines.forEach(({ points, arrow, width }, line) => {
    for (const point of pointsAlong(points, CELL)) take(around(dot(point), width / 2), line + 1);
    take(boundsOf(arrow.map(dot)), line + 1);
  });

  return (line, size) => {
    const { points, width } = lines[line]!;
    const along = pointsAlong(points, 6);
    const fromMiddle = (at: number) => Math.abs(at - along.length / 2);
    const off = width / 2 + CLEAR.own;
    for (const at of [...along.keys()].sort((a, b) => fromMiddle(a) - fromMiddle(b))) {
      const { x, y } = along[at]!;
      const box = [
        { x: x - size.width / 2, y: y - off - size.height },
        { x: x + off, y: y - size.height / 2 },
        { x: x - off - size.width, y: y - size.height / 2 },
        { x: x - size.width / 2, y: y + off },
      ]
        .map((corner) => ({ ...corner, ...size }))
        .find(
          (box) =>
            everyCell(box, (cell) => owners[cell] === 0) &&
            everyCell(around(box, CLEAR.others), (cell) => [0, line + 1].includes(owners[cell]!)),
        );
      if (!box) continue;
      take(box, TAKEN);
      return box;
    }
    return undefined;
  };
}
