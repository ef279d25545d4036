import { ensure } from '../../../base/maps.ts';
import { exactLowerBound, type Rate } from '../../../base/statistics/rate.ts';
import { STEP, type TaskFacts } from '../../facts/facts.ts';
import { carriersOf, isAssessable, launderingByStep } from '../counts/groups.ts';

/** What the map can be coloured by: laundering, errors, runs that ended badly, other findings. */
export const MAP_MEASURES = ['flagged', 'failed', 'wrong', 'findings'] as const;
export type MapMeasure = (typeof MAP_MEASURES)[number];
export type Rates = Record<MapMeasure, Rate>;
/** The whole fleet's shares; null with nothing to count. */
export type Overall = Record<MapMeasure, number | null>;

/**
 * Whether a measure holds for a step of the task, or null if that cannot be told. With `parents`,
 * laundering counts only if its doubt came by one of them.
 */
export type Reading = (index: number, parents?: readonly number[]) => boolean | null;

export function readingsOf(task: TaskFacts): Record<MapMeasure, Reading> {
  const { shape, flags, findings, correct } = task;
  const carriers = launderingByStep(task)?.map((finding) => new Set(carriersOf(shape, finding!)));
  let noted: Set<number> | undefined;
  for (const { reason, step } of findings) if (!reason) (noted ??= new Set()).add(step);
  return {
    flagged(index, parents) {
      if (index < 0 || !isAssessable(flags[index]!)) return null;
      const carried = carriers?.[index];
      return carried !== undefined && (parents?.some((parent) => carried.has(parent)) ?? true);
    },
    failed: (index) => (index < 0 ? null : (flags[index]! & STEP.failed) !== 0),
    wrong: () => (correct === null ? null : !correct),
    findings: (index) => (index < 0 ? null : (noted?.has(index) ?? false)),
  };
}

/** A log with no error or finding may not record them, so those two need at least one. */
export function measuresOf(overall: Overall): MapMeasure[] {
  return MAP_MEASURES.filter((measure) =>
    measure === 'flagged' || measure === 'wrong'
      ? overall[measure] !== null
      : (overall[measure] ?? 0) > 0,
  );
}

/** Among dozens of steps, one or two cases somewhere are to be expected. */
const FEWEST_HIGH = 3;

/** `high` is clearly above the whole fleet's rate. */
export type Level = 'high' | 'some' | 'none' | 'unknown' | 'unjudged';

/** Most steps are in some run that ended badly, so there only a rate above the fleet's counts. */
function isColoured(rates: Rates, overall: Overall, measure: MapMeasure): boolean {
  return (rates[measure].rate ?? 0) > (measure === 'wrong' ? (overall.wrong ?? 0) : 0);
}

export function levelOf(rates: Rates, overall: Overall, measure: MapMeasure): Level {
  if (rates[measure].rate === null) return 'unknown';
  if (!isColoured(rates, overall, measure)) return 'none';
  const isClear = exactLowerBound(rates[measure])! > overall[measure]!;
  return isClear && rates[measure].count >= FEWEST_HIGH ? 'high' : 'some';
}

/** The coloured ones, by the lowest rate that their counts support. */
export function worstOf<Item extends Rates>(
  items: readonly Item[],
  overall: Overall,
  measure: MapMeasure,
  most: number,
): Item[] {
  // The bound is dear, and among thousands of rare hand-offs most have the same counts.
  const bounds = new Map<string, number>();
  const boundOf = (rate: Rate) =>
    ensure(bounds, `${rate.count} ${rate.of} ${rate.low}`, () => exactLowerBound(rate)!);
  return items
    .filter((item) => isColoured(item, overall, measure))
    .map((item) => ({ item, atLeast: boundOf(item[measure]) }))
    .sort((a, b) => b.atLeast - a.atLeast)
    .slice(0, most)
    .map(({ item }) => item);
}
