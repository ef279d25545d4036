import type { Fleet, TaskFacts } from '../../facts/facts.ts';
import { ensure } from '../../../base/maps.ts';
import { isCounted, type Shape } from '../counts/groups.ts';
import { END, type Link, linksOf, looksThroughIn, START } from './links.ts';
import { type MapMeasure, readingsOf } from './measures.ts';
import type { NodeKey } from './graph.ts';

/** A step of the map or, with `from`, a hand-off. */
export interface AskedPart {
  to: NodeKey;
  from?: NodeKey;
  /** Keeps only the runs in which this holds there. */
  measure?: MapMeasure;
}

function standsAt(shape: Shape, place: number, key: NodeKey): boolean {
  if (typeof key === 'string') return place === (key === 'start' ? START : END);
  const step = shape[place];
  return step?.name === key.name && (key.agent === undefined || step.agent === key.agent);
}

/** Gives the step of a task to open for that part of the map, or -1. */
export function stepOnMap(
  fleet: Fleet,
  { to, from, measure }: AskedPart,
): (task: TaskFacts) => number {
  const looksThrough = looksThroughIn(fleet);
  const byAgent = [to, from].some((key) => typeof key === 'object' && key.agent !== undefined);

  function passes(shape: Shape): (Partial<Link> & { to: number })[] {
    if (from === undefined)
      return shape.flatMap((step, place) =>
        isCounted(step, fleet.agent) && standsAt(shape, place, to) ? [{ to: place }] : [],
      );
    return linksOf(shape, byAgent ? 'agent' : 'step', fleet.agent, looksThrough).filter(
      (link) => standsAt(shape, link.from, from) && standsAt(shape, link.to, to),
    );
  }

  const known = new Map<Shape, ReturnType<typeof passes>>();
  return (task) => {
    const { shape } = task;
    const holds = measure && readingsOf(task)[measure];
    const found = ensure(known, shape, () => passes(shape)).find(
      (pass) => !holds || holds(pass.to, pass.parents),
    );
    if (found?.to !== END) return found?.to ?? -1;
    // The end is no step, so a run opens on its last call.
    return from === 'start'
      ? shape.length - 1
      : shape.findLastIndex((_, place) => standsAt(shape, place, from!));
  };
}
