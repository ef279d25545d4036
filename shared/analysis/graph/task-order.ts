import TinyQueue from 'tinyqueue';
import type { Draft } from './step.ts';

type Order = (a: Draft, b: Draft) => number;
type OnCut = (step: Draft, parent: Draft) => void;

/** Again and again, the earliest step whose parents are placed. Cycles are cut first. */
export function inTaskOrder(steps: readonly Draft[], earlier: Order, onCut: OnCut): Draft[] {
  const sorted = steps.toSorted(earlier);
  if (parentsComeFirst(sorted, earlier)) return sorted;
  cutCycles(sorted, childrenOf(sorted), onCut);

  const children = childrenOf(sorted);
  const unplacedParents = new Map(sorted.map((step) => [step, step.parents.size]));
  const ready = new TinyQueue(
    sorted.filter((step) => step.parents.size === 0),
    earlier,
  );
  const placed: Draft[] = [];
  for (let step = ready.pop(); step; step = ready.pop()) {
    placed.push(step);
    for (const child of children.get(step)!) {
      const left = unplacedParents.get(child)! - 1;
      unplacedParents.set(child, left);
      if (left === 0) ready.push(child);
    }
  }
  return placed;
}

function parentsComeFirst(steps: Draft[], earlier: Order): boolean {
  for (const step of steps) {
    for (const parent of step.parents) if (!(earlier(parent, step) < 0)) return false;
  }
  return true;
}

function childrenOf(steps: Draft[]): Map<Draft, Draft[]> {
  const children = new Map(steps.map((step): [Draft, Draft[]] => [step, []]));
  for (const step of steps) for (const parent of step.parents) children.get(parent)!.push(step);
  return children;
}

/** Walks forward from the earliest steps, and cuts each edge that leads back into the walk. */
function cutCycles(sorted: Draft[], children: Map<Draft, Draft[]>, onCut: OnCut): void {
  const state = new Map<Draft, 'on-path' | 'done'>();
  for (const start of sorted) {
    if (state.has(start)) continue;
    state.set(start, 'on-path');
    const path = [{ step: start, next: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const child = children.get(top.step)![top.next++];
      if (!child) {
        state.set(top.step, 'done');
        path.pop();
      } else if (!state.has(child)) {
        state.set(child, 'on-path');
        path.push({ step: child, next: 0 });
      } else if (state.get(child) === 'on-path') {
        child.parents.delete(top.step);
        child.inferred?.delete(top.step);
        onCut(child, top.step);
      }
    }
  }
}
