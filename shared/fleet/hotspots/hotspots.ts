import { NEVER_FLAGGED } from '../../analysis/laundering/laundering.ts';
import { ensure } from '../../base/maps.ts';
import { facetsOf, type FleetFacets } from '../facts/facets.ts';
import type { Fleet } from '../facts/facts.ts';
import { periodAt, type Periods, periodsOf } from '../facts/periods.ts';
import {
  downstreamOf,
  type Grouping,
  idOf,
  isAssessable,
  isCounted,
  keyOf,
  labelledSingly,
  launderedPairs,
  launderingByStep,
  type Shape,
  sourceName,
  type StepKey,
} from './counts/groups.ts';
import { latestVersions, middleOf, sideOf, type Split } from './counts/split.ts';
import { type Figures, type GroupedTask, LaunderingCounter } from './counts/laundering-counter.ts';
import { type Pipeline, pipelineOf } from './pipeline/pipeline.ts';
import { type ToolHotspots, toolHotspotsOf } from './tools/rank.ts';
import { TABLES } from './tools/rows.ts';

export interface Hotspot extends Figures {
  key: StepKey;
  /** All its steps are of kinds that the rules never flag. */
  exempt: boolean;
}

/** How much of a step the rules could see, and if nothing, why. */
export const COVERAGE_LEVELS = [
  'no-confidence',
  'partial',
  'nothing-upstream',
  'full',
  'exempt',
] as const;
export type CoverageLevel = (typeof COVERAGE_LEVELS)[number];

export type Coverage = Pick<Hotspot, 'key' | 'steps' | 'stated' | 'flagged'> & {
  sight: CoverageLevel;
};

/** Where the figures of laundering stand among the others; `absent` when they have nothing to show. */
export type LaunderingPosition = 'first' | 'last' | 'absent';

/** Laundering leads only if it could have been seen in at least this share of the tasks. */
const LEAST_ASSESSABLE = 0.1;

export interface Hotspots extends ToolHotspots {
  laundering: LaunderingPosition;
  by: Grouping;
  facets: FleetFacets;
  overall: Figures;
  /** The rows with a finding, worst first. */
  hotspots: Hotspot[];
  /** Every step, blind spots first. */
  coverage: Coverage[];
  pipeline: Pipeline;
  periods: Periods | null;
  /** What `sides` compares; null when there are neither two versions nor two times. */
  split: Split | null;
  /** The sides of the split, 0 or 1, on which there is no task. */
  emptySides: number[];
}

/** The steps of a shape that belong to each row. A step may stand in several pairs. */
type Members = (shape: Shape) => { index: number; key: StepKey }[];

function pairMembers(fleet: Fleet): Members {
  const pairs = launderedPairs(fleet);
  return (shape) =>
    [...new Set(shape.map(({ name }) => name))].flatMap((source) => {
      const names = pairs.get(source);
      if (!names) return [];
      const below = downstreamOf(shape, source);
      return shape.flatMap(({ name }, index) =>
        below[index] && names.has(name) ? [{ index, key: { name, source } }] : [],
      );
    });
}

/** A step of a shape, and the row that counts it. */
interface CountedStep {
  index: number;
  source: string | undefined;
  counter: LaunderingCounter;
}

function countSteps(
  grouped: GroupedTask,
  counted: CountedStep[],
  overall: LaunderingCounter,
): void {
  const findings = launderingByStep(grouped.task);
  for (const { index, source, counter } of counted) {
    const finding = findings?.[index];
    if (source === undefined) overall.add(grouped, index, finding);
    const fromElsewhere =
      finding && source !== undefined && sourceName(grouped.task.shape, finding) !== source;
    counter.add(grouped, index, fromElsewhere ? undefined : finding);
  }
}

