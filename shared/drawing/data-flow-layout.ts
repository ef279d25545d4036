import type { Words } from '../i18n/words.ts';
import { edgeLabel, labelWidth } from './edge-labels.ts';
import type { Box, Label, Layout, Point, Size } from './layout.ts';
import type { PictureEdge } from './picture.ts';

const LANE = 24;
const LANE_INSET = 14;
/** Further out than this, a line goes back to the first free lane. */
const MOST_STAIRS = 3;
const ROW = 19;
const ARROW_ROOM = 15;
const LABEL_GAP = 7;
const OVERHANG = 44;

const laneX = (lane: number) => lane * LANE + LANE_INSET;

/**
 * One card to a row, in task order as in the transcript, so that the graph stays narrow enough to
 * stand beside it. A source that feeds more than the next card has a lane on the left, and the cards
 * that it passes are indented. Above each card, every edge has a line of its own for its values.
 */
export function dataFlowLayout(
  words: Words,
  sizes: readonly Size[],
  edges: readonly PictureEdge[],
): Layout {
  const into = Map.groupBy(edges.keys(), (edge) => edges[edge]!.to);
  const lastTarget = new Map<number, number>();
  for (const { from, to } of edges)
    if (to > from + 1) lastTarget.set(from, Math.max(to, lastTarget.get(from) ?? 0));

  const boxes: Box[] = [];
  const routes: Point[][] = [];
  const labels: Label[] = [];
  /** By lane: the last row that it is needed for. */
  const takenUntil: number[] = [];
  const exits = new Map<number, Point[]>();
  let y = 0;

  sizes.forEach((size, row) => {
    const indent = takenUntil.findLastIndex((until) => until >= row) + 1;
    const x = indent * LANE;
    const incoming = (into.get(row) ?? []).map((edge) => {
      const { values, repeats } = edges[edge]!;
      const text = repeats ? words.text('flow.same-sources') : edgeLabel(values);
      const exit = edges[edge]!.from < row - 1 ? exits.get(edges[edge]!.from) : undefined;
      return { edge, text, width: labelWidth(text), exit };
    });
    const direct = incoming.find(({ exit }) => !exit);
    // The outermost lane turns in last, so that no two edges cross on their way to one card.
    const fromLanes = incoming
      .filter(({ exit }) => exit)
      .sort((a, b) => a.exit!.at(-1)!.x - b.exit!.at(-1)!.x);
    const rows = Math.max(1, fromLanes.length + Number(Boolean(direct?.text)));
    const top =
      row === 0 ? 0 : y + rows * ROW + (fromLanes.length > 0 ? ARROW_ROOM + 4 : ARROW_ROOM - 4);

    let port = x;
    fromLanes.forEach(({ edge, text, width, exit }, index) => {
      const line = top - ARROW_ROOM - index * ROW;
      port = Math.max(port + 10, x + width + 2 * LABEL_GAP);
      routes[edge] = [
        ...exit!,
        { x: exit!.at(-1)!.x, y: line },
        { x: port, y: line },
        { x: port, y: top },
      ];
      labels.push({ edge, text, x: x + 4, y: line - 8.5, width });
    });
    if (direct) {
      const { edge, text, width } = direct;
      const above = boxes[row - 1]!;
      let at = Math.max(port + 12, Math.max(x, above.x) + size.width * 0.4);
      const onRight = at + LABEL_GAP + width <= x + size.width + OVERHANG;
      if (!onRight) at = Math.max(at, Math.max(x, above.x + LANE) + width + LABEL_GAP);
      above.width = Math.max(above.width, at + 12 - above.x);
      routes[edge] = [
        { x: at, y },
        { x: at, y: top },
      ];
      if (text)
        labels.push({
          edge,
          text,
          x: onRight ? at + LABEL_GAP : at - LABEL_GAP - width,
          y: y + 14,
          width,
        });
      port = at;
    }
    boxes.push({ x, y: top, width: Math.max(size.width, port + 12 - x), height: size.height });
    y = top + size.height;

    const until = lastTarget.get(row);
    if (until === undefined) return;
    const free = takenUntil.findIndex((last) => last <= row);
    const lane = indent > MOST_STAIRS && free >= 0 ? Math.min(free, indent) : indent;
    while (takenUntil.length < lane) takenUntil.push(-1);
    takenUntil[lane] = until;
    const start = { x: laneX(indent), y };
    exits.set(
      row,
      lane === indent ? [start] : [start, { ...start, y: y + 5 }, { x: laneX(lane), y: y + 5 }],
    );
  });
  return { boxes, routes, labels };
}
