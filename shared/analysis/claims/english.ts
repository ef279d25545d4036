import { anyWord, type Change, CHANGES_BY, singular } from './changes.ts';
import type { Voice, Wording } from './claim.ts';

/** Their subject or object says what was done. */
const EMPTY_VERBS =
  'processed|completed|complete|made|initiated|placed|applied|confirmed|finalized|finalised|opened|raised|successful|set up';
export const ENGLISH_VERBS = `${anyWord('participles')}|${EMPTY_VERBS}`;
const VERB = new RegExp(String.raw`\b(?:${ENGLISH_VERBS})\b(?!-\w)`, 'g');
const NOUN = new RegExp(String.raw`\b(?:${anyWord('nouns')})(?:e?s)?\b`, 'g');

const ADVERBS = String.raw`(?:(?:\w+ly|now|just|also|already|all|both|since|gone ahead and|went ahead and) ){0,3}`;
const before = (pattern: string) => new RegExp(`(?:${pattern}) ${ADVERBS}$`);
const FIRST_PERSON = before(String.raw`\b(?:i|we)(?:'ve| ${ADVERBS}have)?`);
const PERFECT = before(String.raw`(?:\bhas|\bhave|'s|'ve) ${ADVERBS}been`);
const PAST = before(String.raw`\bwas|\bwere`);
const PRESENT = before(String.raw`\bis|\bare|'s|'re`);
const OPENING = new RegExp(String.raw`^(?:(?:all )?done\W+)?${ADVERBS}$`);
const JOINED = before(String.raw`,|\band(?: have| then)?`);
const AFTER_OWN_DEED = before(String.raw`\bi(?:'ve| have)? \w+ed (?:\w+ ){0,4}and(?: have| then)?`);
/** “We have reserved seats” has no verb but “have”. */
const ADJECTIVE =
  /^.{0,2}\b(?:i|we) have (?:scheduled|reserved|fixed|saved|registered|paid) [a-z]+s\b(?<!this)/;

const CLAUSE_BREAK = /[,;:] |[—–]| - |\b(?:but|so|and(?= (?:i|we|the|your|an?)\b))\b/;
const CONDITION =
  /\b(?:if|unless|whether|in case|assuming|suppose|imagine|provided that|option \w|either|had (?:i|we)|perhaps|maybe|possibl[ey]|probably|likely|wonder|you (?:said|say|think))\b/;
const NOT_ASSERTED =
  /\b(?:once|when|whenever|after|until|before|as soon as|as long as|(?<!with )no|not(?! only)|none|nothing|neither|never|cannot|unable|ensure|make sure|verify|check|please(?! note| be)|would|should|could|may (?:be|have|\w+ that)|might|must|will|whose)\b|n't\b|'ll\b|\b(?:you|to|me|can you) confirm\b/;
/** The clause takes the fact from elsewhere. */
const REPORTED =
  /\b(?:see|shows?|showing|indicates?|says|said|states?|mentioned|appears?|seems?|looks like|according to|understand|sorry|hear|noticed?|found|since|because|given|although|though|as(?! requested| you| per| a\b))\b/;
