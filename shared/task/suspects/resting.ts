interface Linked {
  parents: readonly number[];
}

const LANES = 32;

/**
 * For each of `sources`, how many steps of the chain rest on it. `chain` marks a step and all its
 * ancestors with 1. A step that is reached by two paths counts once.
 */
export function countResting(
  steps: readonly Linked[],
  chain: Uint8Array,
  sources: readonly number[],
): number[] {
  const end = chain.lastIndexOf(1);
  const children = new Int32Array(end + 1);
  // The first step from here on that has other than one child, and how far away it is.
  const fork = new Int32Array(end + 1);
  const distance = new Int32Array(end + 1);
  for (let place = end; place >= 0; place--) {
    if (!chain[place]) continue;
    if (children[place] !== 1) [fork[place], distance[place]] = [place, 0];
    for (const parent of steps[place]!.parents) {
      children[parent]!++;
      fork[parent] = fork[place]!;
      distance[parent] = distance[place]! + 1;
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
    batch.forEach((place, lane) =>
      below.set(
        place,
        digits.reduce(
          (sum, digit, power) => sum + ((digit >>> lane) & 1) * 2 ** power,
          rest.counts[last]!,
        ),
      ),
    );
  }
  return sources.map((source) => distance[source]! + below.get(fork[source]!)!);
}

/** By place: how many steps of the chain come later, and a place at or after which each of those has a parent. */
function restOfChain(steps: readonly Linked[], chain: Uint8Array, end: number) {
  const counts = new Int32Array(end + 1);
  const anchors = new Int32Array(end + 1).fill(end + 1);
  for (let place = end; place > 0; place--) {
    const latest = chain[place]
      ? steps[place]!.parents.reduce((a, b) => Math.max(a, b), -1)
      : end + 1;
    counts[place - 1] = counts[place]! + chain[place]!;
    anchors[place - 1] = Math.min(anchors[place]!, latest);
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
  batch.forEach((place, lane) => (reached[place] = 1 << lane));
  const everyLane = (-1 >>> (LANES - batch.length)) | 0;
  let lastUnfilled = batch.at(-1)!;
  for (let place = batch[0]! + 1; place < reached.length; place++) {
    if (!chain[place]) continue;
    let carry = 0;
    for (const parent of steps[place]!.parents) carry |= reached[parent]!;
    reached[place]! |= carry;
    if (carry !== everyLane) lastUnfilled = Math.max(lastUnfilled, place);
    for (let power = 0; carry !== 0; power++) {
      const digit = digits[power]!;
      digits[power] = digit ^ carry;
      carry &= digit;
    }
    if (place > lastUnfilled && anchors[place]! > lastUnfilled) return { digits, last: place };
  }
  return { digits, last: reached.length - 1 };
}
