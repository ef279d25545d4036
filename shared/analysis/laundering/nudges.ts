import { foldText } from '../../base/identity.ts';
import { type Json, jsonToText, opened } from '../../base/json.ts';
import { ensure } from '../../base/maps.ts';
import { type LabelledStep, statesDoubt } from '../steps/labelled-step.ts';
import { CHINESE_FILLER, ENGLISH_FILLER } from './filler.ts';

/** A run of Chinese, or a word with its apostrophe, or a whole figure or date. All are bounded. */
const WORD =
  /(\p{sc=Han}{1,500})|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}]){1,100}(?:'[a-z]{1,2}|(?<=\d)[.:/-]\d{1,20}){0,5}/gu;

/**
 * A question, or a request to confirm, choose or tell. “I could not confirm the date” asks nothing,
 * and nor does an offer of more help.
 */
const ASKS = new RegExp(
  [
    String.raw`\?|\b(?:please|kindly|you)(?: to| can| could| just| first)? confirm\b|(?:^|[.!:,] )confirm\b`,
    String.raw`\byour (?:\w{1,12} )?(?:confirmation|approval|go-ahead)\b(?! (?:number|code|e-?mail))`,
    String.raw`\b(?:reply|respond|answer|say|type)(?: with)? \W{0,3}(?:yes|confirm)\b|\by(?:es)? ?(?:/|or) ?no?\b`,
    String.raw`\blet (?:me|us) know (?:which|what|how|your|(?:if|whether) (?!you (?:need|have)|there))`,
    String.raw`\bplease (?:choose|select|specify|provide|tell (?:me|us))\b`,
    '(?:请|麻烦|您|你)[^。,;!无不未没已]{0,6}(?:确认|核实|回复)|请(?:您|你)?(?:选择|提供|告知|告诉)|吗(?:[。 ]|$)',
  ].join('|'),
);

function plainText(output: Json): string {
  const value = opened(output);
  const text = typeof value === 'string' ? value : jsonToText(value).replace(/\\[nrt]/g, ' ');
  return foldText(text).replaceAll('’', "'");
}

export function asksSomething(output: Json): boolean {
  return ASKS.test(plainText(output));
}

/** Chinese marks no words, so a character is known by the pair that it makes with either neighbour. */
function pairsIn(run: string): string[][] {
  const characters = [...run];
  if (characters.length === 1) return [characters];
  return characters.map((character, at) =>
    [
      characters[at - 1]?.concat(character),
      characters[at + 1] && character + characters[at + 1],
    ].filter((pair) => pair !== undefined),
  );
}

/** For each word that is not filler, the forms in which an earlier step may have said it. */
function* contentOf(text: string): Generator<string[]> {
  for (const [word, chinese] of text.matchAll(WORD)) {
    if (chinese) yield* chinese.split(CHINESE_FILLER).flatMap(pairsIn);
    else if (!ENGLISH_FILLER.has(word)) yield [word];
  }
}

function forEachWord(text: string, visit: (word: string) => void): void {
  for (const [word, chinese] of text.matchAll(WORD)) {
    if (!chinese) {
      visit(word);
      continue;
    }
    let before = '';
    for (const character of chinese) {
      visit(character);
      visit(before + character);
      before = character;
    }
  }
}

/** The inputs that could be nudges, each with its text. */
function candidatesIn(steps: readonly LabelledStep[]): Map<number, string> {
  const asking = new Map<number, boolean>();
  const asks = (parent: number) =>
    ensure(asking, parent, () => {
      const { output } = steps[parent]!.event;
      return output === undefined || asksSomething(output);
    });

  const candidates = new Map<number, string>();
  steps.forEach(({ kind, parents, cameUpEmpty, event: { output, evidence, fields } }, index) => {
    if (kind !== 'input' || parents.length === 0 || cameUpEmpty) return;
    if (typeof output !== 'string' || evidence || fields) return;
    const text = plainText(output);
    const isAnswer = !text.includes('?') && parents.some(asks);
    if (!isAnswer) candidates.set(index, text);
  });
  return candidates;
}

/**
 * The inputs that only urge, agree or repeat. Each output is read once, and only the words of
 * candidates are kept. A task that states no doubt has none to answer, so it is not read at all.
 */
export function findNudges(steps: readonly LabelledStep[]): Set<number> {
  const nudges = new Set<number>();
  if (!steps.some(statesDoubt)) return nudges;

  const candidates = candidatesIn(steps);
  const unsaid = new Set<string>();
  for (const text of candidates.values())
    for (const forms of contentOf(text)) for (const form of forms) unsaid.add(form);
  const say = (word: string) => unsaid.delete(word);
  let read = 0;
  for (const [index, text] of candidates) {
    const isOld = () => contentOf(text).every((forms) => forms.some((form) => !unsaid.has(form)));
    if (!isOld()) {
      for (; read < index; read++) {
        const { output } = steps[read]!.event;
        if (output !== undefined) forEachWord(plainText(output), say);
      }
    }
    if (isOld()) nudges.add(index);
  }
  return nudges;
}
