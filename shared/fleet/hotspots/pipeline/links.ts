import { ensure, listAt } from '../../../base/maps.ts';
import type { ShapeStep } from '../../../task/view/pipeline-steps.ts';
import { type Fleet, isCounted } from '../../facts/facts.ts';
import type { Outline } from '../../facts/outline.ts';
import { isTalk, mayNameTalk } from '../../facts/talk.ts';
import type { Grouping, Shape } from '../counts/groups.ts';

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

/**
 * Messages touch every tool, and would hide which call follows which. They stay where the fleet's
 * conversations hold nothing else, and so does a kind of message that launders. This gives the
 * names of those that stay, or null if all do.
 */
export function keptTalkIn({ conversationsWithCalls, laundering }: Outline): string[] | null {
  if (conversationsWithCalls.value === 0) return null;
  const names = laundering.list().flatMap(({ counts }) => [...counts]);
  return [...new Set(names)].filter(mayNameTalk).sort();
}

export function lookingThrough(keptTalk: string[] | null): LooksThrough {
  return (step) => keptTalk !== null && isTalk(step) && !keptTalk.includes(step.name);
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
