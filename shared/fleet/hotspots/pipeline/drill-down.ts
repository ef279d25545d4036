import { isCounted, type TaskFacts } from '../../facts/facts.ts';
import type { Outlines } from '../../facts/outline.ts';
import { ensure } from '../../../base/maps.ts';
import type { Shape } from '../counts/groups.ts';
import { END, keptTalkIn, type Link, linksOf, lookingThrough, START } from './links.ts';
import { type MapMeasure, readingsOf } from './measures.ts';
import type { NodeKey } from './graph.ts';

/** A step of the map or, with `from`, a hand-off. */
export interface AskedPart {
  to: NodeKey;
  from?: NodeKey;
  /** Keeps only the runs in which this holds there. */
  measure?: MapMeasure;
}

function isAt(shape: Shape, index: number, key: NodeKey): boolean {
  if (typeof key === 'string') return index === (key === 'start' ? START : END);
  const step = shape[index];
  return step?.name === key.name && (key.agent === undefined || step.agent === key.agent);
}

/** Gives the step of a task to open for that part of the map, or -1. */
export function mapPicker(
  { agent, matching }: Outlines,
  { to, from, measure }: AskedPart,
): (task: TaskFacts) => number {
  const looksThrough = lookingThrough(keptTalkIn(matching));
  const byAgent = [to, from].some((key) => typeof key === 'object' && key.agent !== undefined);

  function passes(shape: Shape): (Partial<Link> & { to: number })[] {
    if (from === undefined)
      return shape.flatMap((step, index) =>
        isCounted(step, agent) && isAt(shape, index, to) ? [{ to: index }] : [],
      );
    return linksOf(shape, byAgent ? 'agent' : 'step', agent, looksThrough).filter(
      (link) => isAt(shape, link.from, from) && isAt(shape, link.to, to),
    );
  }

  const known = new Map<Shape, ReturnType<typeof passes>>();
  return (task) => {
    const { shape } = task;
    const applies = measure && readingsOf(task)[measure];
    const found = ensure(known, shape, () => passes(shape)).find(
      (pass) => !applies || applies(pass.to, pass.parents),
    );
    if (found?.to !== END) return found?.to ?? -1;
    // The end is no step, so a run opens on its last call.
    return from === 'start'
      ? shape.length - 1
      : shape.findLastIndex((_, index) => isAt(shape, index, from!));
  };
}
