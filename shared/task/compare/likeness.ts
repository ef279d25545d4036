import type { AnalysedTask } from '../../analysis/analyse.ts';
import { type ItemFacts, itemOf } from '../../analysis/steps/test-item.ts';
import type { TaskRef } from '../../model/task-ref.ts';
import { type Message, message } from '../../i18n/message.ts';
import { countShared, hashOf, overlap, wordsIn } from '../../base/text.ts';

const MOST_NAMES = 64;
const MOST_WORDS = 32;

/** Enough of a run to tell how like another it is, and small whatever its size. */
export interface RunShape extends ItemFacts {
  correct: boolean | null;
  /** Hashes of its distinct step names, and of the first words of its request. */
  names: number[];
  request: number[];
}

export interface Suggestion {
  task: TaskRef;
  correct: boolean | null;
  sameItem: boolean;
  /** From 0 to 1. */
  likeness: number;
  why: Message;
}

export function shapeOf({ steps, events, correct }: AnalysedTask): RunShape {
  const names = new Set<string>();
  for (const { name, role, kind, event } of steps) {
    if (names.size === MOST_NAMES) break;
    if (role === 'event' && kind !== 'outcome' && !event.plumbing) names.add(name);
  }
  const opening = (steps.find(({ kind }) => kind === 'input') ?? steps[0])?.event;
  const request = new Set(wordsIn(opening?.input ?? opening?.output));
  return {
    ...itemOf(events),
    correct,
    names: [...names].map(hashOf),
    request: [...request].slice(0, MOST_WORDS).map(hashOf),
  };
}

/**
 * Judges other runs against one. A run of another suite gets nothing, nor does one with neither its
 * item nor a step name in common.
 */
export function likenessTo(own: RunShape) {
  const [names, request] = [new Set(own.names), new Set(own.request)];
  return (task: TaskRef, other: RunShape): Suggestion | undefined => {
    if (own.itemId !== null && other.itemId !== null && own.suite !== other.suite) return undefined;
    const sameItem = own.itemKey !== null && own.itemKey === other.itemKey;
    const shared = countShared(other.names, names);
    if (!sameItem && shared === 0) return undefined;
    const asked = overlap(request, new Set(other.request));
    const recorded = request.size > 0 && other.request.length > 0;
    return {
      task,
      correct: other.correct,
      sameItem,
      likeness: 0.6 * overlap(names, new Set(other.names)) + 0.4 * asked,
      why: message(sameItem ? 'compare.why.item' : 'compare.why.shape', {
        outcome: String(other.correct),
        item: own.itemId ?? '',
        shared,
        names: names.size,
        asked: !recorded ? 'unknown' : asked >= 0.4 ? 'alike' : 'unlike',
      }),
    };
  };
}

/** The item's own runs, led by those that ended the other way; then others, led by those that ended well. */
export function bestFirst(own: boolean | null) {
  const standing = ({ correct, sameItem }: Suggestion) => {
    const wanted = sameItem ? own !== true : true;
    return (sameItem ? 3 : 0) + (correct === null ? 1 : correct === wanted ? 2 : 0);
  };
  return (a: Suggestion, b: Suggestion) => standing(b) - standing(a) || b.likeness - a.likeness;
}
