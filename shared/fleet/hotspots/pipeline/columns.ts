import { listAt } from '../../../base/maps.ts';
import type { Shown } from './stages.ts';
import type { HandOff } from './graph.ts';

const FEW_IN_COLUMN = 4;

/** By node, all that it leads to. A hand-off that would close a cycle of busier ones is left out. */
function reachOf({ nodes, handOffs }: Shown): Map<number, Set<number>> {
  const reach = new Map(nodes.map((node) => [node, new Set([node])]));
  // Nodes are numbered as they first appear, which settles a tie.
  const goesBack = ({ from, to }: HandOff) => Number(to < from);
  const inTurn = handOffs.toSorted((a, b) => b.traffic - a.traffic || goesBack(a) - goesBack(b));
  for (const { from, to } of inTurn) {
    const beyond = reach.get(to)!;
    if (beyond.has(from) || reach.get(from)!.has(to)) continue;
    for (const set of reach.values()) if (set.has(from)) beyond.forEach((node) => set.add(node));
  }
  return reach;
}

/** The sets of nodes that hand-offs join, largest first. */
export function partsOf({ nodes, handOffs }: Shown): number[][] {
  const partOf = new Map(nodes.map((node) => [node, node]));
  for (const { from, to } of handOffs) {
    const [kept, joined] = [partOf.get(from)!, partOf.get(to)!];
    for (const [node, part] of partOf) if (part === joined) partOf.set(node, kept);
  }
  return [...Map.groupBy(nodes, (node) => partOf.get(node)).values()].sort(
    (a, b) => b.length - a.length,
  );
}

/** Within a column, only one hand-off can go straight down from a card or to it. The rest go round. */
function crowding(column: number[], handOffs: HandOff[]): number {
  const within = handOffs.filter(
    ({ from, to }) => from !== to && column.includes(from) && column.includes(to),
  );
  const straight = Math.min(
    new Set(within.map(({ from }) => from)).size,
    new Set(within.map(({ to }) => to)).size,
  );
  return column.length + 2 * (within.length - straight);
}

/** Each node stands after all that lead to it. With too many columns, the least crowded merge. */
function columnsOfPart(
  part: number[],
  { handOffs }: Shown,
  reach: Map<number, Set<number>>,
  most: number,
): number[][] {
  const fullAt = Math.max(FEW_IN_COLUMN, Math.ceil(part.length / most));
  const byDepth = new Map<number, number[]>();
  const depths = new Map<number, number>();
  for (const node of part.toSorted((a, b) => reach.get(b)!.size - reach.get(a)!.size)) {
    let depth = 0;
    for (const [earlier, at] of depths)
      if (reach.get(earlier)!.has(node)) depth = Math.max(depth, at + 1);
    while (listAt(byDepth, depth).length >= fullAt) depth++;
    depths.set(node, depth);
    listAt(byDepth, depth).push(node);
  }
  const columns = [...byDepth.values()];
  while (columns.length > most) {
    const merged = columns.slice(1).map((column, at) => [...columns[at]!, ...column]);
    const costs = merged.map((column) => crowding(column, handOffs));
    const at = costs.lastIndexOf(Math.min(...costs));
    columns.splice(at, 2, merged[at]!);
  }
  return columns;
}

/**
 * Puts the steps in at most `most` columns, so that the busiest hand-offs run left to right or down
 * a column. ELK cannot be held to a width, which is why it is given the columns ready made.
 */
export function columnsOf(shown: Shown, most: number): number[][] {
  const reach = reachOf(shown);
  const parts = partsOf(shown).map((part) => columnsOfPart(part, shown, reach, most));
  const widths = parts.map(({ length }) => length);
  const count = Math.min(most, Math.max(0, ...widths, parts.length));
  const columns = Array.from({ length: count }, (): number[] => []);
  for (const part of parts) {
    const heights = columns
      .slice(0, count - part.length + 1)
      .map((_, start) =>
        Math.max(...part.map(({ length }, at) => length + columns[start + at]!.length)),
      );
    const start = heights.indexOf(Math.min(...heights));
    part.forEach((nodes, at) => columns[start + at]!.push(...nodes));
  }
  return columns.filter(({ length }) => length > 0);
}
