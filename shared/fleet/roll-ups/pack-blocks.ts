import { listAt } from '../../base/maps.ts';
import { DAY } from '../../model/events/time.ts';

/** In steps. Smaller blocks are more to add up, and larger ones take longer to read where a filter cuts one. */
export interface BlockSize {
  fewest: number;
  most: number;
}

export const BLOCK_SIZE: BlockSize = { fewest: 10_000, most: 40_000 };

export interface Member {
  key: number;
  item: string | null;
  start: number | null;
  steps: number;
}

interface Cluster {
  members: Member[];
  first: number;
  /** Undefined unless all its tasks start on one day. */
  day: number | undefined;
  steps: number;
}

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

function clusterOf(members: Member[]): Cluster {
  const days = new Set(members.map(({ start }) => (start === null ? undefined : dayOf(start))));
  return {
    members,
    first: members.reduce((first, { start }) => Math.min(first, start ?? Infinity), Infinity),
    day: days.size === 1 ? [...days][0] : undefined,
    steps: members.reduce((sum, { steps }) => sum + steps, 0),
  };
}

const stepsIn = (clusters: Cluster[]) => clusters.reduce((sum, { steps }) => sum + steps, 0);

function inEvenParts(clusters: Cluster[], most: number): Cluster[][] {
  const total = stepsIn(clusters);
  const share = total / Math.ceil(total / most);
  const parts = new Map<number, Cluster[]>();
  let before = 0;
  for (const cluster of clusters) {
    listAt(parts, Math.floor(before / share)).push(cluster);
    before += cluster.steps;
  }
  return [...parts.values()];
}

/**
 * Filters, periods and splits nearly always begin at midnight, so a busy day has blocks of its own,
 * and quiet days share one. Clusters that span days, or have no time, stand apart from those.
 */
export function packBlocks(tasks: readonly Member[], { fewest, most }: BlockSize): Member[][] {
  const clusters = [...Map.groupBy(tasks, ({ item, key }) => item ?? key).values()]
    .map(clusterOf)
    .sort((a, b) => a.first - b.first || 0);
  const blocks: Cluster[][] = [];
  let quiet: Cluster[] | undefined;
  let quietSteps = 0;
  for (const [day, own] of Map.groupBy(clusters, ({ day }) => day)) {
    const steps = stepsIn(own);
    if (day === undefined || steps >= fewest) {
      for (const part of inEvenParts(own, most)) blocks.push(part);
      if (day !== undefined) quiet = undefined;
      continue;
    }
    if (!quiet || quietSteps >= fewest) {
      blocks.push((quiet = []));
      quietSteps = 0;
    }
    for (const cluster of own) quiet.push(cluster);
    quietSteps += steps;
  }
  return blocks.map((block) => block.flatMap(({ members }) => members));
}
