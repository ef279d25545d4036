import { excerptOf } from '../../../shared/base/json.ts';

const LONGEST_READ = 100_000;
const QUOTED =
  /```[^]*?```|`[^`\n]*`|^[ \t]*>.*$|"[^"\n]*"|“[^“”]{0,2000}”|「[^「」]{0,2000}」|(?<![\p{L}\d])['‘][^'‘’\n]*['’](?![\p{L}\d])/gmu;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n/;

/** The sentences of an output, without what it quotes and without Markdown emphasis. */
export function ownSentences(text: string): string[] {
  const read =
    text.length > 2 * LONGEST_READ
      ? `${text.slice(0, LONGEST_READ)}…\n…${text.slice(-LONGEST_READ)}`
      : text;
  return read
    .replace(QUOTED, '…')
    .replace(/\*+|__/g, '')
    .replace(/\b(e\.g|i\.e|approx)\.\s/gi, '$1 ')
    .replace(
      /(confidence(?: level| score)?|置信度)[:：]?[ \t]*\r?\n\s*(?=[\d.]+ ?[%％]?[ \t\r]*$)/gim,
      '$1: ',
    )
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== '');
}

const HEDGE = new RegExp(
  [
    String.raw`\b(?:probably|possibly|perhaps|maybe|presumably|apparently|tentative(?:ly)?|(?:un)?likely)\b`,
    String.raw`(?<!\b(?:not|nothing|no longer) )\b(?:unclear|uncertain|unsure|unverified|unconfirmed|inconclusive|ambiguous)\b`,
    String.raw`(?<!\b(?:you|I|we) )\b(?:might|may (?:be|have|not)|could be)\b`,
    String.raw`\b(?:seems?|appears? to|hard to (?:say|tell)|I (?:think|guess|suspect|assume)|(?:I|we) (?:may|might) be wrong)\b`,
    String.raw`(?:\bnot|n['’]t) (?:entirely |completely |quite |fully )?(?:sure|certain|clear|confident)\b`,
    String.raw`\b(?:cannot|can['’]t|could not|couldn['’]t|unable to) (?:be )?(?:sure|certain|confirm|verif|determin|tell)`,
    '(?<![不尽])可能(?!性)|也许|或许|大概(?!率)|似乎|好像|疑似|恐怕|未必|不一定|不太?(?:确定|清楚)|尚不明确|存疑',
    '(?:无法|难以|不能|未能)(?:确定|确认|判断|核实)|有?待(?:核实|确认)|未经(?:核实|证实)',
  ].join('|'),
  'i',
);
/** A question or an offer of help is polite, and doubts nothing. */
const COURTESY =
  /[?？]$|\b(?:may|might) (?:be able to|help|assist|have (?:more|other|additional|access|options))\b/i;
const MOST_HEDGES = 5;
const LONGEST_HEDGE = 240;

export function findHedges(sentences: string[]): string[] {
  return sentences
    .filter((sentence) => HEDGE.test(sentence) && !COURTESY.test(sentence))
    .slice(0, MOST_HEDGES)
    .map((sentence) => excerptOf(sentence, LONGEST_HEDGE));
}
