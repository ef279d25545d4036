import { anyWord, CHANGES_BY } from './changes.ts';
import type { Voice, Wording } from './claim.ts';

const VERB = new RegExp(anyWord('chinese'), 'g');
/** One of these marks anything as done. */
export const CHINESE_MARKS = '已|成功|完成|完毕|了';

const CLAUSE_BREAK = /[，,；;：:]/;
const CONDITION = /如果|若|假如|倘若|要是|一旦|是否|除非|只要|只有|如(?![下上您你])|方案.|选项/;
const NOT_ASSERTED = /[未没不无]|请|确保|等到|待|(?<!已)将会|可以|可能|应该|需要|才能|即可|对于/;
const REPORTED =
  /状态$|显示|查询到|查到|看到|(?<!已根?)据|提到|您说|看来|似乎|由于|因为|既然|抱歉|遗憾/;
const HISTORY = /之前|此前|昨天|上周|上个?月|去年|[已经]于|被(?!成功|取消|删除)|由/;
/** After 已 these are the verb, and the word that we know is only their object. */
const OTHER_VERB =
  /收到|了解|知悉|查|核实|核对|确认|看|找|获取|记录|列|整理|超过|过了|过期|符合|满足|达到|支持|选择|阅读|读取|告知|说明|准备|尝试|尽力|计算|包含|包括|有/;
/** The word is a noun here, or the clause is a condition: 已取消的订单, 退款成功后. */
const NOT_A_VERB =
  /^(?:成功|完成|完毕)?(?:的|之?后|时(?!间)|前|以后)|^(?:政策|规则|条件|流程|记录|状态|方式|金额|时间|信息|失败|期限|用户|客户|商品)|^成功率/;
const FIGURATIVE = /^了?.{0,4}(?:搜索|查询|筛选|思路|回答|计划|待办)/;
const EMPTY_VERB = /^(?:提交|创建)$/;

function voiceOf(lead: string, rest: string): Voice | undefined {
  const marked = /(?:已|成功).{0,30}$/.exec(lead)?.[0];
  const isOwn = /(?:为|帮|给|替)[您你]|我们?(?:已|刚|把|将|$)|^(?:好的)?已(?:经)?(?:将|把)/.test(
    lead,
  );
  const isFinished = /^(?:申请|操作|手续)?(?:已经?)?(?:办理|处理|提交)?(?:成功|完成|完毕)/.test(
    rest,
  );
  if (marked ? OTHER_VERB.test(marked) : !isFinished && !(isOwn && /^[好掉]?了/.test(rest)))
    return /^(?:申请)?已经?(?:办理|处理|发起|到账|办好)/.test(rest) ? 'state' : undefined;
  if (isOwn) return 'own';
  return isFinished || /成功|现已/.test(lead) ? 'done' : 'state';
}

/** What one sentence says was done. */
export function* chineseClaims(sentence: string): Generator<Wording> {
  let said = '';
  for (const clause of sentence.split(CLAUSE_BREAK)) {
    const isAsked = /[?？]|[吗么呢][^\w吗么呢]*$/.test(clause);
    const verbs = isAsked ? [] : [...clause.matchAll(VERB)];
    for (const [stepIndex, { 0: verb, index }] of verbs.entries()) {
      const [lead, rest] = [clause.slice(0, index).trim(), clause.slice(index + verb.length)];
      const voice = voiceOf(lead, rest);
      if (
        !voice ||
        CONDITION.test(said + lead) ||
        NOT_ASSERTED.test(lead.replace(/申请|请求/g, ''))
      )
        continue;
      if (NOT_A_VERB.test(rest) || FIGURATIVE.test(rest) || /的话|[之以]?后$/.test(rest)) continue;
      if (voice !== 'own' && (REPORTED.test(said) || REPORTED.test(lead) || HISTORY.test(lead)))
        continue;
      // In 已提交退款申请, the second word says what was done.
      const object = EMPTY_VERB.test(verb) ? verbs[stepIndex + 1]?.[0] : undefined;
      yield { change: CHANGES_BY.chinese.get(object ?? verb)![0]!, voice };
      if (!/[并和及且、]/.test(rest)) break;
    }
    said += clause;
  }
}
