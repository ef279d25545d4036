import type { Gap } from '../../../base/statistics/rate.ts';
import { DAY } from '../../../model/events/time.ts';
import type { FleetFacets } from '../../facts/facets.ts';
import type { TaskFacts } from '../../facts/facts.ts';

/** Two versions, or the tasks before a time and those from it on. */
export type Split = { versions: [string, string] } | { at: number };

/** The midnight nearest the middle of the time covered, or the middle itself within one day. */
export function middleOf({ firstStart, lastStart }: FleetFacets): Split | null {
  if (firstStart === null || lastStart === null || firstStart === lastStart) return null;
  const middle = Math.ceil((firstStart + lastStart) / 2);
  const midnight = Math.round(middle / DAY) * DAY;
  return { at: midnight > firstStart && midnight <= lastStart ? midnight : middle };
}

export function latestVersions({ versions }: FleetFacets): Split | null {
  return versions.length > 1 ? { versions: [versions.at(-2)!, versions.at(-1)!] } : null;
}

/** 0 or 1; -1 for a task on neither side. */
export function sideOf(split: Split | null, { version, start }: TaskFacts): number {
  if (split === null) return -1;
  if ('at' in split) return start === null ? -1 : Number(start >= split.at);
  return version === null ? -1 : split.versions.indexOf(version);
}

/** The sides, 0 or 1, on which there is no task. */
export function emptySidesOf(split: Split | null, facets: FleetFacets): number[] {
  if (split === null) return [];
  const { firstStart, lastStart, versions } = facets;
  const filled =
    'at' in split
      ? [(firstStart ?? Infinity) < split.at, (lastStart ?? -Infinity) >= split.at]
      : split.versions.map(
          (version, side) => versions.includes(version) && split.versions.indexOf(version) === side,
        );
  return [0, 1].filter((side) => !filled[side]);
}

export type Change = 'lower' | 'higher' | 'unclear' | 'cannot-tell';

export function changeOf(gap: Gap | null): Change {
  if (gap === null) return 'cannot-tell';
  if (!gap.clear) return 'unclear';
  return gap.difference < 0 ? 'lower' : 'higher';
}
