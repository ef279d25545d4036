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
  /** Places among the nodes. */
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

  add(task: TaskFacts, read: Record<MapMeasure, Reading>, place: number, parents?: number[]): void {
    const { cluster } = task;
    this.traffic++;
    addKnown(this.flagged, cluster, read.flagged(place, parents));
    addKnown(this.failed, cluster, read.failed(place));
    addKnown(this.findings, cluster, read.findings(place));
    // A run ends once, however often it passes here.
    if (task !== this.lastTask) addKnown(this.wrong, cluster, read.wrong(place));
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

interface NodeTally {
  index: number;
  key: NodeKey;
  lookedThrough: boolean;
  counter: Counter;
  incoming: Map<NodeTally, Counter>;
}

/** What one step of a shape adds to. */
interface Seat {
  counter: Counter;
  place: number;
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

export function tallyPipeline(fleet: Fleet, by: Grouping): PipelineGraph {
  const { tasks, agent } = fleet;
  const looksThrough = looksThroughIn(fleet);
  const all: NodeTally[] = [];
  const byName = new Map<string | number, Map<StepKey['agent'], NodeTally>>();

  function nodeAt(shape: Shape, place: number): NodeTally {
    const step = shape[place];
    const byAgent = ensure(byName, step?.name ?? place, () => new Map<string, NodeTally>());
    return ensure(byAgent, by === 'agent' ? step?.agent : undefined, () => {
      const node: NodeTally = {
        index: all.length,
        key: step ? keyOf(step, by) : place === START ? 'start' : 'end',
        lookedThrough: step !== undefined && looksThrough(step),
        counter: new Counter(),
        incoming: new Map(),
      };
      all.push(node);
      return node;
    });
  }

  function seatsOf(shape: Shape): Seat[] {
    const seats: Seat[] = [];
    shape.forEach((step, place) => {
      if (isCounted(step, agent)) seats.push({ counter: nodeAt(shape, place).counter, place });
    });
    const links = linksOf(shape, by, agent, looksThrough);
    for (const { from, to, parents } of links) {
      const { incoming } = nodeAt(shape, to);
      const counter = ensure(incoming, nodeAt(shape, from), () => new Counter());
      seats.push({ counter, place: to, parents });
    }
    for (const place of [START, END]) {
      if (links.some(({ from, to }) => from === place || to === place))
        seats.push({ counter: nodeAt(shape, place).counter, place });
    }
    return seats;
  }

  // Most conversations have a shape of their own, so only one that comes again is remembered.
  const known = new Map<Shape, Seat[] | null>();
  for (const task of tasks) {
    const remembered = known.get(task.shape);
    const seats = remembered ?? seatsOf(task.shape);
    if (!remembered) known.set(task.shape, remembered === null ? seats : null);
    const read = readingsOf(task);
    for (const { counter, place, parents } of seats) counter.add(task, read, place, parents);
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
