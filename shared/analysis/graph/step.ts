import type { LogEvent } from '../../model/events/event.ts';

/**
 * - `event`: in the log.
 * - `placeholder`: a parent that the log names but does not hold.
 * - `derived`: made from part of an event, such as the decision that a lone review speaks of.
 * - `join`: stands between many steps that all follow many others.
 */
export type Role = 'event' | 'placeholder' | 'derived' | 'join';

/** A step before task order is known. */
export interface Draft {
  /** Unique within the task, even where the log's ids clash. */
  id: string;
  event: LogEvent;
  role: Role;
  /** Its index in the file, for ties. */
  position: number;
  parents: Set<Draft>;
  /** The parents that the log does not name. */
  inferred?: Set<Draft>;
  group?: Draft;
  /** A group whose result only repeats a last child's output. */
  echo?: boolean;
}

/** Steps stand in task order, and refer to each other by their index in it. */
export interface Step {
  id: string;
  event: LogEvent;
  role: Role;
  parents: number[];
  inferred: number[];
  group: number | null;
  echo: boolean;
}

export function draftStep(id: string, event: LogEvent, role: Role, position: number): Draft {
  return { id, event, role, position, parents: new Set() };
}

export function inferParent(step: Draft, parent: Draft): void {
  if (step.parents.has(parent)) return;
  step.parents.add(parent);
  (step.inferred ??= new Set()).add(parent);
}

/** Orders by timestamp if every event has one, then by position in the file. */
export function earliestFirst(events: readonly LogEvent[]): (a: Draft, b: Draft) => number {
  if (!events.every((event) => event.start)) return (a, b) => a.position - b.position;
  const timeOf = ({ event }: Draft) => event.start?.ms ?? -Infinity;
  return (a, b) => timeOf(a) - timeOf(b) || a.position - b.position;
}
