import { turnKindOf } from '../../../analysis/steps/speakers.ts';
import { ensure, listAt } from '../../../base/maps.ts';
import { isBuiltInName, STEP_NAMES } from '../../../base/step-names.ts';
import type { ShapeStep } from '../../../task/view/pipeline-steps.ts';
import type { Fleet } from '../../facts/facts.ts';
import { type Grouping, isCounted, type Shape } from '../counts/groups.ts';

/** Indexes that stand for a conversation's start and end. */
export const START = -1;
export const END = -2;

const MOST_PASSED_ON = 64;

/** One hand-off within a shape. */
export interface Link {
  from: number;
  to: number;
  /** The receiver's own parents by which it came. */
  parents: number[];
}

/** Whether a step is left out of the hand-offs, so that what came before it leads to what came after. */
export type LooksThrough = (step: ShapeStep) => boolean;

/** A message, a scratchpad, or what an importer adds around them. */
function isTalk({ name, kind }: ShapeStep): boolean {
  if (name === STEP_NAMES.calls || name === STEP_NAMES.outcome) return true;
  if (!isBuiltInName(name)) return kind === 'check' && turnKindOf({ name, kind }) === 'thought';
  return !['call', 'other'].includes(turnKindOf({ name, kind }));
}

/**
 * Messages touch every tool, and would hide which call follows which. They stay where the fleet's
 * conversations hold nothing else, and so does a kind of message that launders.
 */
export function looksThroughIn({ tasks, agent }: Fleet): LooksThrough {
  const kept = new Set<string>();
  for (const { shape, findings } of tasks)
    for (const { reason, step } of findings) if (reason) kept.add(shape[step]!.name);
  const isCall = (step: ShapeStep) => isCounted(step, agent) && !isTalk(step);
  const shapes = [...new Set(tasks.map(({ shape }) => shape))];
  const hasCalls = shapes.some((shape) => shape.some(isTalk) && shape.some(isCall));
  return (step) => hasCalls && isTalk(step) && !kept.has(step.name);
}

/** Several senders of one name are one hand-off, so that no step is counted twice. */
export function linksOf(
  shape: Shape,
  by: Grouping,
  agent: Fleet['agent'],
  looksThrough: LooksThrough,
): Link[] {
  const hidden = shape.map(looksThrough);
  const isConversation = hidden.includes(true);
  const firstIndexes = new Map<string, number>();
  /** By step, whom it stands for as a sender: each by the first index of its name. */
  const standsFor: number[][] = [];
  const links: Link[] = [];

  shape.forEach((step, to) => {
    const senders = new Map<number, number[]>();
    for (const parent of step.parents)
      for (const from of standsFor[parent] ?? []) listAt(senders, from).push(parent);
    if (hidden[to]) return standsFor.push([...senders.keys()].slice(0, MOST_PASSED_ON));
    const id = by === 'agent' ? `${step.agent}\0${step.name}` : step.name;
    standsFor.push([ensure(firstIndexes, id, () => to)]);
    if (!isCounted(step, agent)) return;
    if (isConversation && senders.size === 0) senders.set(START, step.parents);
    for (const [from, parents] of senders) links.push({ from, to, parents });
  });

  if (!isConversation) return links;
  const last = standsFor.at(-1)!;
  const ends = last.length > 0 ? last.filter((from) => isCounted(shape[from]!, agent)) : [START];
  return [...links, ...ends.map((from) => ({ from, to: END, parents: [] }))];
}
