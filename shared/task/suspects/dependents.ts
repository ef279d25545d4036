interface Linked {
  parents: readonly number[];
}

const LANES = 32;

/**
 * For each of `sources`, how many steps of the chain rest on it. `chain` marks a step and all its
 * ancestors with 1. A step that is reached by two paths counts once.
 */
export function countDependents(
  steps: readonly Linked[],
  chain: Uint8Array,
  sources: readonly number[],
): number[] {
  const end = chain.lastIndexOf(1);
  const children = new Int32Array(end + 1);
  // The first step from here on that has other than one child, and how far away it is.
  const fork = new Int32Array(end + 1);
  const distance = new Int32Array(end + 1);
  for (let index = end; index >= 0; index--) {
    if (!chain[index]) continue;
    if (children[index] !== 1) [fork[index], distance[index]] = [index, 0];
    for (const parent of steps[index]!.parents) {
      children[parent]!++;
      fork[parent] = fork[index]!;
      distance[parent] = distance[index]! + 1;
    }
  }

  const forks = [...new Set(sources.map((source) => fork[source]!))].sort((a, b) => a - b);
  const below = new Map<number, number>();
  const reached = new Int32Array(end + 1);
  const rest = restOfChain(steps, chain, end);
  for (let first = 0; first < forks.length; first += LANES) {
    const batch = forks.slice(first, first + LANES);
    const { digits, last } = sweep(steps, chain, batch, reached, rest.anchors);
    reached.fill(0, batch[0], last + 1);
    batch.forEach((index, lane) =>
      below.set(
        index,
        digits.reduce(
          (sum, digit, power) => sum + ((digit >>> lane) & 1) * 2 ** power,
          rest.counts[last]!,
        ),
      ),
    );
  }
  return sources.map((source) => distance[source]! + below.get(fork[source]!)!);
}

/** By index: how many steps of the chain come later, and an index at or after which each of those has a parent. */
function restOfChain(steps: readonly Linked[], chain: Uint8Array, end: number) {
  const counts = new Int32Array(end + 1);
  const anchors = new Int32Array(end + 1).fill(end + 1);
  for (let index = end; index > 0; index--) {
    const latest = chain[index]
      ? steps[index]!.parents.reduce((a, b) => Math.max(a, b), -1)
      : end + 1;
    counts[index - 1] = counts[index]! + chain[index]!;
    anchors[index - 1] = Math.min(anchors[index]!, latest);
  }
  return { counts, anchors };
}

/**
 * Follows 32 steps at once, one to a bit, since a long task can have thousands of suspects. Word n
 * of `digits` holds binary digit n of each one's count up to `last`; every later step rests on them all.
 */
function sweep(
  steps: readonly Linked[],
  chain: Uint8Array,
  batch: readonly number[],
  reached: Int32Array,
  anchors: Int32Array,
): { digits: Int32Array; last: number } {
  const digits = new Int32Array(LANES);
  batch.forEach((index, lane) => (reached[index] = 1 << lane));
  const everyLane = (-1 >>> (LANES - batch.length)) | 0;
  let lastUnfilled = batch.at(-1)!;
  for (let index = batch[0]! + 1; index < reached.length; index++) {
    if (!chain[index]) continue;
    let carry = 0;
    for (const parent of steps[index]!.parents) carry |= reached[parent]!;
    reached[index]! |= carry;
    if (carry !== everyLane) lastUnfilled = Math.max(lastUnfilled, index);
    for (let power = 0; carry !== 0; power++) {
      const digit = digits[power]!;
      digits[power] = digit ^ carry;
      carry &= digit;
    }
    if (index > lastUnfilled && anchors[index]! > lastUnfilled) return { digits, last: index };
  }
  return { digits, last: reached.length - 1 };
}
