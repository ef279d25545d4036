import { ClusteredSum } from '../../../base/statistics/rate.ts';
import { Counters } from '../../counters/counter.ts';
import { Rows } from '../../counters/rows.ts';
import type { Split } from './split.ts';

/** Where a task stands for any split. A `side` of -1 is no time. */
export interface Standing {
  version: string | null;
  side: number;
}

export const newSum = () => new ClusteredSum();

/** A sum for each version and for each side in time, so that one roll-up serves any split. */
export class Sides extends Counters {
  private readonly byVersion = new Rows<string, ClusteredSum>(newSum);
  private readonly byTime = new Rows<number, ClusteredSum>(newSum, 'side');

  add({ version, side }: Standing, cluster: number, value: number): void {
    if (version !== null) this.byVersion.at(version).add(cluster, value);
    if (side >= 0) this.byTime.at(side).add(cluster, value);
  }

  /** By version, or by side. */
  at(group: string | number): ClusteredSum {
    return typeof group === 'string' ? this.byVersion.at(group) : this.byTime.at(group);
  }

  of(split: Split | null): [ClusteredSum, ClusteredSum] {
    return [this.#sumOn(split, 0) ?? newSum(), this.#sumOn(split, 1) ?? newSum()];
  }

  #sumOn(split: Split | null, side: number): ClusteredSum | undefined {
    if (split === null) return undefined;
    if ('at' in split) return this.byTime.get(side);
    const version = split.versions[side]!;
    return split.versions.indexOf(version) === side ? this.byVersion.get(version) : undefined;
  }
}
