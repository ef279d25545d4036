import { foldText } from '../../base/identity.ts';

/** An answer comes at the start of a message. The limit also bounds what each pattern can cost. */
const LONGEST_READ = 1500;

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'u');

const FILLER =
  /^(?:(?:oh|ah|um+|hmm+|well|so|and|then|also|now|just|please|pls|kindly)\b ?|那么?|就|请你?|麻烦你?|嗯+(?=.))+/u;

/** A clause is of the first sort that it fits. */
const SORTS = {
  /** Asks for time, or sets a condition that has yet to be met. */
  hold: anyOf(
    String.raw`^(?:but |actually )?(?:wait|hold (?:on|off)|hang on|stop$|not (?:yet|now|so fast)|never ?mind|one (?:sec|second|moment)|only (?:if|after|once|when))\b`,
    String.raw`\b(?:let me|i(?:'ll| will| need to| have to)) (?:think|(?:double.)?check (?:with|first))\b|\bchanged my mind\b|\bon second thoughts?\b`,
    String.raw`\bbefore (?:you|we|i) (?:do|go|proceed|continue|confirm|finali[sz]e)\b|\bbefore (?:that|proceeding|confirming)\b`,
    String.raw`\b(?:don't|do not|can't|cannot|won't|not|never|refuse|no longer)(?: (?:think|sure|i|we|you|should|want|wish|ready|like|going|to|just|yet)){0,5} (?:proceed|go ahead|do (?:it|that|this)|confirm|agree|approve)\b`,
    '^(?:等一?[等下]|稍等|且慢|算了|除非|只有)|先[别不]|暂时?不|再(?:想|考虑)|考虑一?下|想一?想|不同意|不确认|[不别]要?继续',
  ),
  /** Opens a clause that may take back what came before. */
  but: anyOf(
    String.raw`^(?:but|however|except|though|although|actually)\b`,
    '^(?:但|不过|可是|只是)',
  ),
  /** Lets the agent do what it has offered. */
  go: anyOf(
    String.raw`\b(?:go ahead|go for it|go with (?:that|it|this)|carry on|do (?:it|that|so|this)$|make it so|lgtm)\b`,
    String.raw`(?:^|\b(?:let's|just|please|can|may|(?<!how )to|and|i'll|yes|ok|okay) )(?:proceed|continue$|do (?:it|that|so)\b)`,
    String.raw`^(?:i |we )(?:hereby |do )?(?:confirm|agree|approve|accept|consent|authori[sz]e)\b|^(?:confirm|approve|agree|accept)(?:d|ed)?(?: it| that| this)?$|^confirming\b`,
    String.raw`\bi(?:'d| would)? (?:like|want) to confirm (?:the|this|that$|my)|\byou have my (?:approval|permission|consent)\b`,
    String.raw`^(?:(?:that|this|it|everything|all|the \w+)(?: all)?(?:'s| is| are| looks?| sounds?| seems?)|looks|sounds)(?: all)? (?:correct|right|good|great|fine|perfect|ok|okay)\b|^(?:(?:that|this|it) )?works(?: for me)?$`,
    '^我?(?:确认|确定|同意|批准)(?!一?下)|^(?:继续|执行|去做|办理?)(?:吧|操作|办理|执行|处理|$)|就这[么样]|^这[么样][办做吧]|^没错|^没有?问题|(?<![不正])(?:正确|无误)$',
  ),
  yes: anyOf(
    String.raw`^(?:yes|yeah|yea|yep|yup|aye|affirmative|correct$|of course(?! not)|(?:absolutely|definitely|certainly)(?: yes)?$|oui|sí|si$|ja$|y$)(?![\p{L}'])`,
    '^(?:👍|✅|是的|对的|当然(?!不)|[是对要][啊呀]?$)',
  ),
  /** As often only “I have heard you”. */
  okay: anyOf(
    String.raw`^(?:ok(?:ay)?|k|sure(?: thing)?|al+ ?right|fine|great|perfect|good|very well|no problem|why not)(?: then| please| thanks| thank you)?$`,
    String.raw`^(?:ok(?:ay)?|sure) `,
    '^(?:好的?|行|可以的?|嗯+|成)[啊呀吧嘞了]?$|^好的',
  ),
  no: anyOf(
    String.raw`^(?:no|nope|nah|not|never|don't|do not|i(?:'d| would) rather|i (?:don't|do not) (?:want|think)|(?:absolutely|definitely|certainly|of course) not|keep|leave)\b`,
    '^(?:不|别|否|我不[想要]|当然不)',
  ),
  thanks: anyOf(
    String.raw`^(?:thanks?|many thanks|merci|gracias|cheers|i (?:really )?appreciate|i understand|understood|i see|got it|hi|hello)\b`,
    '^(?:谢|多谢|感谢|辛苦|明白|知道了|你好|您好|了$)',
  ),
  /** Answers a question about facts. */
  fact: anyOf(
    String.raw`^(?:my|the|our) [\w' -]{1,40}(?: is| are|'s)\b|^(?:here(?:'s| is| are)|it(?:'s| is| was)|i (?:have|had|did|am|was|paid|bought)|i'm)\b`,
    '^我的.{1,12}[是为]|^我(?:有|是|买)',
  ),
  /** Says what to do, without asking anything. */
  order: anyOf(
    String.raw`^(?:let's |you can |i(?:'ll| will) )?(?:cancel|book|send|pay|refund|return|exchange|update|upgrade|change|delete|remove|add|use|charge|process|submit|apply|run|make|take|transfer|try|create|place)\b`,
    '^(?:帮我|给我)?(?:取消|预订|订|发送|发|支付|退|删|提交|更新|修改|改|办)|吧$',
  ),
};
type Sort = keyof typeof SORTS | 'question' | 'other';
const AGREEING: Sort[] = ['yes', 'okay', 'go'];