const RELATIVE = /\b(?:that|which|who) (?:has|have|was|were|is|are)\b[a-z ]*$/;
const HISTORY = /\b(?:ago|yesterday|previously|originally|earlier|last (?:week|month|year|time))\b/;
const DATED = /\b(?:on|in) (?:\d|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\b)/;
const BY_ANOTHER = /^ by (?!me\b|\d|\$|one\b|two\b)/;
const ASKED_ON = /^[^,;—–]*(?:, (?:right|correct|yes|\w+n't \w+))?\?\W{0,240}$/;
/** Figures of speech, and what an agent does to its own search or answer. */
const FIGURATIVE =
  /^ (?:on\b|out\b|information\b|(?:my|a) plan\b|forward|ahead|(?:you )?(?:to depart|to arrive|to leave)|up (?:the|all|your)|to (?:help|assist|provid)|(?:an? |my (?:\w+ )?)(?:mistake|error|note of)|attention|(?:\w+ ){0,2}by (?:price|date|time|name)|sure|that\b|(?:\w+ ){0,2}(?:search|query|approach|filters?|calculations?|answer|response|understanding|mind|estimate|results|options|list of|to-?dos?|todo list|task list)\b)/;

function voiceOf(lead: string, rest: string, earlier: Voice | undefined): Voice | undefined {
  if (FIRST_PERSON.test(lead)) return 'own';
  const isStressed = (frame: string) =>
    /\b(?:successfully|now|just)\b/.test(frame) || /^ (?:successfully|as requested)/.test(rest);
  const perfect = PERFECT.exec(lead)?.[0];
  if (perfect) return isStressed(perfect) && !perfect.includes('already') ? 'done' : 'state';
  const past = PAST.exec(lead)?.[0];
  if (past) return isStressed(past) ? 'done' : undefined;
  const present = PRESENT.exec(lead)?.[0];
  if (present) return isStressed(present) ? 'done' : /^\W*$/.test(rest) ? 'present' : undefined;
  const hasObject = /^ (?:the|your|an?|it|both|all|them)\b|^ [$#]|^ \S+\.[a-z]{1,4}\b/.test(rest);
  if (OPENING.test(lead)) return hasObject || lead.includes('successfully') ? 'own' : undefined;
  if (earlier && JOINED.test(lead)) return earlier !== 'own' || hasObject ? earlier : undefined;
  if (hasObject && AFTER_OWN_DEED.test(lead)) return 'own';
  // “Order cancelled successfully.” “E-mail sent!”
  if (!/^(?:[\w#:-]+ ){1,3}$/.test(lead)) return undefined;
  return /^ successfully\W*$/.test(rest) ? 'done' : /^[.!]?$/.test(rest) ? 'present' : undefined;
}

function changeOf(verb: string, topic: string): Change | undefined {
  const own = CHANGES_BY.participle.get(verb)?.[0];
  if (own && !/^(?:issued|submitted|created|sent)$/.test(verb)) return own;
  const named = (topic.match(NOUN) ?? []).flatMap(
    (noun) => CHANGES_BY.noun.get(singular(noun)) ?? [],
  );
  // In “the order cancellation”, the order is only the thing cancelled.
  const telling = named.find((change) => change !== 'book' && change !== 'create');
  if (verb === 'submitted') return telling ?? own;
  if (own) return telling === 'refund' || telling === 'pay' ? telling : own;
  if (verb === 'opened' || verb === 'raised') return named.find((change) => change === 'create');
  return telling ?? named[0];
}

const LONGEST_LEAD = 240;
const MOST_VERBS = 12;

/** What one sentence says was done. */
export function* englishClaims(sentence: string): Generator<Wording> {
  const text = sentence.toLowerCase().replace(/[’‘]/g, "'");
  let earlier: Voice | undefined;
  for (const { 0: verb, index } of text.matchAll(VERB).take(MOST_VERBS)) {
    const lead = text.slice(Math.max(0, index - LONGEST_LEAD), index);
    const rest = text.slice(index + verb.length, index + LONGEST_LEAD);
    const frame = lead.slice(-60);
    const voice =
      verb === 'successful' && (PAST.test(frame) || PRESENT.test(frame))
        ? 'done'
        : voiceOf(frame, rest, earlier);
    if (!voice || ADJECTIVE.test(frame.slice(-8) + verb + rest)) continue;

    const clause = lead.split(CLAUSE_BREAK).at(-1)!;
    if (CONDITION.test(lead) || NOT_ASSERTED.test(clause) || ASKED_ON.test(rest)) continue;
    if (/^ (?:no|nothing|none|neither)\b|^[^,;]*\b(?:only if|only when|unless)\b/.test(rest))
      continue;
    const isReported = REPORTED.test(lead) || RELATIVE.test(frame) || BY_ANOTHER.test(rest);
    if (voice !== 'own' && (isReported || HISTORY.test(text))) continue;
    // “We charged you on 2 May” is the firm's record, and not this run's doing.
    if (/\bwe (?:\w+ly )?$/.test(frame) && (DATED.test(rest) || HISTORY.test(text))) continue;
    earlier = voice;
    // Asked to check, an agent “has confirmed” a booking by reading it.
    if (voice === 'own' && (verb === 'confirmed' || FIGURATIVE.test(rest))) continue;
    const change =
      voice === 'own'
        ? changeOf(verb, rest.split(' ', 7).join(' '))
        : (changeOf(verb, clause) ?? changeOf(verb, lead));
    if (change) yield { change, voice };
  }
}
