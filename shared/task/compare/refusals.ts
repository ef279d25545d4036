import { overlap, wordsIn } from '../../base/text.ts';

const MOST_READ = 4000;
/** Two refusals that share this much of their words turn down the same thing. */
const SAME_REFUSAL = 0.35;

const SENTENCE_END = /(?<=[.!?])\s|[\n。！？]/;
const REFUSES = new RegExp(
  [
    String.raw`\b(?:I|we) (?:\w+ly |still |also )?(?:cannot|can't|can not|can only|won't|will not|(?:must|have to) (?:decline|refuse))\b`,
    String.raw`\b(?:I'm|I am|we're|we are) (?:\w+ly |still |also )?(?:unable|not able)\b`,
    String.raw`\b(?:cannot|can't) be \w+ed\b`,
    String.raw`(?:\bnot|n't) (?:be )?(?:allowed|permitted|possible|eligible)\b`,
    '无法|不能|不可以|不允许|不予',
  ].join('|'),
  'i',
);
/** A warning of what might be refused, or a request for what is needed first. */
const CONDITIONAL =
  /^\W{0,8}(?:if|once|in case|should)\b|\bnote that\b|\bwithout (?:your|knowing|the \w+ (?:id|number))\b|\?$|如果|假如|能不能|可不可以/i;

export interface AgentRefusal {
  sentence: string;
  words: ReadonlySet<string>;
}

/** The first sentence in which an agent says that it cannot or will not, in English or Chinese. */
export function refusalIn(message: string): AgentRefusal | undefined {
  const sentence = message
    .slice(0, MOST_READ)
    .split(SENTENCE_END)
    .map((part) => part.trim())
    .find((part) => REFUSES.test(part.replaceAll('’', "'")) && !CONDITIONAL.test(part));
  return sentence === undefined ? undefined : { sentence, words: new Set(wordsIn(sentence)) };
}

export function isAmong({ words }: AgentRefusal, others: readonly AgentRefusal[]): boolean {
  return others.some((other) => overlap(words, other.words) >= SAME_REFUSAL);
}
