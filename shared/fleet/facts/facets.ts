import type { Fleet } from './facts.ts';
import { versionsOf } from './versions.ts';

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
