import { estimateWidth, type Font } from '../../../base/text-fitting.ts';
import { columnsOf, partsOf } from './columns.ts';
import type { MapMeasure } from './measures.ts';
import { type Shown, stagesOf } from './stages.ts';
import type { HandOff, PipelineGraph } from './graph.ts';

export const NAME_FONT: Font = { size: 12, weight: 600 };
export const CARD = { narrowest: 140, widest: 184, height: 42, line: 15, pad: 8 };
/** Between cards that stand one on another, above a card for its loop, and beside a line. */
export const SPACE = { down: 28, loop: 14, line: 6 };
const GAP = { narrowest: 38, widest: 120 };
const END_WIDTH = 44;
const MARGIN = 3;
const REPORT_WIDTH = 960;
/** The map opens with as much as keeps within these. */
export const FIRST = { height: 420, handOffs: 28, nodes: 24 };

export interface MapChoice {
  measure?: MapMeasure;
  width?: number;
  /** The position of the control for more and fewer. */
  stage?: number;
}

/** A place in a column: for cards that hand off straight down, or, with none, for a passing line. */
export interface Slot {
  column: number;
  /** Flows that no hand-off joins stand one under another, in this order. */
  part: number;
  /** `top` is from the top of the slot. */
  cards: { node: number; top: number; height: number }[];
  /** With the room that it needs above and below. */
  height: number;
}

export interface Way {
  handOff: HandOff;
  width: number;
  /** To itself, to the card below, to another in its column, or to another column. */
  course: 'loop' | 'down' | 'side' | 'across';
  /** From the sender's to the receiver's. */
  slots: Slot[];
}

/** All of the map but the order and height at which things stand in their columns. */
export interface MapPlan {
  measure: MapMeasure | undefined;
  stage: number;
  stages: number;
  shown: Shown;
  width: number;
  /** The least that holds its fullest column. */
  height: number;
  columns: { x: number; width: number }[];
  slots: Slot[];
  ways: Way[];
}

/** A way within a column goes round its right side, unless the map ends there. */
export function sideOf({ course, slots }: Way, end: 'from' | 'to', columns: number): -1 | 0 | 1 {
  if (course === 'side') return slots[0]!.column === columns - 1 ? -1 : 1;
  if (course !== 'across') return 0;
  return slots[0]!.column < slots[1]!.column === (end === 'from') ? 1 : -1;
}

function arrangeColumns({ nodes }: PipelineGraph, shown: Shown, width: number) {
  const [start, end] = (['start', 'end'] as const).map((key) =>
    shown.nodes.filter((node) => nodes[node]!.key === key),
  ) as [number[], number[]];
  const ends = [...start, ...end];
  const isStep = (node: number) => !ends.includes(node);
  const room = width - 2 * MARGIN - ends.length * (END_WIDTH + GAP.narrowest) + GAP.narrowest;
  const inner = columnsOf(
    {
      nodes: shown.nodes.filter(isStep),
      handOffs: shown.handOffs.filter(({ from, to }) => isStep(from) && isStep(to)),
    },
    Math.max(2, Math.floor(room / (CARD.narrowest + GAP.narrowest))),
  );
  const members = [start, ...inner, end].filter(({ length }) => length > 0);

  // Spare room goes to the gaps first, where the lines need it.
  const spare = room / Math.max(1, inner.length) - CARD.narrowest - GAP.narrowest;
  const cardWidth = Math.min(CARD.widest, CARD.narrowest + spare / 4);
  const left = width - ends.length * END_WIDTH - inner.length * cardWidth;
  const gap = Math.min(GAP.widest, (left - 2 * MARGIN) / Math.max(1, members.length - 1));
  let x = (left - gap * (members.length - 1)) / 2;
  const columns = members.map(([first]) => {
    const column = { x, width: isStep(first!) ? cardWidth : END_WIDTH };
    x += column.width + gap;
    return column;
  });
  return { members, columns };
}

