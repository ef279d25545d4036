import { firstAtLeast } from '../../base/set-search.ts';
import type { StepView } from '../view/task-view.ts';

export type Pace = 'step' | 'time';

/** The steps that a replay stops at, spread along a line. */
export interface Timeline {
  pace: Pace;
  /** In task order. */
  stops: number[];
  /** By stop: its position on the line, from 0 to 1. */
  positions: Float64Array;
  /** By stop: how long to wait before it at normal speed, in milliseconds. */
  waits: Float64Array;
  /** Idle stretches that were shortened, each by the stop that ends it. */
  gaps: { stop: number; ms: number }[];
}

const STEP_WAIT = 900;
const SHORTEST_WAIT = 60;
const LONGEST_WAIT = 2500;
/** A gap is idle when it is this many times the usual one. */
const IDLE_FACTOR = 5;

export function hasRecordedTimes(steps: readonly StepView[]): boolean {
  const logged = steps.filter(({ role }) => role === undefined);
  return (
    logged.every(({ time }) => time !== undefined) &&
    logged.some(({ time }) => time !== logged[0]!.time)
  );
}

export function timelineOf(steps: readonly StepView[], hidden: Uint8Array, wanted: Pace): Timeline {
  const stops = [...steps.keys()].filter((step) => !hidden[step] && steps[step]!.role !== 'join');
  const pace = wanted === 'time' && hasRecordedTimes(steps) ? 'time' : 'step';
  if (pace === 'step') {
    const positions = Float64Array.from(stops, (_, stop) =>
      stops.length > 1 ? stop / (stops.length - 1) : 0.5,
    );
    return {
      pace,
      stops,
      positions,
      waits: new Float64Array(stops.length).fill(STEP_WAIT),
      gaps: [],
    };
  }

  const elapsed = elapsedBefore(steps, stops);
  const moving = elapsed.filter((ms) => ms > 0).sort();
  const usual = moving[(moving.length - 1) >> 1] ?? 1;
  const idle = Math.max(usual * IDLE_FACTOR, 1000);
  const gaps: Timeline['gaps'] = [];
  let total = 0;
  const positions = elapsed.map((ms, stop) => {
    if (ms > idle) gaps.push({ stop, ms });
    // Simultaneous steps keep a sliver each, so that every one can be reached.
    return (total += stop === 0 ? 0 : Math.max(Math.min(ms, idle), usual / 20));
  });
  return {
    pace,
    stops,
    gaps,
    positions: positions.map((index) => (total > 0 ? index / total : 0.5)),
    waits: elapsed.map((ms) => Math.min(Math.max(ms, SHORTEST_WAIT), LONGEST_WAIT)),
  };
}

/** A step stamped before its parent waits no time: the clock never runs backwards. */
function elapsedBefore(steps: readonly StepView[], stops: number[]): Float64Array {
  let latest: number | undefined;
  return Float64Array.from(stops, (step) => {
    const { time } = steps[step]!;
    if (time === undefined) return 0;
    const elapsed = Math.max(0, time - (latest ?? time));
    latest = Math.max(latest ?? time, time);
    return elapsed;
  });
}

/** The last stop at or before the step. */
export function stopAt({ stops }: Timeline, step: number): number {
  return Math.max(0, firstAtLeast(stops, step + 1) - 1);
}

export function stopNearest({ positions }: Timeline, index: number): number {
  const after = Math.min(firstAtLeast(positions, index), positions.length - 1);
  return after > 0 && index - positions[after - 1]! < positions[after]! - index ? after - 1 : after;
}
