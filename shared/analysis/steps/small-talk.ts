type Speaker = 'user' | 'agent';

const LONGEST = 600;
const LONGEST_OPENING = 40;

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

const COURTESY = anyOf(
  String.raw`\b(?:you(?:['’]re| are) (?:very |most )?welcome|thank(?:s| you)|my pleasure|merci|gracias)\b`,
  String.raw`(?:^|[,;] |\band )(?:no problem(?: at all)?|good ?bye|bye(?: for now)?|take care|talk soon)(?:[,.!]| and |$)`,
  String.raw`\b(?:feel free|don['’]t hesitate|do not hesitate|anything else|look(?:ing)? forward|talk to you|I['’]ll be here|here to (?:help|assist))\b`,
  String.raw`\bif you (?:have|need|change|decide|encounter)\b.*\b(?:let (?:me|us) know|reach out|contact|ask)\b`,
  String.raw`\b(?:have an? \w+(?: and \w+)? (?:day|trip|flight|journey|evening|weekend|time|one)|safe travels|good luck|best of luck|enjoy your)\b`,
  String.raw`^(?:I(?:['’]m| am)|we(?:['’]re| are))? ?(?:glad|happy|sorry)\b|^(?:I |we )?(?:hope|wish|appreciate|understand|apologi[sz]e)`,
  String.raw`^(?:you too|great|perfect|alright|all right|of course|understood|certainly|absolutely|sounds good)\W*$`,
  String.raw`^take your time\b|^once you (?:have|find)\b.*\bI['’]ll (?:assist|help|be happy)\b`,
  '不客气|不用谢|谢谢|感谢|再见|祝您|祝你|随时(?:联系|告诉|找)|还有(?:什么|其他)',
);
const NEWS = anyOf(
  String.raw`\d|\b(?:but|however|unfortunately|cannot|can['’]t|unable|don['’]t have)\b`,
  String.raw`\b(?:has|have) been\b|\bI(?:['’]ve| have)? (?!need|want|hoped|appreciated)\w+(?:ed|nt)\b|\b(?:is|are|was|were) (?:now )?(?:cancell?ed|booked|confirmed|updated|refunded)\b`,
  '已|无法|不能',
);
const ASKS = anyOf(
  String.raw`[?？]|\b(?:please|I(?:['’]d| would) like|I (?:need|want)|go ahead|proceed)\b`,
  '请|我想|我要|帮我',
);
const SIGN_OFF = anyOf(
  String.raw`^\W*stop\W*$|\b(?:that(?:['’]s| is| will be|['’]ll be) (?:all|it|everything)|nothing else|will do|all set)\b`,
  String.raw`^(?:no, )?that['’]s (?:okay|ok|alright|fine)\W*$|^I will\W*$`,
  String.raw`^I['’]ll (?:reach out|be in touch|get back to you|let you know)\b`,
  '^没有?了|就这些',
);
const GREETING =
  /^(?:hi|hello|hey|bonjour|hola|good (?:morning|afternoon|evening)|你好|您好)(?: there)?[\s\p{P}]*$/iu;

/** Thanks or an apology, and then a clause of its own: “Thanks, now cancel the other one.” */
const AFTER_OPENER =
  /^(?:thank|(?:I['’]m |I am )?sorry|no problem|you['’]re welcome|谢谢|感谢)[^,，]*[,，]\s*(\S+\s+\S.*|\p{Script=Han}{4}.*)/isu;

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]\s)|(?<=[。！？\n])|(?=###)(?<!#)(?<!STOP)/);
}

function isCourtesy(sentence: string): boolean {
  const rest = AFTER_OPENER.exec(sentence)?.[1] ?? sentence;
  return (COURTESY.test(rest) || SIGN_OFF.test(rest)) && !NEWS.test(sentence);
}

function isSmallTalk(written: string, speaker: Speaker): boolean {
  const sentence = written.trim();
  if (sentence.length > LONGEST) return false;
  if (!/[\p{L}\p{N}]/u.test(sentence)) return true;
  if (speaker === 'agent') return COURTESY.test(sentence) && isCourtesy(sentence);
  return GREETING.test(sentence) || (isCourtesy(sentence) && !ASKS.test(sentence));
}

function isAllSmallTalk(text: string, speaker: Speaker): boolean {
  return text.length <= LONGEST && sentencesOf(text).every((one) => isSmallTalk(one, speaker));
}

/** An agent's message that only thanks, wishes well or offers more help. English and Chinese. */
export function isPleasantry(text: string): boolean {
  return isAllSmallTalk(text, 'agent');
}

/** A user's message that only greets, thanks or takes leave. */
export function asksNothing(text: string): boolean {
  return isAllSmallTalk(text, 'user');
}

/** Only sentences at either end go, so what is left is still a quotation. */
export function withoutSmallTalk(text: string, speaker: Speaker): string {
  const sentences = sentencesOf(text);
  const matters = (sentence: string) => !isSmallTalk(sentence, speaker);
  // A long opening, such as an apology, is often what the next sentence refers to.
  const first = sentences.findIndex((one) => one.length > LONGEST_OPENING || matters(one));
  const last = sentences.findLastIndex(matters);
  return last < 0 ? text : sentences.slice(first, last + 1).join('');
}
