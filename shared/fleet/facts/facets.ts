import type { Outline, Outlines } from './outline.ts';

/** By the time of their first run; without times, as the logs brought them. The order is the workspace's, so no filter changes it. */
export function versionOrder(whole: Outline): string[] {
  return whole.versions
    .list()
    .map(({ id, counts }) => ({
      id,
      start: counts.starts.least ?? Infinity,
      key: counts.keys.least!,
    }))
    .sort((a, b) => a.start - b.start || a.key - b.key)
    .map(({ id }) => id);
}

export function facetsOf({ matching, whole }: Outlines): FleetFacets {
  return {
    tasks: matching.tasks.value,
    versions: versionOrder(whole).filter((version) => matching.versions.get(version)),
    agents: [...matching.agents].sort(),
    firstStart: matching.starts.least,
    lastStart: matching.starts.most,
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
