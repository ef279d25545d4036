/**
 * Immutable sets of small integers, as tries that share whatever they have in common. Each step
 * can hold its own set for the cost of one path, and joining two costs only their difference.
 */
export type IndexSet = SetNode | null;

export interface SetNode {
  readonly size: number;
  /** Members of a leaf; a branch has `children` instead. */
  readonly bits: number;
  readonly children: readonly IndexSet[] | null;
  /** Of two equal nodes the older is kept, so that parallel branches come to share again. */
  readonly age: number;
  /** Answers to searches, which stay true because the node never changes. */
  memo: Map<object, number | IndexSet> | null;
}

const LEAF_SPAN = 32;
export const BRANCHING = 8;

let nodesMade = 0;

export function leaf(bits: number): IndexSet {
  return bits === 0
    ? null
    : { size: countBits(bits), bits, children: null, age: nodesMade++, memo: null };
}

export function branch(children: IndexSet[]): IndexSet {
  let size = 0;
  for (const child of children) size += sizeOf(child);
  return size === 0 ? null : { size, bits: 0, children, age: nodesMade++, memo: null };
}

export function sizeOf(set: IndexSet): number {
  return set ? set.size : 0;
}

/** The span of sets that can hold every index under `capacity`. Sets that meet must share a span. */
export function spanFor(capacity: number): number {
  let span = LEAF_SPAN;
  while (span < capacity) span *= BRANCHING;
  return span;
}

export function has(set: IndexSet, index: number, span: number): boolean {
  while (set?.children) {
    span /= BRANCHING;
    set = set.children[(index / span) | 0]!;
    index %= span;
  }
  return set !== null && (set.bits & (1 << index)) !== 0;
}

export function add(set: IndexSet, index: number, span: number): IndexSet {
  return has(set, index, span) ? set : toggle(set, index, span);
}

export function remove(set: IndexSet, index: number, span: number): IndexSet {
  return has(set, index, span) ? toggle(set, index, span) : set;
}

function toggle(set: IndexSet, index: number, span: number): IndexSet {
  if (span === LEAF_SPAN) return leaf((set?.bits ?? 0) ^ (1 << index));
  const childSpan = span / BRANCHING;
  const slot = (index / childSpan) | 0;
  const children = set?.children?.slice() ?? [null, null, null, null, null, null, null, null];
  children[slot] = toggle(children[slot]!, index % childSpan, childSpan);
  return branch(children);
}

export function union(a: IndexSet, b: IndexSet): IndexSet {
  if (a === null || a === b) return b;
  if (b === null) return a;
  const older = a.age < b.age ? a : b;
  const newer = older === a ? b : a;
  if (!older.children || !newer.children) {
    const bits = a.bits | b.bits;
    return bits === older.bits ? older : bits === newer.bits ? newer : leaf(bits);
  }
  const children = older.children.map((child, slot) => union(child, newer.children![slot]!));
  if (hasChildren(older, children)) return older;
  return hasChildren(newer, children) ? newer : branch(children);
}

export function hasChildren(node: SetNode, children: IndexSet[]): boolean {
  return children.every((child, slot) => child === node.children![slot]);
}

/** How many members are under `limit`. */
export function countBelow(set: IndexSet, limit: number, span: number): number {
  if (limit >= span) return sizeOf(set);
  let count = 0;
  while (set?.children) {
    span /= BRANCHING;
    const slot = (limit / span) | 0;
    for (let before = 0; before < slot; before++) count += sizeOf(set.children[before]!);
    set = set.children[slot]!;
    limit %= span;
  }
  return set ? count + countBits(set.bits & ~(-1 << limit)) : count;
}

/** Visits, in rising order, the members of `set` that `other` lacks. */
export function forEachNotIn(
  set: IndexSet,
  other: IndexSet,
  span: number,
  visit: (index: number) => void,
  offset = 0,
): void {
  if (set === null || set === other) return;
  if (!set.children) return forEachBit(set.bits & ~(other?.bits ?? 0), offset, visit);
  const childSpan = span / BRANCHING;
  set.children.forEach((child, slot) =>
    forEachNotIn(
      child,
      other?.children?.[slot] ?? null,
      childSpan,
      visit,
      offset + slot * childSpan,
    ),
  );
}

export function forEachBit(bits: number, offset: number, visit: (index: number) => void): void {
  for (; bits !== 0; bits &= bits - 1) visit(offset + lowestBit(bits));
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** The highest member of `set` that `other` lacks, or -1. */
export function highestNotIn(set: IndexSet, other: IndexSet, span: number): number {
  if (set === null || set === other) return -1;
  if (!set.children) return 31 - Math.clz32(set.bits & ~(other?.bits ?? 0));
  const childSpan = span / BRANCHING;
  for (let slot = BRANCHING - 1; slot >= 0; slot--) {
    const found = highestNotIn(set.children[slot]!, other?.children?.[slot] ?? null, childSpan);
    if (found >= 0) return slot * childSpan + found;
  }
  return -1;
}
