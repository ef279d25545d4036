import type { LabelledStep } from '../steps/labelled-step.ts';
import { ancestorsOf } from '../graph/reach.ts';
import type { Step } from '../graph/step.ts';
import { findSources } from './data-flow.ts';
import { matcherFor, wantedFor } from './match.ts';
import { containsValue, type Occurrence, occurrencesIn } from './occurrences.ts';

/** Steps are named by their index in task order. */
export interface Origin {
  /** The earliest upstream step that holds the value, else the asking step if it does. */
  first: number | null;
  /** The input or result that supplied it, where a data-flow edge would start. */
  source: number | null;
  sightings: Occurrence[];
  /** From `first` to the asking step, through as many steps that contain the value as possible. */
  path: { step: number; holds: boolean }[];
  upstream: number;
  /** Upstream steps before `first` whose content is not recorded: any could be the true origin. */
  unrecorded: number;
}

function isUnrecorded({ role, event }: Step): boolean {
  if (role === 'join') return false;
  if (role === 'placeholder' || event.withheld) return true;
  return event.output === undefined && !event.evidence && !event.review;
}

/** Yields the index of each step that it has searched, so that a caller can pause or give up. */
export function* traceOrigin(
  steps: readonly LabelledStep[],
  asking: number,
  value: string,
): Generator<number, Origin> {
  const matcher = matcherFor(value);
  const ancestors = ancestorsOf(steps, asking);
  const contains = new Uint8Array(asking + 1);
  // Steps that contain the value, on the best path from the first one; 0 where no path leads.
  const sources = new Int32Array(asking + 1);
  const previous = new Int32Array(asking + 1).fill(-1);
  const origin: Origin = {
    first: null,
    source: null,
    sightings: [],
    path: [],
    upstream: 0,
    unrecorded: 0,
  };

  for (let index = 0; index <= asking; index++) {
    if (index < asking && !ancestors[index]) continue;
    const step = steps[index]!;
    if (index < asking && step.role !== 'join') origin.upstream++;
    for (const parent of step.parents) {
      if (sources[parent]! > sources[index]!)
        [sources[index], previous[index]] = [sources[parent]!, parent];
    }
    if (origin.first !== null && sources[index] === 0) continue;

    if (containsValue(step.event, matcher)) {
      origin.first ??= index;
      contains[index] = 1;
      sources[index]!++;
    } else if (origin.first === null && index < asking && isUnrecorded(step)) {
      origin.unrecorded++;
    }
    yield index;
  }

  if (origin.first === null) return origin;
  const wanted = steps.map((_, index) =>
    index === asking ? [{ ...wantedFor(value), text: value, weak: false }] : [],
  );
  origin.source = findSources(steps, wanted)[asking]![0]?.source ?? null;
  origin.sightings = occurrencesIn(steps[origin.first]!.event, matcher);
  for (let step = asking; step >= 0; step = previous[step]!)
    origin.path.push({ step, holds: contains[step] === 1 });
  origin.path.reverse();
  return origin;
}
