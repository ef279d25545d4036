import type { Part, Passage } from './passages.ts';
import { bestMatch, searchedIn } from './steps.ts';
import { foldText, phraseOf, type MatchRange, findTerm, type Term } from './terms.ts';

/** Short, so that the match is still in view in a row of the task list. */
const BEFORE = 16;
const LENGTH = 160;
/** About as much as a line of the palette shows. */
const IN_VIEW = 64;
const MOST_STARTS_TRIED = 50;

export interface Snippet {
  part: Part;
  /** Plain and matching text by turns, starting with plain. */
  pieces: string[];
}

/** Folding can change a text's length; this finds where a folded offset lies in the original. */
function originalOffset(text: string, foldedOffset: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (foldText(text.slice(0, middle)).length <= foldedOffset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The next match of each thing sought, nearest first. */
type Finder = (from: number) => MatchRange[];

/** It seeks the phrase where the text has it, else the terms. */
function finderIn(folded: string, terms: readonly Term[]): Finder {
  const phrase = phraseOf(terms);
  const wanted = phrase && findTerm(phrase, folded) ? [phrase] : terms;
  const inWords = !wanted.some((term) => findTerm(term, folded));
  return (from) =>
    wanted
      .flatMap((term) => findTerm(term, folded, inWords, from) ?? [])
      .sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The start of the match from which the most of the query is in view. */
function richestStart(folded: string, terms: readonly Term[]): number {
  const find = finderIn(folded, terms);
  let [best, most] = [0, 0];
  for (let [tried, ranges] = [0, find(0)]; ranges[0] && tried < MOST_STARTS_TRIED; tried++) {
    const { start, end } = ranges[0];
    const inView = ranges.filter((range) => range.start < start + IN_VIEW);
    const letters = inView.reduce((sum, range) => sum + range.end - range.start, 0);
    if (letters > most) [best, most] = [start, letters];
    if (inView.length === ranges.length) break;
    ranges = find(end);
  }
  return best;
}

/** `text` from `start` to `end`, cut where each match begins and ends. */
function piecesOf(text: string, start: number, end: number, terms: readonly Term[]): string[] {
  // Matches are sought past the end too, or a long phrase would go unmarked.
  const rest = text.slice(start, end + 8 * LENGTH);
  const find = finderIn(foldText(rest), terms);
  const shown = rest.slice(0, end - start).replace(/\p{Surrogate}$/u, '');
  const pieces: string[] = [];
  for (let [searched, done] = [0, 0]; ;) {
    const [next] = find(searched);
    const from = next ? originalOffset(rest, next.start) : Infinity;
    if (!next || from >= shown.length) return [...pieces, shown.slice(done)];
    const to = originalOffset(rest, next.end);
    pieces.push(shown.slice(done, from), shown.slice(from, to));
    [searched, done] = [next.end, to];
  }
}

/** A little before `index`, at the start of a word where there is one. */
function startBefore(text: string, index: number): number {
  if (index <= BEFORE * 1.5) return 0;
  const lead = text.slice(index - BEFORE, index);
  return index - lead.replace(/^\S*\s+|^\p{Surrogate}/u, '').length;
}

function excerpt({ part, text }: Passage, start: number, terms: readonly Term[]): Snippet {
  const pieces = piecesOf(text, start, start + LENGTH, terms);
  if (start > 0) pieces[0] = `…${pieces[0]}`;
  if (start + LENGTH < text.length) pieces.push(`${pieces.pop()}…`);
  return { part, pieces: pieces.map((piece) => piece.replace(/\s+/g, ' ')) };
}

/** The words around the matches in the passage that matches best. */
export function snippetOf(passages: readonly Passage[], terms: readonly Term[]): Snippet | null {
  const texts = passages.map((passage) => searchedIn([passage]));
  const best = bestMatch(texts, terms);
  if (best === undefined) return null;
  const [passage, { own, prompt }] = [passages[best]!, texts[best]!];
  const index = originalOffset(passage.text, richestStart(own || prompt, terms));
  return excerpt(passage, startBefore(passage.text, index), terms);
}

/** The start of a step that filters chose: what it was given if `asked`, else what it gave. */
export function openingOf(passages: readonly Passage[], asked: boolean): Snippet | null {
  const order: Part[] = asked ? ['input', 'output'] : ['output', 'input'];
  const said = passages.filter(({ text }) => text.trim());
  const [passage] = [...order.flatMap((name) => said.filter(({ part }) => part === name)), ...said];
  return passage ? excerpt(passage, 0, []) : null;
}
