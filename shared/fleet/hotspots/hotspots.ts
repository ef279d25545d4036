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
import { type Figures, type PlacedTask, Tally } from './counts/laundering-counter.ts';
import { type Pipeline, pipelineOf } from './pipeline/pipeline.ts';
import { type ToolHotspots, toolHotspotsOf } from './tools/rank.ts';
import { TABLES } from './tools/rows.ts';

export interface Hotspot extends Figures {
  key: StepKey;
  /** All its steps are of kinds that the rules never flag. */
  exempt: boolean;
}

/** How much of a step the rules could see, and if nothing, why. */
export const SIGHTS = ['no-confidence', 'partial', 'nothing-upstream', 'full', 'exempt'] as const;
export type Sight = (typeof SIGHTS)[number];

export type Coverage = Pick<Hotspot, 'key' | 'steps' | 'stated' | 'flagged'> & { sight: Sight };

/** Where the figures of laundering stand among the others; `absent` when they have nothing to show. */
export type Standing = 'first' | 'last' | 'absent';

/** Laundering leads only if it could have been seen in at least this share of the tasks. */
const LEAST_ASSESSABLE = 0.1;

export interface Hotspots extends ToolHotspots {
  laundering: Standing;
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
type Members = (shape: Shape) => { place: number; key: StepKey }[];

function pairMembers(fleet: Fleet): Members {
  const pairs = launderedPairs(fleet);
  return (shape) =>
    [...new Set(shape.map(({ name }) => name))].flatMap((source) => {
      const names = pairs.get(source);
      if (!names) return [];
      const below = downstreamOf(shape, source);
      return shape.flatMap(({ name }, place) =>
        below[place] && names.has(name) ? [{ place, key: { name, source } }] : [],
      );
    });
}

/** A step of a shape, and the row that counts it. */
interface Seat {
  place: number;
  source: string | undefined;
  tally: Tally;
}

function tallySteps(placed: PlacedTask, seats: Seat[], overall: Tally): void {
  const findings = launderingByStep(placed.task);
  for (const { place, source, tally } of seats) {
    const finding = findings?.[place];
    if (source === undefined) overall.add(placed, place, finding);
    const fromElsewhere =
      finding && source !== undefined && sourceName(placed.task.shape, finding) !== source;
    tally.add(placed, place, fromElsewhere ? undefined : finding);
  }
}

function rank(
  { tasks, agent }: Fleet,
  members: Members,
  { periods, split }: Pick<Hotspots, 'periods' | 'split'>,
): { rows: Hotspot[]; overall: Figures } {
  const rows = new Map<string, { key: StepKey; exempt: boolean; tally: Tally }>();
  const seatsOf = (shape: Shape) =>
    members(shape)
      .filter(({ place }) => isCounted(shape[place]!, agent))
      .map(({ place, key }) => {
        const row = ensure(rows, idOf(key), () => ({ key, exempt: true, tally: new Tally() }));
        row.exempt &&= NEVER_FLAGGED.has(shape[place]!.kind);
        return { place, source: key.source, tally: row.tally };
      });

  const seats = new Map<Shape, Seat[]>();
  const overall = new Tally();
  tasks.forEach((task) => {
    const { shape, start } = task;
    const period = periods && start !== null ? periodAt(periods, start) : -1;
    const placed = { task, period, side: sideOf(split, task), singly: labelledSingly(task) };
    tallySteps(
      placed,
      ensure(seats, shape, () => seatsOf(shape)),
      overall,
    );
  });

  const count = periods?.count ?? 0;
  return {
    overall: overall.figures(count),
    rows: [...rows.values()]
      .map(({ tally, ...row }) => ({ ...row, ...tally.figures(count) }))
      .sort(
        (a, b) =>
          (b.atLeast ?? 0) - (a.atLeast ?? 0) ||
          b.flagged.count - a.flagged.count ||
          b.steps - a.steps ||
          (idOf(a.key) < idOf(b.key) ? -1 : 1),
      ),
  };
}

function sightOf({ exempt, steps, stated, flagged }: Hotspot): Sight {
  if (exempt) return 'exempt';
  if (flagged.of > 0) return flagged.of === steps ? 'full' : 'partial';
  return stated.count === 0 ? 'no-confidence' : 'nothing-upstream';
}

function standingOf(
  { tasks }: Fleet,
  { flagged, stated }: Figures,
  others: ToolHotspots,
): Standing {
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
    (shape) => shape.map((step, place) => ({ place, key: keyOf(step, by) })),
    frame,
  );
  const ranked = by === 'pair' ? rank(fleet, pairMembers(fleet), frame).rows : rows;
  const others = toolHotspotsOf(fleet, frame.split);
  return {
    ...others,
    laundering: standingOf(fleet, overall, others),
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
        return { key, steps, stated, flagged, sight: sightOf(row) };
      })
      .sort((a, b) => SIGHTS.indexOf(a.sight) - SIGHTS.indexOf(b.sight) || b.steps - a.steps),
    pipeline: pipelineOf(fleet, by, rows),
  };
}
