import { leadingDifferences } from '../task/differences/comparison.ts';
import { isLookUp } from '../model/events/event.ts';
import type { Use } from '../analysis/data-flow/data-flow.ts';
import { ensure } from '../base/maps.ts';
import type { TaskView } from '../task/view/task-view.ts';
import type { GraphKind, PictureEdge, PictureNode } from './picture.ts';

/** Past these, the nearest are drawn. The transcript links every value. */
const MOST_SOURCES = { step: 8, fold: 3 };

export function openingGraph({ conversation }: TaskView): GraphKind {
  return conversation ? 'data-flow' : 'sequence';
}

/** The answer mostly repeats what the actions used, and drawing that again would bury them. */
function drawnUses({ steps, answer }: TaskView, step: number): Use[] {
  const { uses = [] } = steps[step]!;
  if (step !== answer) return uses.slice(-MOST_SOURCES.step);
  const acted = new Set(
    steps
      .slice(0, step)
      .flatMap(({ action, uses = [] }) => (action ? uses.flatMap(({ values }) => values) : [])),
  );
  return uses
    .map(({ source, values }) => ({
      source,
      values: values.filter((value) => !acted.has(value.replace(/^\p{Sc}/u, ''))),
    }))
    .filter(({ values }) => values.length > 0)
    .slice(-MOST_SOURCES.step);
}

/** By step: 1 for all but the actions, failures, findings, differences and answer, and what supplied their values. */
export function outsideDataFlow(view: TaskView): Uint8Array {
  const { steps, findings, answer, rootCause } = view;
  const outside = new Uint8Array(steps.length).fill(1);
  const keep = (step: number | null | undefined) => void (outside[step ?? -1] = 0);
  const acts = steps.some(({ action }) => action);
  steps.forEach(({ action, effect, status, kind, plumbing, state, uses }, index) => {
    const stands = action ?? status ?? (effect === 'hand-off' || kind === 'decision');
    if ((stands && !plumbing) || state === 'low') keep(index);
    // Where nothing was done, what the run found out is all that there is to see.
    if (!acts) for (const { source } of uses ?? []) keep(source);
  });
  [answer, rootCause, ...findings.flatMap(({ step, source }) => [step, source])].forEach(keep);

  leadingDifferences(view)
    .flatMap(({ shownAt, wantFrom }) => [shownAt, wantFrom])
    .forEach(keep);

  let hasEdges = false;
  for (let index = steps.length - 1; index >= 0; index--) {
    for (const { source } of outside[index] ? [] : drawnUses(view, index)) {
      keep(source);
      hasEdges = true;
    }
  }
  if (!hasEdges)
    steps.forEach(({ kind, plumbing }, index) => isLookUp(kind) && !plumbing && keep(index));
  if (steps.every(({ kind }, index) => kind !== 'input' || outside[index]))
    keep(steps.findIndex(({ kind }) => kind === 'input'));
  if (!outside.includes(0)) keep(steps.length - 1);
  return outside;
}

/** A card that took no value from another follows the one before it, by an edge that says only “next”. */
export function dataFlowEdges(
  view: TaskView,
  nodes: readonly PictureNode[],
  nodeOfStep: Int32Array,
): PictureEdge[] {
  return nodes.flatMap(({ steps, fold }, to): PictureEdge[] => {
    const bySource = new Map<number, Set<string>>();
    for (const { source, values } of steps.flatMap((step) => drawnUses(view, step))) {
      const from = nodeOfStep[source]!;
      if (from < 0 || from >= to) continue;
      const carried = ensure(bySource, from, () => new Set<string>());
      for (const value of values) carried.add(value);
    }
    const edges: PictureEdge[] = [...bySource]
      .sort(([a], [b]) => a - b)
      .slice(-MOST_SOURCES[fold ? 'fold' : 'step'])
      .map(([from, values]) => ({ from, to, inferred: false, values: [...values] }));
    const step = view.steps[steps[0]!]!;
    const before =
      nodes[to - 1]?.fold || fold ? undefined : view.steps[nodes[to - 1]?.steps[0] ?? -1];
    if (
      edges.length > 2 &&
      before?.name === step.name &&
      JSON.stringify(before.uses) === JSON.stringify(step.uses)
    )
      return [{ from: to - 1, to, inferred: true, repeats: true }];
    const follows = edges.length === 0 || (step.turn === 'reply' && !bySource.has(to - 1));
    if (to > 0 && follows) edges.push({ from: to - 1, to, inferred: true });
    return edges;
  });
}
