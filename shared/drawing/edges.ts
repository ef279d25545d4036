import { ensure } from '../base/maps.ts';
import type { StepView } from '../task/view/task-view.ts';
import type { PictureEdge } from './picture.ts';

/** A hidden internal span passes its parents on; past this many, more lines would say nothing. */
const MOST_HANDED_ON = 64;

/** The edges between nodes. Those that pass through hidden internal spans count as inferred. */
export function edgesBetween(
  steps: readonly StepView[],
  nodeOfStep: Int32Array,
  nodeCount: number,
): PictureEdge[] {
  const edges = new Map<number, PictureEdge>();
  const passedOn = new Map<number, Set<number>>();

  steps.forEach(({ parents, inferred }, step) => {
    const to = nodeOfStep[step]!;
    const guessed = inferred && new Set(inferred);
    const link = (from: number, isInferred: boolean) => {
      if (to < 0) {
        const sources = ensure(passedOn, step, () => new Set<number>());
        if (sources.size < MOST_HANDED_ON) sources.add(from);
      } else if (from !== to) {
        ensure(edges, from * nodeCount + to, () => ({ from, to, inferred: true })).inferred &&=
          isInferred;
      }
    };
    for (const parent of parents) {
      const from = nodeOfStep[parent]!;
      if (from >= 0) link(from, guessed?.has(parent) ?? false);
      else passedOn.get(parent)?.forEach((source) => link(source, true));
    }
  });
  return withoutImplied([...edges.values()], nodeCount);
}

/** An inferred edge beside a longer path between the same nodes adds a line and no knowledge. */
function withoutImplied(edges: PictureEdge[], nodeCount: number): PictureEdge[] {
  const above = new Array<bigint>(nodeCount).fill(0n);
  const farAbove = [...above];
  for (const { from, to } of edges.toSorted((a, b) => a.to - b.to)) {
    if (from > to) continue;
    farAbove[to]! |= above[from]!;
    above[to]! |= above[from]! | (1n << BigInt(from));
  }
  return edges.filter(
    ({ from, to, inferred }) => !inferred || ((farAbove[to]! >> BigInt(from)) & 1n) === 0n,
  );
}
