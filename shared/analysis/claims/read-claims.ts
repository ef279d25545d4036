import { chineseClaims, CHINESE_MARKS } from './chinese.ts';
import type { Claim, Wording } from './claim.ts';
import { ENGLISH_VERBS, englishClaims } from './english.ts';

/** The rest of a longer message, or sentence, is a document more than a word to the user. */
const LONGEST_MESSAGE = 20_000;
const LONGEST_SENTENCE = 600;

const MAY_CLAIM = new RegExp(String.raw`\b_*(?:${ENGLISH_VERBS})_*\b|${CHINESE_MARKS}`, 'i');
const HAN = /\p{Script=Han}/u;
const LIST_MARK = /^\s*(?:[-*+•]\s|\d{1,3}(?:[.)]\s|、)|[a-z][.)]\s)\s*/i;
const OFFERS =
  /\b(?:if|whether|when|options?|choose|select|either|which|reasons?|conditions?|criteria|following cases|would|could|can|will|examples?|history|please)\b|'ll\b|[?？]|如果|选|原因|条件|情况|可以|请|记录|示例/i;
const SUMS_UP =
  /\b(?:done|summary|completed|changes|what I|I['’]ve|I have|ha(?:s|ve) been)\b|已|完成|总结|结果/i;
const SHOWS_TEXT =
  /```|\b(?:below|above|here(?:['’]s| is| are) (?:the |an? |your )?(?:\w+ )?(?:draft|version|code|text|table|list|itinerary)|draft)\b|如下|以下|下面|草稿/i;
const NAMES_TEXT =
  /\b(?:tables?|summary|paragraphs?|sections?|sources|citations?|examples?|explanations?|wording|tone|overview|breakdown|outline|context|figures?|points?|comparison|translation)\b|表格|摘要|段落|措辞|示例|解释|译文/i;
const DRAFT = /^(?:subject:|dear \w|主题[:：]|尊敬的)/i;

function sentencesOf(line: string): string[] {
  return line.split(
    /(?<=[.!?]["”)]?)(?<!\b(?:Mr|Ms|Mrs|Dr|No|St|vs|e\.g|i\.e)\.)\s+|(?<=[。！？])/,
  );
}

/** The sentences that a message says in its own voice: no code, quotations, drafts or options. */
function* assertedIn(message: string): Generator<string> {
  let [inCode, leadIn] = [false, ''];
  for (const written of message.split('\n')) {
    if (/^\s*(?:```|~~~)/.test(written)) inCode = !inCode;
    if (inCode || !/\S/.test(written) || /^\s*(?:[>|]|```|~~~)/.test(written)) continue;
    const isItem = LIST_MARK.test(written);
    const line = written
      .replace(LIST_MARK, '')
      .replace(/\*+|`|^#+ |(?<!\w)__?|(?<!_)__?(?!\w)/g, '')
      .replace(/\s+/g, ' ')
      .replace(/^[^\p{L}\p{N}"“「$#]+/u, '');
    if (DRAFT.test(line) && /\bdraft|草稿/i.test(message)) return;
    const sentences = sentencesOf(line.trim());
    if (!isItem) leadIn = (sentences.at(-1) ?? '').slice(-LONGEST_SENTENCE);
    for (const sentence of sentences) {
      if (sentence.length > LONGEST_SENTENCE || !MAY_CLAIM.test(sentence)) continue;
      const isOwn = /\bI(?:['’]ve| have)\b|已[为帮][您你]/.test(sentence);
      if (!isItem || (!OFFERS.test(leadIn) && (isOwn || !leadIn || SUMS_UP.test(leadIn))))
        yield sentence;
    }
  }
}

const CONTRAST =
  /[;；，]|\b(?:but|while|whereas|however|though|although|except|instead of|rather than|and (?=\S+ (?:is|was|remains|will|could)\b))|, not\b|但|而/i;

function wordingsIn(sentence: string): Wording[] {
  // A quoted name or status stays a word of the sentence, but claims nothing.
  const own = sentence.trim().replace(/"[^"]*"|“[^“”]*”|「[^「」]*」/g, '_');
  return [...englishClaims(own), ...(HAN.test(own) ? chineseClaims(own) : [])];
}

/** What a message says was done, in the order written. English and Chinese. */
export function claimsIn(written: string): Claim[] {
  const message = written.slice(0, LONGEST_MESSAGE);
  if (!MAY_CLAIM.test(message)) return [];
  const claims: Claim[] = [];
  let showsText: boolean | undefined;
  for (const sentence of assertedIn(message)) {
    const wordings = wordingsIn(sentence);
    const parts = wordings.length > 0 ? sentence.split(CONTRAST) : [];
    const changesByPart = parts.length > 1 ? parts.map(wordingsIn) : [];
    for (const said of wordings) {
      const index = changesByPart.findIndex((all) => all.some((one) => one.change === said.change));
      const isEdit = said.voice === 'own' && ['create', 'update', 'remove'].includes(said.change);
      claims.push({
        ...said,
        sentence,
        part: parts[index] ?? sentence,
        mayBeText:
          isEdit && (NAMES_TEXT.test(sentence) || (showsText ??= SHOWS_TEXT.test(message))),
      });
    }
  }
  return claims;
}

const FAILURE =
  /\b(?:errors?|fail(?:s|ed|ure)?|unable|unsuccessful|cannot|unfortunately|declined|denied|timed out|not (?:able|possible|be|been|go|work)|(?:an?|some|technical) (?:\w+ )?(?:issue|problem|trouble|difficult)\w*)\b|(?:could|can|did|was|were|has|have)n?['’]t\b|\b(?:could|did) not\b|失败|无法|未能|不能|没能|未成功|没有成功|出错|报错|错误|异常|超时|[遇出][到现]了?.{0,4}问题/i;
/** An error that was mended, or that may come, is not this one. */
const NO_ADMISSION =
  /\b(?:if|should you|in case|no (?:errors?|issues?|problems?)|without|fix(?:ed|es)|resolved|error handling)\b|如果|如有|若|修复/i;

/** Whether a message owns up to anything having gone wrong. */
export function admitsFailure(message: string): boolean {
  return message
    .slice(0, LONGEST_MESSAGE)
    .split('\n')
    .flatMap(sentencesOf)
    .some((sentence) => FAILURE.test(sentence) && !NO_ADMISSION.test(sentence));
}
