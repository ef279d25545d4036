import type { TaskFacts } from '../facts/facts.ts';

/** How many of a block's tasks have each value. */
type Shares<Value> = [value: Value, tasks: number][];

/** Enough to tell whether a filter keeps all of a block's tasks, none or some. */
export interface BlockContents {
  tasks: number;
  /** Over those that have a time. */
  firstStart: number | null;
  lastStart: number | null;
  untimed: number;
  versions: Shares<string>;
  agents: Shares<string>;
  imports: Shares<number>;
  /** Distinct names of steps. */
  names: number;
}

export interface Period {
  since?: number;
  until?: number;
}

/** Whole clusters of tasks. They never change: a store that would change one makes another block. */
export interface Block {
  /** Null for one that has no roll-ups yet. */
  contents: BlockContents | null;
  /** Without a namespace, in any. */
  holds(task: { id: string; namespace?: string }): Promise<boolean>;
  /** The JSON that was stored under this key, if any. */
  rollUp(key: string): Promise<string | undefined>;
  /** Those that start in the period, in the order of their clusters, and then of their keys. */
  tasks(period: Period): Promise<TaskFacts[]>;
  addDifferences(tasks: TaskFacts[]): Promise<void>;
  /** The keys of its tasks, by import. */
  imports(): Promise<Map<number, Set<number>>>;
}

/** One state of a store's listed tasks. */
export interface FleetBlocks {
  blocks: Block[];
  /** The probes, their baselines with their items, and the runs whose suite must be inferred, ordered as a block's tasks are. */
  linked(): Promise<TaskFacts[]>;
}

function sharesOf<Value>(values: Value[]): Shares<Value> {
  return [...Map.groupBy(values, (value) => value)].map(([value, { length }]) => [value, length]);
}

export function contentsOf(
  tasks: readonly TaskFacts[],
  imports: Map<number, Set<number>>,
): BlockContents {
  const starts = tasks.flatMap(({ start }) => start ?? []).sort((a, b) => a - b);
  const [agents, names] = [new Map<string, number>(), new Set<string>()];
  for (const [shape, { length }] of Map.groupBy(tasks, (task) => task.shape)) {
    for (const { name } of shape) names.add(name);
    for (const agent of new Set(shape.flatMap((step) => step.agent ?? [])))
      agents.set(agent, (agents.get(agent) ?? 0) + length);
  }
  return {
    tasks: tasks.length,
    firstStart: starts[0] ?? null,
    lastStart: starts.at(-1) ?? null,
    untimed: tasks.length - starts.length,
    versions: sharesOf(tasks.flatMap(({ version }) => version ?? [])),
    agents: [...agents],
    imports: [...imports].map(([id, { size }]) => [id, size]),
    names: names.size,
  };
}
