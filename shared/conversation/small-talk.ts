const LONGEST = 600;

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

const COURTESY = anyOf(
  String.raw`\b(?:you(?:['’]re| are) (?:very |most )?welcome|thank(?:s| you)|my pleasure|no problem|good ?bye|bye|take care)\b`,
  String.raw`\b(?:feel free|don['’]t hesitate|do not hesitate|anything else|look(?:ing)? forward|talk to you|I['’]ll be here|here to (?:help|assist))\b`,
  String.raw`\bif you (?:have|need|change|decide|encounter)\b.*\b(?:let (?:me|us) know|reach out|contact|ask)\b`,
  String.raw`\b(?:have an? \w+(?: and \w+)? (?:day|trip|flight|journey|evening|weekend|time|one)|safe travels|good luck|best of luck|enjoy your)\b`,
  String.raw`^(?:I(?:['’]m| am)|we(?:['’]re| are))? ?(?:glad|happy|sorry)\b|^(?:I |we )?(?:hope|wish|appreciate|understand|apologi[sz]e)`,
  String.raw`^(?:you too|great|perfect|alright|all right|of course|understood|certainly|absolutely)\W*$`,
  '不客气|不用谢|谢谢|感谢|再见|祝您|祝你|随时(?:联系|告诉|找)|还有(?:什么|其他)',
);
const NEWS = anyOf(
  String.raw`\d|\b(?:but|however|unfortunately|cannot|can['’]t|unable|don['’]t have)\b`,
  String.raw`\b(?:has|have) been\b|\bI(?:['’]ve| have) \w+(?:ed|nt)\b|\b(?:is|are|was|were) (?:now )?(?:cancell?ed|booked|confirmed|updated|refunded)\b`,
  '已|无法|不能',
);
const ASKS = anyOf(
  String.raw`[?？]|\b(?:please|I(?:['’]d| would) like|I (?:need|want)|go ahead|proceed)\b`,
  '请|我想|我要|帮我',
);
const SIGN_OFF = anyOf(
  String.raw`^\W*stop\W*$|\b(?:that(?:['’]s| is| will be|['’]ll be) (?:all|it|everything)|nothing else|will do)\b`,
  '^没有?了|就这些',
);
const GREETING =
  /^(?:hi|hello|hey|good (?:morning|afternoon|evening)|你好|您好)(?: there)?[\s\p{P}]*$/iu;

function everySentence(text: string, test: (sentence: string) => boolean): boolean {
  const sentences = text.split(/(?<=[.!?])\s+|(?<=[。！？\n])|(?=###)(?<!#)(?<!STOP)/);
  return (
    text.length <= LONGEST &&
    sentences.every((one) => !/[\p{L}\p{N}]/u.test(one) || test(one.trim()))
  );
}

/** An agent's message that only thanks, wishes well or offers more help. English and Chinese. */
export function isPleasantry(text: string): boolean {
  return everySentence(text, (sentence) => COURTESY.test(sentence) && !NEWS.test(sentence));
}

/** A user's message that only greets, thanks or takes leave. */
export function asksNothing(text: string): boolean {
  return everySentence(
    text,
    (sentence) =>
      GREETING.test(sentence) ||
      ((COURTESY.test(sentence) || SIGN_OFF.test(sentence)) &&
        !ASKS.test(sentence) &&
        !NEWS.test(sentence)),
  );
}