function rank(
  { tasks, agent }: Fleet,
  members: Members,
  { periods, split }: Pick<Hotspots, 'periods' | 'split'>,
): { rows: Hotspot[]; overall: Figures } {
  const rows = new Map<string, { key: StepKey; exempt: boolean; counter: LaunderingCounter }>();
  const countedStepsOf = (shape: Shape) =>
    members(shape)
      .filter(({ index }) => isCounted(shape[index]!, agent))
      .map(({ index, key }) => {
        const row = ensure(rows, idOf(key), () => ({
          key,
          exempt: true,
          counter: new LaunderingCounter(),
        }));
        row.exempt &&= NEVER_FLAGGED.has(shape[index]!.kind);
        return { index, source: key.source, counter: row.counter };
      });

  const counted = new Map<Shape, CountedStep[]>();
  const overall = new LaunderingCounter();
  tasks.forEach((task) => {
    const { shape, start } = task;
    const period = periods && start !== null ? periodAt(periods, start) : -1;
    const grouped = { task, period, side: sideOf(split, task), singly: labelledSingly(task) };
    countSteps(
      grouped,
      ensure(counted, shape, () => countedStepsOf(shape)),
      overall,
    );
  });

  const count = periods?.count ?? 0;
  return {
    overall: overall.figures(count),
    rows: [...rows.values()]
      .map(({ counter, ...row }) => ({ ...row, ...counter.figures(count) }))
      .sort(
        (a, b) =>
          (b.atLeast ?? 0) - (a.atLeast ?? 0) ||
          b.flagged.count - a.flagged.count ||
          b.steps - a.steps ||
          (idOf(a.key) < idOf(b.key) ? -1 : 1),
      ),
  };
}

function coverageLevelOf({ exempt, steps, stated, flagged }: Hotspot): CoverageLevel {
  if (exempt) return 'exempt';
  if (flagged.of > 0) return flagged.of === steps ? 'full' : 'partial';
  return stated.count === 0 ? 'no-confidence' : 'nothing-upstream';
}

function launderingPositionOf(
  { tasks }: Fleet,
  { flagged, stated }: Figures,
  others: ToolHotspots,
): LaunderingPosition {
  if (TABLES.every((table) => others[table].length === 0)) return 'first';
  if (flagged.of === 0 && stated.count === 0) return 'absent';
  if (flagged.count === 0) return 'last';
  const assessable = tasks.filter(({ flags }) => flags.some(isAssessable)).length;
  return assessable >= LEAST_ASSESSABLE * tasks.length ? 'first' : 'last';
}

export function hotspotsOf(
  fleet: Fleet,
  { by = 'step', split: asked }: { by?: Grouping; split?: Split } = {},
): Hotspots {
  const facets = facetsOf(fleet);
  const frame = {
    periods: periodsOf(fleet.tasks),
    split: asked ?? latestVersions(facets) ?? middleOf(facets),
  };
  const { rows, overall } = rank(
    fleet,
    (shape) => shape.map((step, index) => ({ index, key: keyOf(step, by) })),
    frame,
  );
  const ranked = by === 'pair' ? rank(fleet, pairMembers(fleet), frame).rows : rows;
  const others = toolHotspotsOf(fleet, frame.split);
  return {
    ...others,
    laundering: launderingPositionOf(fleet, overall, others),
    by,
    facets,
    ...frame,
    emptySides: frame.split
      ? [0, 1].filter((side) => !fleet.tasks.some((task) => sideOf(frame.split, task) === side))
      : [],
    overall,
    hotspots: ranked.filter(({ flagged }) => flagged.count > 0),
    coverage: rows
      .map((row) => {
        const { key, steps, stated, flagged } = row;
        return { key, steps, stated, flagged, sight: coverageLevelOf(row) };
      })
      .sort(
        (a, b) =>
          COVERAGE_LEVELS.indexOf(a.sight) - COVERAGE_LEVELS.indexOf(b.sight) || b.steps - a.steps,
      ),
    pipeline: pipelineOf(fleet, by, rows),
  };
}
