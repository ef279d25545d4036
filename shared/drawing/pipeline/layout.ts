import { type Box, centreOf, type Layout, type LayoutInput } from '../layout.ts';
import { listAt } from '../../base/maps.ts';
import { FIRST, type MapPlan, type Slot, type Way } from '../../fleet/hotspots/pipeline/plan.ts';

const SWEEPS = 40;
/** The most spare height that a slot is given. */
const AIR = { cards: 30, line: 9 };
/** How much harder a long line is pulled straight than a short one. */
const STRAIGHT = 3;

export interface Positions {
  /** By node. */
  boxes: Map<number, Box>;
  tops: Map<Slot, number>;
}

/** Each stretch of a way between two neighbouring columns. */
function stretchesOf(ways: Way[]) {
  return ways
    .filter(({ course }) => course === 'across')
    .flatMap((way) =>
      way.slots.slice(1).map((slot, at) => {
        const before = way.slots[at]!;
        const [left, right] = before.column < slot.column ? [before, slot] : [slot, before];
        return { way, left, right };
      }),
    );
}

/**
 * ELK finds the order within each column that crosses fewest lines. It sees the map on its side,
 * with a chain of empty nodes to hold in its column each slot that nothing leads to.
 */
export function layoutInputOf({ slots, ways, columns }: MapPlan): LayoutInput {
  const indexes = new Map(slots.map((slot, at) => [slot, columns.length + at]));
  const stretches = stretchesOf(ways);
  const reached = new Set(stretches.map(({ right }) => right));
  return {
    sizes: [...columns.map(() => 1), ...slots.map(({ height }) => height)].map((width) => ({
      width,
      height: 1,
    })),
    edges: [
      ...columns.slice(1).map((_, from) => ({ from, to: from + 1 })),
      ...stretches.map(({ left, right }) => ({
        from: indexes.get(left)!,
        to: indexes.get(right)!,
      })),
      ...slots
        .filter((slot) => !reached.has(slot))
        .map((slot) => ({ from: slot.column, to: indexes.get(slot)! })),
    ],
  };
}

interface Pull {
  /** The other slot, and how far below its top this one's top would make the line level. */
  other: Slot;
  offset: number;
  weight: number;
}

function pullsOf(ways: Way[]): Map<Slot, Pull[]> {
  const pulls = new Map<Slot, Pull[]>();
  for (const { way, left, right } of stretchesOf(ways)) {
    const { from, to } = way.handOff;
    const meets = ({ cards, height }: Slot) => {
      const card = cards.find(({ node }) => node === from || node === to);
      return card ? card.top + card.height / 2 : height / 2;
    };
    const offset = meets(right) - meets(left);
    const weight = way.width * (left.cards.length + right.cards.length === 0 ? STRAIGHT : 1);
    listAt(pulls, left).push({ other: right, offset, weight });
    listAt(pulls, right).push({ other: left, offset: -offset, weight });
  }
  return pulls;
}

/** Moves a column's slots as near to where their lines pull them as order and height allow. */
function alignColumn(
  column: Slot[],
  pulls: Map<Slot, Pull[]>,
  tops: Map<Slot, number>,
  height: number,
) {
  // Slots that would overlap move as one run. `sum / weight` is the free space above a run.
  const runs: { slots: Slot[]; sum: number; weight: number }[] = [];
  const airOf = ({ cards }: Slot) => (cards.length > 0 ? AIR.cards : AIR.line);
  const spare = column.reduce((left, slot) => left - slot.height, height);
  const share = Math.min(1, spare / column.reduce((sum, slot) => sum + airOf(slot), 0));
  const padding = (slot: Slot) => (share * airOf(slot)) / 2;
  let filled = 0;
  for (const slot of column) {
    const run = { slots: [slot], sum: 0, weight: 0 };
    const stays = { other: slot, offset: 0, weight: 0.01 };
    for (const { other, offset, weight } of pulls.get(slot) ?? [stays]) {
      run.sum += weight * (tops.get(other)! + offset - filled - padding(slot));
      run.weight += weight;
    }
    while (runs.length > 0 && runs.at(-1)!.sum / runs.at(-1)!.weight > run.sum / run.weight) {
      const above = runs.pop()!;
      run.slots.unshift(...above.slots);
      run.sum += above.sum;
      run.weight += above.weight;
    }
    runs.push(run);
    filled += slot.height + 2 * padding(slot);
  }
  let above = 0;
  for (const { slots, sum, weight } of runs) {
    for (const slot of slots) {
      tops.set(slot, above + padding(slot) + Math.max(0, Math.min(height - filled, sum / weight)));
      above += slot.height + 2 * padding(slot);
    }
  }
}

/** Levels a long line across as many columns at a time as its neighbours leave room for. */
function straighten(way: Way, columns: Slot[][], tops: Map<Slot, number>, height: number): void {
  let run: Slot[] = [];
  let [least, most] = [-Infinity, Infinity];
  function level(): void {
    const mean = run.reduce((sum, lane) => sum + tops.get(lane)!, 0) / run.length;
    for (const lane of run) tops.set(lane, Math.max(least, Math.min(most, mean)));
    [run, least, most] = [[], -Infinity, Infinity];
  }
  for (const lane of way.slots.slice(1, -1)) {
    const column = columns[lane.column]!;
    const [above, below] = [-1, 1].map((step) => column[column.indexOf(lane) + step]);
    const from = above ? tops.get(above)! + above.height : 0;
    const to = (below ? tops.get(below)! : height) - lane.height;
    if (from > most || to < least) level();
    [least, most] = [Math.max(least, from), Math.min(most, to)];
    run.push(lane);
  }
  level();
}

/** `layout` is that of `layoutInputOf`. Only its order is used: its spacing would not fit. */
export function placeSlots(plan: MapPlan, layout: Layout): Positions {
  const ordered = plan.slots
    .map((slot, at) => ({ slot, order: centreOf(layout.boxes[plan.columns.length + at]!).x }))
    .sort((a, b) => a.slot.column - b.slot.column || a.slot.part - b.slot.part || a.order - b.order)
    .map(({ slot }) => slot);
  const columns = [...Map.groupBy(ordered, ({ column }) => column).values()];
  const pulls = pullsOf(plan.ways);
  const height = pulls.size > 0 ? Math.max(plan.height, FIRST.height) : plan.height;
  const tops = new Map(ordered.map((slot) => [slot, pulls.size > 0 ? height / 2 : -height]));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of sweep % 2 ? columns.toReversed() : columns)
      alignColumn(column, pulls, tops, height);
  }
  // Each line that is levelled makes room for the next.
  for (let sweep = 0; sweep < SWEEPS / 4; sweep++)
    for (const way of plan.ways) straighten(way, columns, tops, height);

  const boxes = new Map<number, Box>();
  for (const slot of ordered) {
    for (const { node, top, height } of slot.cards)
      boxes.set(node, {
        ...plan.columns[slot.column]!,
        y: Math.round(tops.get(slot)! + top),
        height,
      });
  }
  return { boxes, tops };
}
