import { exactLowerBound } from '../../../base/statistics/rate.ts';
import { idOf, type StepKey } from '../counts/groups.ts';
import {
  busiestFirst,
  type Counts,
  isMapStep,
  type PipelineGraph,
  type PipelineNode,
} from './graph.ts';
import { type MapMeasure, measuresOf } from './measures.ts';
import { planMap } from './plan.ts';
import { type Shown, stagesOf } from './stages.ts';

/** Of steps, hand-offs, and the times that those were made. */
export interface Amount {
  nodes: number;
  handOffs: number;
  traffic: number;
}

/** As much of the graph as the map can show by any measure. Hand-offs that launder most stand first. */
export interface Pipeline extends PipelineGraph {
  /** `exempt`: of a kind that the laundering rules never flag. */
  nodes: (PipelineNode & { exempt: boolean })[];
  /** Those that the data can fill. The first is the default. */
  measures: MapMeasure[];
  looksThrough: boolean;
  whole: Amount;
  /** What a report's picture leaves out. */
  omitted: Omit<Amount, 'traffic'>;
}

const USUAL_STARTS = 4;

function trafficOf(counted: readonly Counts[]): number {
  return counted.reduce((sum, { traffic }) => sum + traffic, 0);
}

export function amountOf(graph: PipelineGraph, { nodes, handOffs }: Shown): Amount {
  const steps = nodes.map((index) => graph.nodes[index]!).filter(isMapStep);
  return {
    nodes: steps.length,
    handOffs: handOffs.length,
    traffic: trafficOf(graph.handOffs.length > 0 ? handOffs : steps),
  };
}

/** Where runs have no usual way to begin, a shared start and end would only tie unrelated flows together. */
function withoutIdleEnds(graph: PipelineGraph): PipelineGraph {
  const { nodes, handOffs } = graph;
  const starts = handOffs.filter(({ from }) => nodes[from]!.key === 'start').sort(busiestFirst);
  if (trafficOf(starts.slice(0, USUAL_STARTS)) >= trafficOf(starts) / 2) return graph;
  const isStep = (index: number) => typeof nodes[index]!.key !== 'string';
  return { ...graph, handOffs: handOffs.filter(({ from, to }) => isStep(from) && isStep(to)) };
}

/** `rows` are the fleet's steps under the same grouping. */
export function pipelineOf(
  counted: PipelineGraph,
  rows: readonly { key: StepKey; exempt: boolean }[],
): Pipeline {
  const graph = withoutIdleEnds(counted);
  const measures = measuresOf(graph.overall);
  const fullest = (measures.length > 0 ? measures : [undefined]).flatMap((measure) =>
    stagesOf(graph, measure).slice(-1),
  );
  const kept = [...new Set(fullest.flatMap(({ nodes }) => nodes))].sort((a, b) => a - b);
  const keptHandOffs = new Set(fullest.flatMap(({ handOffs }) => handOffs));
  const exempt = new Set(rows.filter((row) => row.exempt).map(({ key }) => idOf(key)));

  const whole = amountOf(graph, { nodes: [...graph.nodes.keys()], handOffs: graph.handOffs });
  const pipeline = {
    overall: graph.overall,
    measures,
    whole,
    looksThrough: graph.nodes.some(({ key }) => typeof key === 'string'),
    nodes: kept
      .map((index) => graph.nodes[index]!)
      .map((node) => ({
        ...node,
        exempt: typeof node.key === 'string' || exempt.has(idOf(node.key)),
      })),
    handOffs: graph.handOffs
      .filter((handOff) => keptHandOffs.has(handOff))
      .map(({ from, to, ...counts }) => ({
        ...counts,
        from: kept.indexOf(from),
        to: kept.indexOf(to),
      }))
      .sort((a, b) => (exactLowerBound(b.flagged) ?? 0) - (exactLowerBound(a.flagged) ?? 0)),
  };
  const drawn = amountOf(pipeline, planMap(pipeline).shown);
  return {
    ...pipeline,
    omitted: { nodes: whole.nodes - drawn.nodes, handOffs: whole.handOffs - drawn.handOffs },
  };
}
