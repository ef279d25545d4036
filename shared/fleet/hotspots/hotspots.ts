import type { Plan } from '../common/counting.ts';
import { facetsOf, type FleetFacets } from '../facts/facets.ts';
import type { Outlines } from '../facts/outline.ts';
import { periodCuts, type Periods, periodsOf } from '../facts/periods.ts';
import { type Grouping, idOf, type StepKey } from './counts/groups.ts';
import type { Figures } from './counts/laundering-counter.ts';
import { emptySidesOf, latestVersions, middleOf, type Split } from './counts/split.ts';
import { countingPairs, countingSteps, type StepRows } from './counts/step-rows.ts';
import { countingPipeline, pipelineGraphOf } from './pipeline/graph.ts';
import { type Pipeline, pipelineOf } from './pipeline/pipeline.ts';
import { countingTables } from './tools/count.ts';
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

function rank({ rows }: StepRows, periods: number, split: Split | null): Hotspot[] {
  return rows
    .list()
    .map(({ about: key, counts: { judged, laundering } }) => ({
      key,
      exempt: judged.value === 0,
      ...laundering.figures(periods, split),
    }))
    .sort(
      (a, b) =>
        (b.atLeast ?? 0) - (a.atLeast ?? 0) ||
        b.flagged.count - a.flagged.count ||
        b.steps - a.steps ||
        (idOf(a.key) < idOf(b.key) ? -1 : 1),
    );
}

function coverageLevelOf({ exempt, steps, stated, flagged }: Hotspot): CoverageLevel {
  if (exempt) return 'exempt';
  if (flagged.of > 0) return flagged.of === steps ? 'full' : 'partial';
  return stated.count === 0 ? 'no-confidence' : 'nothing-upstream';
}

function launderingPositionOf(
  tasks: { all: number; assessable: number },
  { flagged, stated }: Figures,
  others: ToolHotspots,
): LaunderingPosition {
  if (TABLES.every((table) => others[table].length === 0)) return 'first';
  if (flagged.of === 0 && stated.count === 0) return 'absent';
  if (flagged.count === 0) return 'last';
  return tasks.assessable >= LEAST_ASSESSABLE * tasks.all ? 'first' : 'last';
}

function coverageOf(rows: Hotspot[]): Coverage[] {
  return rows
    .map((row) => {
      const { key, steps, stated, flagged } = row;
      return { key, steps, stated, flagged, sight: coverageLevelOf(row) };
    })
    .sort(
      (a, b) =>
        COVERAGE_LEVELS.indexOf(a.sight) - COVERAGE_LEVELS.indexOf(b.sight) || b.steps - a.steps,
    );
}

export function planHotspots(
  outlines: Outlines,
  { by = 'step', split: asked }: { by?: Grouping; split?: Split } = {},
): Plan<Hotspots> {
  const { agent, matching, whole } = outlines;
  const facets = facetsOf(outlines);
  const periods = periodsOf(matching.starts);
  const split = asked ?? latestVersions(facets) ?? middleOf(facets);
  const cuts = { period: periodCuts(periods), side: split && 'at' in split ? [split.at] : [] };

  const stepsBy = by === 'pair' ? 'step' : by;
  const steps = countingSteps(stepsBy, agent, cuts);
  const pairs = by === 'pair' ? [countingPairs(whole, agent, cuts)] : [];
  const pipeline = countingPipeline(outlines, stepsBy);
  const tables = countingTables(agent, cuts.side);

  function finish(): Hotspots {
    const count = periods?.count ?? 0;
    const rows = rank(steps.counts, count, split);
    const ranked = pairs[0] ? rank(pairs[0].counts, count, split) : rows;
    const overall = steps.counts.overall.figures(count, split);
    const others = toolHotspotsOf(tables.counts, split);
    const tasks = { all: facets.tasks, assessable: steps.counts.assessableTasks.value };
    return {
      ...others,
      laundering: launderingPositionOf(tasks, overall, others),
      by,
      facets,
      periods,
      split,
      emptySides: emptySidesOf(split, facets),
      overall,
      hotspots: ranked.filter(({ flagged }) => flagged.count > 0),
      coverage: coverageOf(rows),
      pipeline: pipelineOf(pipelineGraphOf(pipeline.counts), rows),
    };
  }
  return { countings: [steps, ...pairs, pipeline, tables], finish };
}
