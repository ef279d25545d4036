import { ClusteredSum } from '../../../base/statistics/rate.ts';
import { type Counting, counting } from '../../common/counting.ts';
import { Counters, Total } from '../../counters/counter.ts';
import { Rows } from '../../counters/rows.ts';
import { isCounted, type TaskFacts } from '../../facts/facts.ts';
import type { Outlines } from '../../facts/outline.ts';
import { keyOf, type Shape, type StepKey } from '../counts/groups.ts';
import { END, keptTalkIn, linksOf, lookingThrough, START } from './links.ts';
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

class Counter extends Counters {
  private readonly traffic = new Total();
  private lastTask: TaskFacts | undefined;
  private readonly flagged = new ClusteredSum();
  private readonly failed = new ClusteredSum();
  private readonly wrong = new ClusteredSum();
  private readonly findings = new ClusteredSum();

  add(task: TaskFacts, read: Record<MapMeasure, Reading>, index: number, parents?: number[]): void {
    const { cluster } = task;
    this.traffic.value++;
    addKnown(this.flagged, cluster, read.flagged(index, parents));
    addKnown(this.failed, cluster, read.failed(index));
    addKnown(this.findings, cluster, read.findings(index));
    // A run ends once, however often it passes here.
    if (task !== this.lastTask) addKnown(this.wrong, cluster, read.wrong(index));
    this.lastTask = task;
  }

  counts(): Counts {
    return {
      traffic: this.traffic.value,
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

/** A step's name, with its agent's if that counts; else `START` or `END`. */
type NodeId = string | number;

class NodeCounters extends Counters {
  readonly own = new Counter();
  /** By sender. */
  readonly incoming = new Rows<NodeId, Counter>(() => new Counter());
}

class PipelineCounts extends Counters {
  readonly nodes = new Rows<NodeId, NodeCounters, Pick<PipelineNode, 'key' | 'lookedThrough'>>(
    () => new NodeCounters(),
  );
  readonly endedBadly = new ClusteredSum();
}

/** What one step of a shape adds to. */
interface CountedStep {
  counter: Counter;
  index: number;
  parents?: number[];
}

function overallOf({ endedBadly }: PipelineCounts, nodes: PipelineNode[]): Overall {
  const shareOf = (count: number, of: number) => (of > 0 ? count / of : null);
  const among = (steps: PipelineNode[], measure: MapMeasure) =>
    shareOf(
      steps.reduce((sum, step) => sum + step[measure].count, 0),
      steps.reduce((sum, step) => sum + step[measure].of, 0),
    );
  return {
    flagged: among(nodes, 'flagged'),
    // Messages seldom fail, and beside them every tool would stand out.
    failed: among(nodes.filter(isMapStep), 'failed') || among(nodes, 'failed'),
    wrong: endedBadly.mean,
    findings: among(nodes, 'findings'),
  };
}

export function countingPipeline(
  { agent, matching }: Outlines,
  by: 'step' | 'agent',
): Counting<PipelineCounts> {
  const keptTalk = keptTalkIn(matching);
  const looksThrough = lookingThrough(keptTalk);

  function idAt(shape: Shape, index: number): NodeId {
    const step = shape[index];
    if (!step) return index;
    return by === 'agent' && step.agent !== null ? `${step.name}\0${step.agent}` : step.name;
  }

  function countedStepsOf({ nodes }: PipelineCounts, { shape, cluster }: TaskFacts) {
    function nodeAt(index: number): NodeCounters {
      const step = shape[index];
      const key = step ? keyOf(step, by) : index === START ? 'start' : 'end';
      const lookedThrough = step !== undefined && looksThrough(step);
      return nodes.at(idAt(shape, index), cluster, { key, lookedThrough });
    }
    const counted: CountedStep[] = [];
    shape.forEach((step, index) => {
      if (isCounted(step, agent)) counted.push({ counter: nodeAt(index).own, index });
    });
    const links = linksOf(shape, by, agent, looksThrough);
    for (const { from, to, parents } of links) {
      const { incoming } = nodeAt(to);
      // A sender is a node even where its own steps are not counted.
      nodeAt(from);
      counted.push({ counter: incoming.at(idAt(shape, from), cluster), index: to, parents });
    }
    for (const index of [START, END]) {
      if (links.some(({ from, to }) => from === index || to === index))
        counted.push({ counter: nodeAt(index).own, index });
    }
    return counted;
  }

  function count(counts: PipelineCounts, tasks: readonly TaskFacts[]): void {
    // Most conversations have a shape of their own, so only one that comes again is remembered.
    const known = new Map<Shape, CountedStep[] | null>();
    for (const task of tasks) {
      const remembered = known.get(task.shape);
      const counted = remembered ?? countedStepsOf(counts, task);
      if (!remembered) known.set(task.shape, remembered === null ? counted : null);
      const read = readingsOf(task);
      for (const { counter, index, parents } of counted) counter.add(task, read, index, parents);
      if (task.correct !== null) counts.endedBadly.add(task.cluster, !task.correct);
    }
  }

  return counting({
    key: ['pipeline', by, agent, keptTalk],
    create: () => new PipelineCounts(),
    count,
  });
}

export function pipelineGraphOf(counted: PipelineCounts): PipelineGraph {
  const all = counted.nodes.list();
  const indexes = new Map(all.map(({ id }, index) => [id, index]));
  const nodes = all.map(({ about, counts }) => ({ ...about, ...counts.own.counts() }));
  const handOffs = all.flatMap(({ counts: { incoming } }, to) =>
    incoming.list().map(({ id, counts }) => ({ from: indexes.get(id)!, to, ...counts.counts() })),
  );
  return { nodes, handOffs: handOffs.sort(busiestFirst), overall: overallOf(counted, nodes) };
}
