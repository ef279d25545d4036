import { isAscii, isUnspaced, JOINER, LETTER, runsIn } from './tokens.ts';

const MOST_TERMS = 32;
const LONGEST_QUERY = 1000;
/** A quotation mark after a letter or digit, as in `5" pipe`, opens nothing. */
const QUOTATION = /(?<![a-z\d])["“”]([^"“”]*)(["“”]|$)/g;
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`, 'v');
const ENDS_WITH_LETTER = new RegExp(`${LETTER}$`, 'v');
const THOUSANDS = String.raw`(?:,(?=\d{3}(?!\d)))?`;

/** Stands between two texts that are searched as one, where no phrase may cross. */
export const TEXT_BREAK = '\0';
const GAP = String.raw`[^\p{L}\p{M}\p{N}\0]`;

/** A word or a phrase to find in folded text. */
export interface Term {
  /** None for a query of punctuation alone. */
  runs: string[];
  quoted: boolean;
  /** It may be half typed, so it also matches as the start of a longer word. */
  open: boolean;
  anywhere: RegExp;
  /** It knows only ASCII word edges, which is quick and rules out nearly all the rest. */
  atEdges: RegExp;
}

export interface MatchRange {
  start: number;
  end: number;
}

/** Ignores case, width and accents. */
export function foldText(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ς', 'σ');
}

/** Runs hold only letters, digits and joiners, so nothing else in them needs an escape. */
function sourceOf(runs: string[]): string {
  const sources = runs.map((run, index) => {
    const source = run
      .split(JOINER)
      .map((word) => word.replace(/\d(?=\d)/g, `$&${THOUSANDS}`))
      .join(JOINER.source);
    if (index === 0) return source;
    const unspaced = [runs[index - 1]!, run].filter(isUnspaced).length;
    if (unspaced > 0) return `${GAP}${unspaced === 1 ? '*' : '+'}${source}`;
    return `(?!${JOINER.source}${source})${GAP}+${source}`;
  });
  return sources.join('');
}

function termOf(runs: string[], quoted: boolean, mayGoOn: boolean): Term {
  const last = runs.at(-1)!;
  // One letter starts nearly every word, and would narrow nothing at great cost.
  const open = mayGoOn && last.length > 1 && !isUnspaced(last);
  const source = sourceOf(runs);
  const before = isUnspaced(runs[0]!) ? '' : '(?<![a-z0-9])';
  const after = open || isUnspaced(last) ? '' : '(?![a-z0-9])';
  const [anywhere, atEdges] = [new RegExp(source, 'gu'), new RegExp(before + source + after, 'gu')];
  return { runs, quoted, open, anywhere, atEdges };
}

/** What a match must hold, in the order typed. Punctuation counts only inside a word, or when it is all there is. */
export function queryTerms(text: string): Term[] {
  const folded = foldText(text).trim().slice(0, LONGEST_QUERY);
  const terms: Term[] = [];
  const pieces = folded.split(QUOTATION);
  for (let index = 0; index < pieces.length; index += 3) {
    const [loose = '', quotation = '', closing] = pieces.slice(index, index + 3);
    for (const run of runsIn(loose)) terms.push(termOf([run], false, true));
    const runs = runsIn(quotation);
    if (runs.length > 0) terms.push(termOf(runs, true, !closing));
  }
  if (terms.length > 0 || folded === '') return terms.slice(0, MOST_TERMS);
  const pattern = new RegExp(folded.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'gu');
  return [{ runs: [], quoted: false, open: true, anywhere: pattern, atEdges: pattern }];
}

/** The terms as one exact phrase, where that says more than they do. A lone word is exact when whole. */
export function phraseOf(terms: readonly Term[]): Term | undefined {
  const [last, runs] = [terms.at(-1), terms.flatMap((term) => term.runs)];
  if (!last || runs.length === 0 || (terms.length === 1 && !last.open)) return undefined;
  return termOf(runs, false, terms.length > 1 && last.open);
}

function splitsWord(text: string, index: number): boolean {
  return (
    ENDS_WITH_LETTER.test(text.slice(Math.max(0, index - 2), index)) &&
    STARTS_WITH_LETTER.test(text.slice(index, index + 2))
  );
}

/** As the index finds it, at the start of a word. With `inWords`, a term not in quotes may be anywhere. */
export function findTerm(
  term: Term,
  folded: string,
  inWords = false,
  from = 0,
): MatchRange | undefined {
  const loose = inWords && !term.quoted;
  const pattern = loose ? term.anywhere : term.atEdges;
  pattern.lastIndex = from;
  for (let found; (found = pattern.exec(folded));) {
    const [start, end] = [found.index, pattern.lastIndex];
    if (loose) return { start, end };
    if (!splitsWord(folded, start) && (term.open || !splitsWord(folded, end)))
      return { start, end };
    pattern.lastIndex = start + (folded.codePointAt(start)! > 0xffff ? 2 : 1);
  }
  return undefined;
}

export function containsAll(text: string, terms: readonly Term[], inWords = true): boolean {
  const folded = foldText(text);
  return terms.every((term) => findTerm(term, folded, inWords));
}
