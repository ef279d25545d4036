import {
  branch,
  BRANCHING,
  forEachBit,
  hasChildren,
  type IndexSet,
  leaf,
  lowestBit,
} from './index-set.ts';

/**
 * A question asked of many related sets. Answers are kept on the shared nodes, so asking again
 * costs only what has changed. A member's score must therefore never change.
 */
export interface Search {
  /** Infinity for a member that does not match. */
  score(index: number): number;
  /**
   * Rising lists of the only members whose score may differ from `elsewhere`'s (or, without one,
   * that may match at all). They spare a rare question the walk over everything else.
   */
  scope?: readonly (readonly number[])[];
  elsewhere?: Search;
}

export const NOT_FOUND = -1;

/** The matching member with the lowest score; the highest member, in a tie. */
export function lowest(set: IndexSet, search: Search, span: number, offset = 0): number {
  if (set === null) return NOT_FOUND;
  const known = set.memo?.get(search);
  if (typeof known === 'number') return known;
  if (!reaches(search, offset, span)) {
    return search.elsewhere ? lowest(set, search.elsewhere, span, offset) : NOT_FOUND;
  }

  let best = NOT_FOUND;
  let bestScore = Number.MAX_VALUE;
  // One plain loop for children and bits alike: this is the hottest code in a long task.
  const { children } = set;
  const childSpan = span / BRANCHING;
  for (
    let slot = 0, bits = set.bits;
    children ? slot < BRANCHING : bits !== 0;
    slot++, bits &= bits - 1
  ) {
    const index = children
      ? lowest(children[slot]!, search, childSpan, offset + slot * childSpan)
      : offset + lowestBit(bits);
    const score = index === NOT_FOUND ? Infinity : search.score(index);
    if (score > bestScore) continue;
    best = index;
    bestScore = score;
  }
  if (worthRemembering(set.size)) (set.memo ??= new Map()).set(search, best);
  return best;
}

/** The set without the members that match. Use a search for this or for `lowest`, never both. */
export function without(set: IndexSet, search: Search, span: number, offset = 0): IndexSet {
  if (set === null || !reaches(search, offset, span)) return set;
  const known = set.memo?.get(search);
  if (typeof known === 'object') return known;

  let rest: IndexSet;
  if (set.children) {
    const childSpan = span / BRANCHING;
    const children = set.children.map((child, slot) =>
      without(child, search, childSpan, offset + slot * childSpan),
    );
    rest = hasChildren(set, children) ? set : branch(children);
  } else {
    let bits = set.bits;
    forEachBit(bits, offset, (index) => {
      if (search.score(index) < Infinity) bits &= ~(1 << (index - offset));
    });
    rest = bits === set.bits ? set : leaf(bits);
  }
  if (worthRemembering(set.size)) (set.memo ??= new Map()).set(search, rest);
  return rest;
}

function worthRemembering(size: number): boolean {
  return size > 24;
}

function reaches({ scope }: Search, offset: number, span: number): boolean {
  if (!scope) return true;
  for (const members of scope) {
    if ((members[firstAtLeast(members, offset)] ?? Infinity) < offset + span) return true;
  }
  return false;
}

/** The first index in a rising list that holds `value` or more; its length if none does. */
export function firstAtLeast(rising: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = rising.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