const QUESTION = anyOf(
  String.raw`^(?:what|why(?! not$)|how|when|where|which|who)\b|^(?:can|could|would|will|should|is|are|does|did) (?:you|i|we|it|that|this|there|the|my)\b|^do (?:you|i|we)\b`,
  '吗|呢$|多少|怎么|什么|是否|能不能|可不可以|是不是',
);
const OPEN_QUESTION = /^(?:what|why|how|when|where|which|who)\b|多少|怎么|什么/u;
/** After “but”: what was offered is not quite what the user wants. */
const AMENDS = anyOf(
  String.raw`\b(?:change|switch|use|make (?:it|that|the)|instead|rather|only|first|not (?:the|that|this|to|yet)|keep|leave|remove|add|can (?:you|i|we)|could (?:you|i|we))\b`,
  '改|换|先|只|不要|别',
);

interface Clause {
  text: string;
  sort: Sort;
  sentence: number;
}

function clausesOf(message: string): Clause[] {
  const plain = foldText(message.slice(0, LONGEST_READ).replaceAll('\n', '. '))
    .replace(/[‘’]/g, "'")
    .replace(/[*_"“”`#]/g, '');
  return plain.split(/(?<=[.!?] |[。?!])/u).flatMap((whole, sentence) => {
    const texts = whole
      .split(/[,;:、。!?—–…]|\.(?!\w)| - | (?=(?:but|only if)\b)|(?=但|不过)/u)
      .map((text) => text.trim().replace(FILLER, ''))
      .filter((text) => text !== '');
    const opens = texts.findIndex((text) => QUESTION.test(text));
    const asksFrom = opens < 0 && whole.includes('?') ? texts.length - 1 : opens;
    return texts.map((text, index) => {
      const sorts = Object.keys(SORTS) as (keyof typeof SORTS)[];
      const sort = sorts.find((name) => SORTS[name].test(text)) ?? 'other';
      const asks = asksFrom >= 0 && index >= asksFrom && sort !== 'hold' && sort !== 'but';
      return { text, sentence, sort: asks ? 'question' : sort };
    });
  });
}

/** Whether the yes at `index` is taken back: at once by any “but”, later by one that asks for a change. */
function isTakenBack(clauses: Clause[], index: number): boolean {
  const rest = clauses.slice(index + 1);
  const next = rest.find(({ sort }) => !AGREEING.includes(sort));
  const saidAgain = rest.findLastIndex(({ sort }) => sort === 'go');
  return rest.some(({ sort, text }, at) => {
    if (sort !== 'but') return false;
    const reservation = `${text} ${rest[at + 1]?.text ?? ''}`;
    return AMENDS.test(reservation) || (rest[at] === next && saidAgain < at);
  });
}

/**
 * Whether a user's message says yes, in English or Chinese. It does not know to what.
 * `isReply`: the agent has spoken, so “go ahead” can refer to an offer; else it is only a request.
 */
export function assents(message: string, isReply = true): boolean {
  const clauses = clausesOf(message).filter(({ sort }) => sort !== 'thanks');
  if (clauses.some(({ sort }) => sort === 'hold')) return false;
  const go = isReply ? clauses.findIndex(({ sort }) => sort === 'go') : -1;
  // “No, go ahead with the other one” turns the offer down; “No, that is all. Go ahead” does not.
  const turnsDown = clauses[0]?.sort === 'no' && clauses[go]?.sentence === clauses[0].sentence;
  const agrees = clauses.findIndex(({ sort }) => AGREEING.includes(sort));
  if (agrees < 0 || isTakenBack(clauses, agrees)) return false;
  if (go >= 0) return !turnsDown;

  const [first] = clauses;
  if (first?.sort !== 'yes' && first?.sort !== 'okay') return false;
  const next = clauses.find(({ sort }) => sort !== 'yes' && sort !== 'okay');
  if (!next) return true;
  const ordered = isReply && clauses.some(({ sort }) => sort === 'order');
  if (next.sort === 'no') return false;
  if (next.sort === 'fact' || !clauses.some(({ sort }) => sort === 'yes')) return ordered;
  return !(next.sentence === first.sentence && OPEN_QUESTION.test(next.text));
}

/** Whether a user's message opens with a no, and does not go on to agree. */
export function declines(message: string): boolean {
  const [first] = clausesOf(message);
  return first?.sort === 'no' && !assents(message);
}

/** Most of its letters are of a script that `assents` cannot read. */
export function isForeign(message: string): boolean {
  const letters = message.slice(0, LONGEST_READ).match(/\p{L}/gu) ?? [];
  const read = letters.filter((letter) => /[\p{sc=Latin}\p{sc=Han}]/u.test(letter));
  return read.length * 2 < letters.length;
}
