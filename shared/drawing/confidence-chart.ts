import { scaleLinear } from 'd3-scale';
import type { StepState } from '../analysis/finding.ts';
import type { Timeline } from '../task/replay/timeline.ts';
import type { TaskView } from '../task/view/task-view.ts';
import type { Box, Point } from './layout.ts';

/** Stated against supported confidence, as SVG path data inside a box. */
export interface ConfidenceChart {
  stated: string;
  supported: string;
  /** The area by which stated exceeds supported. */
  unbacked: string;
  /** Where a label fits in that area, if anywhere. */
  unbackedLabel?: Point;
  points: (Point & { step: number; state: StepState })[];
  /** The scale, from `floor` to 1. */
  floor: number;
  yOf(share: number): number;
}

interface Sample {
  step: number;
  x: number;
  stated: number | undefined;
  supported: number;
}

const LABEL = { width: 150, height: 18 };
const POINT_SPACING = 9;
const COLUMN = 4;
/** A fall in support from one column to the next whose step is always drawn. */
const DIP = 0.1;

/** From a share of the timeline to a position across the box. */
export function timelineScale({ x, width }: Box) {
  return scaleLinear([0, 1], [x, x + width]);
}

export function confidenceChart(
  { steps }: TaskView,
  { stops, positions }: Timeline,
  box: Box,
): ConfidenceChart {
  const xOf = timelineScale(box);
  const all: Sample[] = [];
  stops.forEach((step, stop) => {
    // In a replay, the steps end before the timeline does.
    const { confidence, supported } = steps[step] ?? {};
    if (supported !== undefined)
      all.push({ step, x: xOf(positions[stop]!), stated: confidence, supported });
  });
  const lowest = all.reduce((least, { supported }) => Math.min(least, supported), 0.5);
  const floor = Math.floor(lowest * 4) / 4;
  const yOf = scaleLinear([1, floor], [box.y, box.y + box.height]);
  const at = (x: number, share: number) => `${x.toFixed(1)} ${yOf(share).toFixed(1)}`;
  const line = (points: string[]) => (points.length > 0 ? `M${points.join('L')}` : '');

  const samples = thin(all);
  const stated = samples.filter((sample) => sample.stated !== undefined);
  const top = stated.map((sample) => at(sample.x, sample.stated!));
  const bottom = stated.map((sample) => at(sample.x, sample.supported));
  const crowded = stated.length * POINT_SPACING > box.width;
  const marked = new Map<number, ConfidenceChart['points'][number]>();
  for (const { step, x, stated: share, supported } of all) {
    const { state } = steps[step]!;
    if (state !== 'laundering' && (crowded || share === undefined)) continue;
    marked.set(crowded ? Math.round(x / POINT_SPACING) : step, {
      step,
      state,
      x,
      y: yOf(share ?? supported),
    });
  }

  return {
    stated: line(top),
    supported: line(samples.map((sample) => at(sample.x, sample.supported))),
    unbacked: line([...top, ...bottom.reverse()]),
    unbackedLabel: labelPoint(stated, yOf),
    points: [...marked.values()],
    floor,
    yOf,
  };
}

/**
 * Of the samples in one column, keeps the least supported, and of those the highest stated. Two
 * from each column would draw a long task as a solid band, so a second is kept only for a dip.
 */
function thin(samples: Sample[]): Sample[] {
  const isWorse = (a: Sample, b: Sample) =>
    a.supported === b.supported ? (a.stated ?? -1) > (b.stated ?? -1) : a.supported < b.supported;
  const worstOf = (some: Sample[]) =>
    some.reduce((worst, next) => (isWorse(next, worst) ? next : worst));
  let before = 1;
  return [...Map.groupBy(samples, ({ x }) => Math.round(x / COLUMN)).values()].flatMap((column) => {
    const worst = worstOf(column);
    const stating = column.filter(({ stated }) => stated !== undefined);
    const kept = new Set([worst]);
    if (worst.stated === undefined && stating.length > 0) kept.add(worstOf(stating));
    const dip =
      before - worst.supported >= DIP && stating.find(({ stated }) => stated === worst.supported);
    if (dip) kept.add(dip);
    before = worst.supported;
    return [...kept].sort((a, b) => a.x - b.x);
  });
}

/** The middle of the widest stretch that is tall enough for a label throughout. */
function labelPoint(stated: Sample[], yOf: (share: number) => number): Point | undefined {
  let best: { width: number; point: Point } | undefined;
  let run: { x: number; top: number; bottom: number } | undefined;
  for (const sample of stated) {
    const [top, bottom] = [yOf(sample.stated!), yOf(sample.supported)];
    run = run
      ? { x: run.x, top: Math.max(run.top, top), bottom: Math.min(run.bottom, bottom) }
      : undefined;
    if (!run || run.bottom - run.top < LABEL.height)
      run = bottom - top < LABEL.height ? undefined : { x: sample.x, top, bottom };
    if (!run || sample.x - run.x < (best?.width ?? LABEL.width)) continue;
    best = {
      width: sample.x - run.x,
      point: { x: (run.x + sample.x) / 2, y: (run.top + run.bottom) / 2 },
    };
  }
  return best?.point;
}
