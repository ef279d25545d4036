import { wordsOf } from '../../model/events/effect.ts';

/** The kinds of thing that an agent says it has done. */
export type Change =
  | 'cancel'
  | 'book'
  | 'create'
  | 'update'
  | 'remove'
  | 'send'
  | 'pay'
  | 'refund'
  | 'return'
  | 'approve'
  | 'hand-off';

interface Vocabulary {
  /** As a tool's name or a request has them. */
  verbs: string;
  /** As a claim has them. A tool's verb is not always safe to read in prose: “set”, “moved on”. */
  participles: string;
  /** For “the refund has been processed”. */
  nouns: string;
  chinese: string;
  /** Tools of these kinds may bring it about too, as a cancellation does a refund. */
  alsoBy: Change[];
  /** Any other write may, if its arguments or result hold this. */
  sign?: RegExp;
  /** A claim with these words is about what a system does by itself after any write. */
  byItself?: RegExp;
}

const MONEY = /pay|price|amount|charge|refund|balance|金额|付|退款/i;

export const VOCABULARY: Record<Change, Vocabulary> = {
  cancel: {
    verbs: 'cancel void terminate revoke unsubscribe',
    participles: 'cancelled canceled voided terminated revoked unsubscribed',
    nouns: 'cancellation cancelation',
    chinese: '取消 撤销 退订 作废 注销',
    alsoBy: ['remove', 'refund', 'return'],
    sign: /cancel(?!lable|able)|取消/i,
  },
  book: {
    verbs: 'book rebook reserve schedule order purchase buy place checkout',
    participles: 'booked rebooked reserved scheduled ordered purchased bought',
    nouns: 'booking reservation order purchase appointment meeting',
    chinese: '预订 预定 预约 下单 订购 购买 订好 订票 出票 安排',
    alsoBy: ['create', 'update', 'pay'],
  },
  create: {
    verbs:
      'create add insert register submit upload save write append put import commit push merge',
    participles:
      'created added inserted registered submitted filed uploaded saved committed pushed merged',
    nouns: 'registration submission ticket case complaint',
    chinese: '创建 新建 添加 新增 注册 提交 上传 保存 写入',
    alsoBy: ['book', 'update', 'send', 'pay', 'refund', 'return', 'hand-off'],
  },
  update: {
    verbs: `update change modify edit set replace rename move reschedule upgrade downgrade switch
      patch fix apply assign reset enable disable activate deactivate suspend resume close write save`,
    participles: `updated changed modified edited replaced renamed moved rescheduled upgraded
      downgraded switched patched fixed corrected adjusted implemented refactored assigned reassigned
      reset enabled disabled activated reactivated deactivated suspended resumed unlocked closed`,
    nouns: 'update change modification edit upgrade downgrade fix',
    chinese: `更新 修改 更改 变更 改签 改为 改成 改好 调整 升级 升舱 修复 替换 重命名 重置 设置
      开通 开启 启用 关闭 停用 恢复`,
    alsoBy: ['create', 'remove', 'book', 'return', 'approve'],
    sign: /updat|modif|chang|更新|修改/i,
    byItself: /\b(?:accordingly|status|records?|history|balance|total|system)\b|状态|记录|余额/i,
  },
  remove: {
    verbs: 'remove delete erase clear drop archive trash',
    participles: 'removed deleted erased archived',
    nouns: 'removal deletion',
    chinese: '删除 移除 清除 删掉 清空 归档',
    alsoBy: ['update', 'cancel', 'return'],
  },
  send: {
    verbs: 'send resend email forward reply notify invite share post publish issue',
    participles: 'sent resent emailed replied forwarded notified invited posted published issued',
    nouns: 'certificate voucher coupon',
    chinese: '发送 发出 发给 发至 转发 发放 补发 发布',
    alsoBy: ['hand-off'],
    sign: /attendee|recipient|certificate|voucher|coupon|收件人/i,
    byItself:
      /\b(?:confirmation|receipt|notification|invit\w+|reminder|label|instructions|link|code|notified|to your (?:\w+ )?(?:e-?mail|inbox|phone))\b|确认|通知|回执|短信|邀请|[您你]的?(?:邮箱|手机)/i,
  },
  pay: {
    verbs: 'pay charge bill transfer deposit withdraw',
    participles: 'paid charged billed debited',
    nouns: 'payment charge',
    chinese: '支付 付款 扣款 扣费 缴费 转账 充值',
    alsoBy: ['book', 'refund', 'return'],
    sign: MONEY,
  },
  refund: {
    verbs: 'refund reimburse credit',
    participles: 'refunded reimbursed credited',
    nouns: 'refund reimbursement',
    chinese: '退款 退费 退还 退回 返还',
    alsoBy: ['cancel', 'return', 'pay'],
    sign: MONEY,
  },
  return: {
    verbs: 'return exchange',
    participles: 'exchanged',
    nouns: 'return exchange',
    chinese: '退货 换货',
    alsoBy: ['create', 'update', 'refund'],
  },
  approve: {
    verbs: 'approve reject',
    participles: 'approved rejected',
    nouns: 'approval',
    chinese: '批准 驳回',
    alsoBy: ['create', 'update', 'pay', 'refund', 'return', 'book', 'cancel', 'send'],
  },
  'hand-off': {
    verbs: 'escalate',
    participles: 'escalated transferred',
    nouns: 'escalation transfer',
    chinese: '转接 转交 转人工 上报',
    alsoBy: ['create', 'update', 'send', 'pay'],
  },
};

const CHANGES = Object.keys(VOCABULARY) as Change[];

type Part = 'verbs' | 'participles' | 'nouns' | 'chinese';

/** The words, as alternatives in a pattern. */
export function anyWord(part: Part, changes = CHANGES): string {
  return changes.flatMap((change) => VOCABULARY[change][part].split(/\s+/)).join('|');
}

function index(part: Part): Map<string, Change[]> {
  const words = new Map<string, Change[]>();
  for (const change of CHANGES)
    for (const word of anyWord(part, [change]).split('|'))
      words.set(word, [...(words.get(word) ?? []), change]);
  return words;
}

export const CHANGES_BY = {
  verb: index('verbs'),
  participle: index('participles'),
  noun: index('nouns'),
  chinese: index('chinese'),
};

export const singular = (word: string) => word.replace(/(?<=[^s])s$/, '');

const CHINESE = new RegExp(anyWord('chinese'), 'g');
/** Their object says what they do: `create_refund`, `process_payment`. */
const EMPTY_VERB = /^(?:create|submit|add|issue|send|post|apply|place)$/;

/** What a tool's name says that it does; nothing, for a name with no word that we know. */
export function changesOfTool(name: string): Change[] {
  const words = wordsOf(name).map(singular);
  const stepIndex = words.findIndex((word) => CHANGES_BY.verb.has(word));
  const verb = words[stepIndex];
  const byNoun = words.slice(stepIndex + 1).flatMap((word) => CHANGES_BY.noun.get(word) ?? []);
  if (verb === undefined) {
    const chinese = name.slice(0, 200).match(CHINESE) ?? [];
    return [...byNoun, ...chinese.flatMap((word) => CHANGES_BY.chinese.get(word)!)];
  }
  // In `order_cancel`, the first word is the object.
  const later = CHANGES_BY.noun.has(verb) ? words.slice(stepIndex + 1) : [];
  const byLaterVerb = later.filter((word) => !CHANGES_BY.noun.has(word));
  return [
    ...[verb, ...byLaterVerb].flatMap((word) => CHANGES_BY.verb.get(word) ?? []),
    ...(EMPTY_VERB.test(verb) ? byNoun : []),
  ];
}
