import { ensure } from '../../base/maps.ts';
import type { Fleet, TaskFacts } from './facts.ts';

const orders = new WeakMap<readonly TaskFacts[], string[]>();

/** By the time of their first run; without times, as the logs brought them. */
function inOrderOfAppearance(tasks: readonly TaskFacts[]): string[] {
  const firsts = new Map<string, { start: number; key: number }>();
  for (const { version, start, key } of tasks) {
    if (version === null) continue;
    const first = ensure(firsts, version, () => ({ start: Infinity, key }));
    first.start = Math.min(first.start, start ?? Infinity);
    first.key = Math.min(first.key, key);
  }
  return [...firsts]
    .sort(([, a], [, b]) => a.start - b.start || a.key - b.key)
    .map(([version]) => version);
}

/** The versions of the tasks, earliest first. The order is the workspace's, so no filter changes it. */
export function versionsOf({
  tasks,
  everyTask = tasks,
}: Pick<Fleet, 'tasks' | 'everyTask'>): string[] {
  const present = new Set<string | null>();
  for (const { version } of tasks) present.add(version);
  const order = ensure(orders, everyTask, () => inOrderOfAppearance(everyTask));
  return order.filter((version) => present.has(version));
}

export function facetsOf(fleet: Fleet): FleetFacets {
  const { tasks } = fleet;
  let [first, last] = [Infinity, -Infinity];
  for (const { start } of tasks) {
    first = Math.min(first, start ?? Infinity);
    last = Math.max(last, start ?? -Infinity);
  }
  const agents = new Set<string>();
  for (const shape of new Set(tasks.map((task) => task.shape))) {
    for (const { agent } of shape) if (agent !== null) agents.add(agent);
  }
  return {
    tasks: tasks.length,
    versions: versionsOf(fleet),
    agents: [...agents].sort(),
    firstStart: first <= last ? first : null,
    lastStart: first <= last ? last : null,
  };
}

/** What the audit filters can choose from. */
export interface FleetFacets {
  tasks: number;
  /** In the order in which they first ran. */
  versions: string[];
  agents: string[];
  /** Epoch milliseconds; null when no task records a time. */
  firstStart: number | null;
  lastStart: number | null;
}
