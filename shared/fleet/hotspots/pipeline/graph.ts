import type { Fleet, TaskFacts } from '../../facts/facts.ts';
import { ensure } from '../../../base/maps.ts';
import { ClusteredSum } from '../../../base/statistics/rate.ts';
import { type Grouping, isCounted, keyOf, type Shape, type StepKey } from '../counts/groups.ts';
import { END, linksOf, looksThroughIn, START } from './links.ts';
import { type MapMeasure, type Overall, type Rates, type Reading, readingsOf } from './measures.ts';

/** A step, or where conversations start or end. */
export type NodeKey = StepKey | 'start' | 'end';

export interface Counts extends Rates {
  traffic: number;
}

export interface PipelineNode extends Counts {
  key: NodeKey;
  /** A message: it has figures, but no hand-offs. */
  lookedThrough: boolean;
}

export interface HandOff extends Counts {
  /** Indexes among the nodes. */
  from: number;
  to: number;
}

/** All tasks merged. It may have cycles. */
export interface PipelineGraph {
  nodes: PipelineNode[];
  handOffs: HandOff[];
  overall: Overall;
}

/** Neither a message nor a start or end. */
export function isMapStep({ key, lookedThrough }: PipelineNode): boolean {
  return typeof key !== 'string' && !lookedThrough;
}

export const busiestFirst = (a: Counts, b: Counts) => b.traffic - a.traffic;

class Counter {
  private traffic = 0;
  private lastTask: TaskFacts | undefined;
  private readonly flagged = new ClusteredSum();
  private readonly failed = new ClusteredSum();
  private readonly wrong = new ClusteredSum();
  private readonly findings = new ClusteredSum();

  add(task: TaskFacts, read: Record<MapMeasure, Reading>, index: number, parents?: number[]): void {
    const { cluster } = task;
    this.traffic++;
    addKnown(this.flagged, cluster, read.flagged(index, parents));
    addKnown(this.failed, cluster, read.failed(index));
    addKnown(this.findings, cluster, read.findings(index));
    // A run ends once, however often it passes here.
    if (task !== this.lastTask) addKnown(this.wrong, cluster, read.wrong(index));
    this.lastTask = task;
  }

  counts(): Counts {
    return {
      traffic: this.traffic,
      flagged: this.flagged.toRate(),
      failed: this.failed.toRate(),
      wrong: this.wrong.toRate(),
      findings: this.findings.toRate(),
    };
  }
}

function addKnown(sum: ClusteredSum, cluster: number, value: boolean | null): void {
  if (value !== null) sum.add(cluster, value ? 1 : 0);
}

interface NodeCounters {
  index: number;
  key: NodeKey;
  lookedThrough: boolean;
  counter: Counter;
  incoming: Map<NodeCounters, Counter>;
}

/** What one step of a shape adds to. */
interface CountedStep {
  counter: Counter;
  index: number;
  parents?: number[];
}

function overallOf({ tasks }: Fleet, nodes: PipelineNode[]): Overall {
  const shareOf = (count: number, of: number) => (of > 0 ? count / of : null);
  const among = (steps: PipelineNode[], measure: MapMeasure) =>
    shareOf(
      steps.reduce((sum, step) => sum + step[measure].count, 0),
      steps.reduce((sum, step) => sum + step[measure].of, 0),
    );
  const ended = tasks.filter(({ correct }) => correct !== null);
  return {
    flagged: among(nodes, 'flagged'),
    // Messages seldom fail, and beside them every tool would stand out.
    failed: among(nodes.filter(isMapStep), 'failed') || among(nodes, 'failed'),
    wrong: shareOf(ended.filter(({ correct }) => !correct).length, ended.length),
    findings: among(nodes, 'findings'),
  };
}

export function pipelineGraphOf(fleet: Fleet, by: Grouping): PipelineGraph {
  const { tasks, agent } = fleet;
  const looksThrough = looksThroughIn(fleet);
  const all: NodeCounters[] = [];
  const byName = new Map<string | number, Map<StepKey['agent'], NodeCounters>>();

  function nodeAt(shape: Shape, index: number): NodeCounters {
    const step = shape[index];
    const byAgent = ensure(byName, step?.name ?? index, () => new Map<string, NodeCounters>());
    return ensure(byAgent, by === 'agent' ? step?.agent : undefined, () => {
      const node: NodeCounters = {
        index: all.length,
        key: step ? keyOf(step, by) : index === START ? 'start' : 'end',
        lookedThrough: step !== undefined && looksThrough(step),
        counter: new Counter(),
        incoming: new Map(),
      };
      all.push(node);
      return node;
    });
  }

  function countedStepsOf(shape: Shape): CountedStep[] {
    const counted: CountedStep[] = [];
    shape.forEach((step, index) => {
      if (isCounted(step, agent)) counted.push({ counter: nodeAt(shape, index).counter, index });
    });
    const links = linksOf(shape, by, agent, looksThrough);
    for (const { from, to, parents } of links) {
      const { incoming } = nodeAt(shape, to);
      const counter = ensure(incoming, nodeAt(shape, from), () => new Counter());
      counted.push({ counter, index: to, parents });
    }
    for (const index of [START, END]) {
      if (links.some(({ from, to }) => from === index || to === index))
        counted.push({ counter: nodeAt(shape, index).counter, index });
    }
    return counted;
  }

  // Most conversations have a shape of their own, so only one that comes again is remembered.
  const known = new Map<Shape, CountedStep[] | null>();
  for (const task of tasks) {
    const remembered = known.get(task.shape);
    const counted = remembered ?? countedStepsOf(task.shape);
    if (!remembered) known.set(task.shape, remembered === null ? counted : null);
    const read = readingsOf(task);
    for (const { counter, index, parents } of counted) counter.add(task, read, index, parents);
  }

  const nodes = all.map(({ key, lookedThrough, counter }) => ({
    key,
    lookedThrough,
    ...counter.counts(),
  }));
  const handOffs = all.flatMap(({ index: to, incoming }) =>
    [...incoming].map(([{ index: from }, counter]) => ({ from, to, ...counter.counts() })),
  );
  return { nodes, handOffs: handOffs.sort(busiestFirst), overall: overallOf(fleet, nodes) };
}
