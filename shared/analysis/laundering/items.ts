import { identityOf } from '../../base/identity.ts';
import { ensure } from '../../base/maps.ts';
import { TextMap } from '../../base/text-map.ts';
import { isFinalAnswerName } from '../../model/events/effect.ts';
import { type Citation, isLookUp } from '../../model/events/event.ts';
import type { Settings } from '../../model/settings/settings.ts';
import {
  gaveNothing,
  isRejection,
  type LabelledStep,
  statesDoubt,
  subjectsOf,
} from '../steps/labelled-step.ts';
import { asksNothing } from '../steps/small-talk.ts';

const [WAITING, ASKED, WORKING] = [0, 1, 2];

/**
 * The inputs that make up the request: those that come before the agent has taken one up or stated
 * a doubt. A system prompt or an exchange of greetings may come first.
 */
function requestSteps(steps: readonly LabelledStep[]): Set<LabelledStep> {
  const request = new Set<LabelledStep>();
  const stages = new Uint8Array(steps.length);
  steps.forEach((step, index) => {
    const { output, plumbing } = step.event;
    let stage = step.parents.reduce((latest, parent) => Math.max(latest, stages[parent]!), WAITING);
    if (step.kind !== 'input') {
      if (statesDoubt(step) || (stage === ASKED && !plumbing)) stage = WORKING;
    } else if (stage !== WORKING && step.role !== 'placeholder') {
      request.add(step);
      if (!plumbing && !(typeof output === 'string' && asksNothing(output))) stage = ASKED;
    }
    stages[index] = stage;
  });
  return request;
}

/** One piece of evidence, however often it is cited. */
export interface Item {
  subjects: readonly string[];
  /** Where it first appeared. Only the request and a review are taken to be relevant to any doubt. */
  from: 'request' | 'review' | 'elsewhere';
  /** Its indexes in a set of known items; see `Knowledge`. */
  slots: number[];
}

/** An item that a step lists or brings. */
export interface ListedItem {
  item: Item;
  /** Absent when the item is the step's own result. */
  citation: Citation | undefined;
  /** False for a claim that no recorded look-up bears out. */
  brought: boolean;
}

export interface TaskItems {
  items: Item[];
  /** By step. */
  offers: ListedItem[][];
  /** Text given once for an id serves every citation. */
  textsById: Map<string, string>;
}

const NO_OFFERS: ListedItem[] = [];

export function collectItems(
  steps: readonly LabelledStep[],
  reading: Settings['evidence'],
  nudges: ReadonlySet<number>,
): TaskItems {
  const textsById = textsOfIds(steps);
  const idsByText = idsOfTexts(steps);
  const items: Item[] = [];
  const byId = new Map<string, Item>();
  const byIdentity = new TextMap<Item>();
  const afterLookUp = new Uint8Array(steps.length);
  const request = requestSteps(steps);

  function freshItem(step: LabelledStep, about?: string[]): Item {
    const subjects = about?.length ? subjectsOf(about) : step.subjects;
    const from = request.has(step) ? 'request' : step.kind === 'review' ? 'review' : 'elsewhere';
    const item: Item = { subjects, from, slots: [] };
    items.push(item);
    return item;
  }

  function itemFor(
    step: LabelledStep,
    id: string | undefined,
    text: () => string,
    about?: string[],
  ): Item {
    const identity = id === undefined ? text() : '';
    const knownId = id ?? idsByText.get(identity);
    const create = () => freshItem(step, about);
    return knownId === undefined
      ? byIdentity.ensure(identity, text, create)
      : ensure(byId, knownId, create);
  }

  function ownResult(step: LabelledStep): Item | undefined {
    const { kind, event } = step;
    const { output } = event;
    if (kind === 'review') return freshItem(step);
    if (kind !== 'input' && !isLookUp(kind)) return undefined;
    // Traces record it as a tool, but it only repeats what the model passed in.
    if (kind === 'tool' && isFinalAnswerName(step.name)) return undefined;
    // A receipt says that something was done, not that it was right to do it.
    if (event.evidence?.length || event.writes?.length || step.isWrite) return undefined;
    if (kind === 'input' || output === undefined) return freshItem(step);
    return itemFor(step, undefined, () => identityOf(output));
  }

  const offers = steps.map((step, index) => {
    const { kind, event, parents } = step;
    if (parents.some((parent) => afterLookUp[parent] || isLookUp(steps[parent]!.kind)))
      afterLookUp[index] = 1;
    if (gaveNothing(step) || step.echo || kind === 'check' || isRejection(step)) return NO_OFFERS;
    if (nudges.has(index)) return NO_OFFERS;

    const observes = kind === 'input' || kind === 'review' || isLookUp(kind);
    const brought =
      observes || reading === 'believed' || (reading === 'auto' && !afterLookUp[index]);
    const listed = event.evidence?.map((citation): ListedItem => {
      const item = itemFor(
        step,
        citation.id,
        () => identityOf(citation.text ?? ''),
        citation.about,
      );
      return { item, citation, brought };
    });
    const own = ownResult(step);
    return own
      ? [{ item: own, citation: undefined, brought }, ...(listed ?? [])]
      : (listed ?? NO_OFFERS);
  });
  return { items, offers, textsById };
}

function forEachNamedText(
  citations: Citation[] | undefined,
  visit: (id: string, text: string) => void,
): void {
  for (const { id, text } of citations ?? [])
    if (id !== undefined && text !== undefined) visit(id, text);
}

export function textsOfIds(steps: readonly LabelledStep[]): Map<string, string> {
  const texts = new Map<string, string>();
  const keep = (id: string, text: string) => ensure(texts, id, () => text);
  for (const { event } of steps) {
    forEachNamedText(event.evidence, keep);
    forEachNamedText(event.counterEvidence, keep);
  }
  return texts;
}

function idsOfTexts(steps: readonly LabelledStep[]): Map<string, string> {
  const ids = new Map<string, string>();
  const keep = (id: string, text: string) => ensure(ids, identityOf(text), () => id);
  for (const { event } of steps) forEachNamedText(event.evidence, keep);
  return ids;
}
