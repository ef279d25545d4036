import { type MapMeasure, worstOf } from './measures.ts';
import { busiestFirst, type HandOff, isMapStep, type PipelineGraph } from './graph.ts';

/** A part of the graph. Nodes go by their indexes. */
export interface Shown {
  nodes: number[];
  handOffs: HandOff[];
}

const WORST_STEPS = 5;
const WORST_HAND_OFFS = 3;
const HOPS_TO_ENDS = 4;
const MOST_NODES = 60;
const MOST_HAND_OFFS = 120;

/**
 * The map at each position of its control. The first holds what is worst by the measure; each later
 * one adds the next busiest hand-off, or step that has none.
 */
export function stagesOf(graph: PipelineGraph, measure: MapMeasure | undefined): Shown[] {
  const { overall } = graph;
  const handOffs = graph.handOffs.toSorted(busiestFirst);
  const nodes = graph.nodes.map((node, index) => ({ ...node, index }));
  const mainIn = new Map<number, HandOff>();
  const mainOut = new Map<number, HandOff>();
  for (const handOff of handOffs.toReversed()) {
    if (handOff.from === handOff.to) continue;
    mainIn.set(handOff.to, handOff);
    mainOut.set(handOff.from, handOff);
  }

  const hasEnds = handOffs.some(({ from }) => nodes[from]!.key === 'start');
  const hops = hasEnds ? HOPS_TO_ENDS : 1;

  const shownNodes = new Set<number>();
  const shownHandOffs = new Set<HandOff>();
  const stages: Shown[] = [];
  function show(handOff: HandOff | undefined): void {
    if (!handOff) return;
    shownHandOffs.add(handOff);
    shownNodes.add(handOff.from).add(handOff.to);
  }
  /** A step comes with its busiest ways in and out, or runs would seem to start or stop there. */
  function showStep(index: number): void {
    shownNodes.add(index);
    let [before, after] = [mainIn.get(index), mainOut.get(index)];
    for (let hop = 0; hop < hops; hop++) {
      [before, after].forEach(show);
      [before, after] = [before && mainIn.get(before.from), after && mainOut.get(after.to)];
    }
  }
  function showWithEnds(handOff: HandOff): void {
    show(handOff);
    showStep(handOff.from);
    showStep(handOff.to);
  }
  function endStage(): void {
    const { nodes = [], handOffs = [] } = stages.at(-1) ?? {};
    if (shownNodes.size > nodes.length || shownHandOffs.size > handOffs.length)
      stages.push({ nodes: [...shownNodes], handOffs: [...shownHandOffs].sort(busiestFirst) });
  }

  if (measure) {
    const steps = nodes.filter(
      // Nearly every run has messages, so they say nothing of how runs end.
      ({ key, lookedThrough }) =>
        typeof key !== 'string' && !(lookedThrough && measure === 'wrong'),
    );
    for (const { index } of worstOf(steps, overall, measure, WORST_STEPS)) showStep(index);
    worstOf(handOffs, overall, measure, WORST_HAND_OFFS).forEach(showWithEnds);
  }
  const linked = new Set(handOffs.flatMap(({ from, to }) => [from, to]));
  const alone = nodes.filter((node) => isMapStep(node) && !linked.has(node.index));
  for (const next of [...handOffs, ...alone].sort(busiestFirst)) {
    if (shownNodes.size >= MOST_NODES || shownHandOffs.size >= MOST_HAND_OFFS) break;
    if ('index' in next) showStep(next.index);
    else showWithEnds(next);
    endStage();
  }
  return stages;
}
