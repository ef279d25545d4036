import { childrenOf } from './reach.ts';

const MOST_VISITED = 256;

/**
 * Tells whether one step is an ancestor of another, quickly enough to ask for every value of a task.
 * Following each step's latest parent gives a tree, which answers at once; a step off that line is
 * followed forward until it joins it. A long way round counts as no.
 */
export function ancestorTest(
  steps: readonly { parents: readonly number[] }[],
): (earlier: number, later: number) => boolean {
  const above = Int32Array.from(steps, ({ parents }) =>
    parents.reduce((a, b) => Math.max(a, b), -1),
  );
  const sizes = new Int32Array(steps.length).fill(1);
  for (let step = steps.length - 1; step >= 0; step--)
    if (above[step]! >= 0) sizes[above[step]!]! += sizes[step]!;

  const [starts, nextFree] = [new Int32Array(steps.length), new Int32Array(steps.length)];
  let nextRoot = 0;
  above.forEach((parent, step) => {
    starts[step] = parent < 0 ? nextRoot : nextFree[parent]!;
    nextFree[step] = starts[step]! + 1;
    if (parent < 0) nextRoot += sizes[step]!;
    else nextFree[parent]! += sizes[step]!;
  });

  return (earlier, later) => {
    const isOnLine = (step: number) =>
      starts[step]! <= starts[later]! && starts[later]! < starts[step]! + sizes[step]!;
    if (earlier >= later) return false;
    if (isOnLine(earlier)) return true;
    const met = new Set([earlier]);
    for (const step of met) {
      for (const child of childrenOf(steps, step)) {
        if (child > later) break;
        if (isOnLine(child)) return true;
        if (met.size < MOST_VISITED) met.add(child);
      }
    }
    return false;
  };
}
