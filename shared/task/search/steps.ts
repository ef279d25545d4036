import type { Passage } from './passages.ts';
import { foldText, phraseOf, findTerm, type Term, TEXT_BREAK } from './terms.ts';

/** The folded text of a step or a passage, with any system prompt apart from the rest. */
export interface Searched {
  own: string;
  prompt: string;
}

export interface StepMatches {
  /** In task order. */
  steps: number[];
  /** No step holds every term, so these are the steps that hold the most. */
  partial: boolean;
  /** The step to show first. */
  best?: number;
}

export function searchedIn(passages: readonly Passage[]): Searched {
  const joined = (isPrompt: boolean) =>
    passages
      .filter(({ part }) => (part === 'prompt') === isPrompt)
      .map(({ text }) => foldText(text))
      .join(TEXT_BREAK);
  return { own: joined(false), prompt: joined(true) };
}

function termsFoundIn(texts: string[], terms: readonly Term[], inWords: boolean): Term[] {
  return terms.filter((term) => texts.some((text) => findTerm(term, text, inWords)));
}

/** A long word says more than "I" or "on". */
function weightOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { runs }) => sum + (runs.join('').length || 1), 0);
}

/** The indexes of the highest score, unless that is nothing. */
function highest(scores: readonly number[]): number[] {
  const most = scores.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? [...scores.keys()].filter((index) => scores[index] === most) : [];
}

/**
 * The first text with the exact phrase, else with the most of the terms. `met` breaks ties, and decides
 * when there are no terms. System prompts count only when a term is in nothing else.
 */
export function bestMatch(
  texts: readonly Searched[],
  terms: readonly Term[],
  met: readonly number[] = [],
): number | undefined {
  if (terms.length === 0) return highest(met)[0];
  const phrase = phraseOf(terms);
  const isIn = (side: keyof Searched, term: Term) =>
    texts.some((text) => findTerm(term, text[side]));
  const needsPrompt = terms.some((term) => isIn('prompt', term) && !isIn('own', term));
  const bestBy = (inWords: boolean) => {
    const scores = texts.map(({ own, prompt }) => {
      const read = needsPrompt || inWords ? [own, prompt] : [own];
      const found = termsFoundIn(read, terms, inWords);
      const exact =
        phrase && found.length === terms.length ? termsFoundIn(read, [phrase], false) : [];
      return weightOf(found) + exact.length;
    });
    const tied = highest(scores);
    return tied[highest(tied.map((index) => met[index] ?? 0))[0] ?? 0];
  };
  return bestBy(false) ?? bestBy(true);
}

/** Within one task a term is found inside words too. With no terms, the filters choose the steps. */
export function matchSteps(
  texts: readonly Searched[],
  terms: readonly Term[],
  met: readonly number[],
): StepMatches {
  const best = bestMatch(texts, terms, met);
  if (terms.length === 0)
    return { steps: [...met.keys()].filter((step) => met[step]), partial: false, best };
  const found = texts.map(({ own, prompt }) => termsFoundIn([own, prompt], terms, true).length);
  const steps = highest(found);
  return { steps, partial: steps.length > 0 && found[steps[0]!]! < terms.length, best };
}