function stackCards(members: number[][], shown: Shown): Map<number, Slot> {
  const parts = partsOf(shown);
  const slotOf = new Map<number, Slot>();
  members.forEach((nodes, column) => {
    for (const node of nodes) {
      const part = parts.findIndex((part) => part.includes(node));
      slotOf.set(node, { column, part, cards: [{ node, top: 0, height: 0 }], height: 0 });
    }
  });
  // Of a → b → c and a → c, it is the short cut that goes round.
  const order = members.flat();
  const apart = ({ from, to }: HandOff) => order.indexOf(to) - order.indexOf(from);
  const forward = shown.handOffs.filter((handOff) => apart(handOff) > 0);
  for (const { from, to } of forward.sort((a, b) => apart(a) - apart(b))) {
    const [above, below] = [slotOf.get(from)!, slotOf.get(to)!];
    if (above.column !== below.column) continue;
    if (above.cards.at(-1)!.node !== from || below.cards[0]!.node !== to) continue;
    above.cards.push(...below.cards);
    for (const { node } of below.cards) slotOf.set(node, above);
  }
  return slotOf;
}

function wayOf(handOff: HandOff, width: number, slotOf: Map<number, Slot>): Way {
  const [first, last] = [slotOf.get(handOff.from)!, slotOf.get(handOff.to)!];
  const span = last.column - first.column;
  const lanes = Array.from({ length: Math.abs(span) - 1 }, (_, at) => ({
    column: first.column + (at + 1) * Math.sign(span),
    part: first.part,
    cards: [],
    height: width + SPACE.line + 2,
  }));
  const above = first.cards.findIndex(({ node }) => node === handOff.from);
  const within = first.cards[above + 1]?.node === handOff.to ? 'down' : 'side';
  const course = handOff.from === handOff.to ? 'loop' : span === 0 ? within : 'across';
  return { handOff, width, course, slots: [first, ...lanes, last] };
}

/** A card grows for a second line of text, and for the lines that meet its sides. */
function sizeCards(graph: PipelineGraph, slot: Slot, ways: Way[], columns: MapPlan['columns']) {
  let top = SPACE.down / 3;
  for (const card of slot.cards) {
    const { key } = graph.nodes[card.node]!;
    const room = columns[slot.column]!.width - 2 * CARD.pad;
    const tall =
      typeof key !== 'string' && (key.agent || estimateWidth(key.name, NAME_FONT) > room);
    const sides = [0, 0, 0];
    for (const way of ways) {
      for (const end of ['from', 'to'] as const) {
        if (way.handOff[end] !== card.node) continue;
        sides[sideOf(way, end, columns.length) + 1]! += way.width + SPACE.line;
        if (way.course === 'loop' && end === 'to' && card === slot.cards[0]) top += SPACE.loop;
      }
    }
    card.top = top;
    card.height = Math.max(CARD.height + (tall ? CARD.line : 0), sides[0]! + 10, sides[2]! + 10);
    top += card.height + SPACE.down;
  }
  slot.height = top - (2 * SPACE.down) / 3;
}

function planStage(graph: PipelineGraph, shown: Shown, width: number) {
  const { members, columns } = arrangeColumns(graph, shown, width);
  const slotOf = stackCards(members, shown);
  // One run's hand-offs are all alike, and none of them is busy.
  const busiest = Math.max(10, ...shown.handOffs.map(({ traffic }) => traffic));
  const ways = shown.handOffs.map((handOff) =>
    wayOf(handOff, 1 + (4.5 * handOff.traffic) / busiest, slotOf),
  );
  const stacks = [...new Set(slotOf.values())];
  for (const slot of stacks) sizeCards(graph, slot, ways, columns);
  const slots = [...stacks, ...ways.flatMap((way) => way.slots.slice(1, -1))].sort(
    (a, b) => a.column - b.column,
  );
  const heights = columns.map(() => 0);
  for (const { column, height } of slots) heights[column]! += height;
  return { shown, width, height: Math.max(0, ...heights), columns, slots, ways };
}

/** With no choice, the picture of a report. */
export function planMap(
  graph: PipelineGraph & { measures: MapMeasure[] },
  { measure: asked, width = REPORT_WIDTH, stage: chosen }: MapChoice = {},
): MapPlan {
  const measure = graph.measures.find((measure) => measure === asked) ?? graph.measures[0];
  const stages = stagesOf(graph, measure);
  const planAt = (stage: number) => ({
    measure,
    stage,
    stages: stages.length,
    ...planStage(graph, stages[stage] ?? { nodes: [], handOffs: [] }, width),
  });
  if (chosen !== undefined) return planAt(Math.min(chosen, stages.length - 1));
  const fullest = stages.findLastIndex(
    ({ nodes, handOffs }) => nodes.length <= FIRST.nodes && handOffs.length <= FIRST.handOffs,
  );
  for (let stage = fullest; stage > 0; stage--) {
    const plan = planAt(stage);
    if (plan.height <= FIRST.height) return plan;
  }
  return planAt(0);
}
