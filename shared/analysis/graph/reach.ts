interface Linked {
  parents: readonly number[];
}

/** Step n's neighbours are `ends` from `starts[n]` up to `starts[n + 1]`. */
interface Adjacency {
  starts: Int32Array;
  ends: Int32Array;
}

const adjacencies = new WeakMap<readonly Linked[], { up: Adjacency; down: Adjacency }>();

/** Made once for each task: every selection walks it, and flat arrays are many times faster than steps. */
function adjacencyOf(steps: readonly Linked[]) {
  const known = adjacencies.get(steps);
  if (known) return known;
  const [upStarts, downStarts] = [
    new Int32Array(steps.length + 1),
    new Int32Array(steps.length + 1),
  ];
  steps.forEach(({ parents }, step) => {
    upStarts[step + 1] = upStarts[step]! + parents.length;
    for (const parent of parents) downStarts[parent + 1]!++;
  });
  for (let step = 0; step < steps.length; step++) downStarts[step + 1]! += downStarts[step]!;

  const up = { starts: upStarts, ends: new Int32Array(upStarts[steps.length]!) };
  const down = { starts: downStarts, ends: new Int32Array(up.ends.length) };
  const nextFree = downStarts.slice();
  let edge = 0;
  steps.forEach(({ parents }, step) => {
    for (const parent of parents) {
      up.ends[edge++] = parent;
      down.ends[nextFree[parent]!++] = step;
    }
  });
  adjacencies.set(steps, { up, down });
  return { up, down };
}

function spread({ starts, ends }: Adjacency, step: number, direction: 1 | -1): Uint8Array {
  const marks = new Uint8Array(starts.length - 1);
  for (let index = step; index >= 0 && index < marks.length; index += direction) {
    if (index !== step && !marks[index]) continue;
    for (let edge = starts[index]!; edge < starts[index + 1]!; edge++) marks[ends[edge]!] = 1;
  }
  return marks;
}

/** 1 for each step that `step` rests on, itself excluded. Steps must be in task order. */
export function ancestorsOf(steps: readonly Linked[], step: number): Uint8Array {
  return spread(adjacencyOf(steps).up, step, -1);
}

/** 1 for each step that rests on `step`, itself excluded. Steps must be in task order. */
export function descendantsOf(steps: readonly Linked[], step: number): Uint8Array {
  return spread(adjacencyOf(steps).down, step, 1);
}

/** In task order. */
export function childrenOf(steps: readonly Linked[], step: number): number[] {
  const { starts, ends } = adjacencyOf(steps).down;
  const children = new Array<number>(starts[step + 1]! - starts[step]!);
  for (let n = 0; n < children.length; n++) children[n] = ends[starts[step]! + n]!;
  return children;
}

/** The step's neighbours in one direction, looking through hidden steps to those beyond. */
export function shownNeighbours(
  step: number,
  hidden: Uint8Array,
  neighbours: (step: number) => readonly number[],
): readonly number[] {
  const nearest = neighbours(step);
  if (!nearest.some((other) => hidden[other])) return nearest;
  const met = new Set(nearest);
  for (const other of met)
    if (hidden[other]) for (const beyond of neighbours(other)) met.add(beyond);
  return [...met].filter((other) => !hidden[other]);
}
