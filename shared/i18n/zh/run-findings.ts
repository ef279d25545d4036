import type { runFindings as english } from '../en/run-findings.ts';

export const runFindings: Record<keyof typeof english, string> = {
  'rule.unbacked-claim': '声称已完成，却无调用佐证',
  'finding.unbacked-claim':
    '{step}称“{after}”，但{variant, select, failed {{source}失败了} other {没有任何调用做过这件事}}。',
  'remark.unbacked-claim':
    '{variant, select, failed {称已完成，实则调用失败} other {称已完成，却无相应调用}}',
  'remark.unbacked-claim-short': '说法无佐证',
  'concern.unbacked-claim':
    '用户被告知“{after}”，但{variant, select, failed {相应的操作“{source}”其实失败了} other {记录中看不出做过这件事}}。',
  'advice.unbacked-claim': '核实此事是否属实：“{after}”。如果没有办成，请补办或告知用户。',

  'rule.unsourced-value': '取值没有来源',
  'finding.unsourced-value':
    '{step}{variant, select, whole {的参数} other {的参数 {field} }}是“{after}”，而此前的提示词、输入和结果都没有给出这个值。',
  'remark.unsourced-value': '无来源：{after}',
  'remark.unsourced-value-short': '无来源',
  'concern.unsourced-value':
    '“{step}”{variant, select, whole {使用了} other {把“{field}”填成了}}“{after}”。没有人提供过它，也没有查到过它，可能是编造的。',
  'advice.unsourced-value': '核实“{after}”是否正确。',

  'rule.stalled': '同一消息反复发送',
  'finding.stalled':
    '{step}是 {calls, number} 条几乎相同的消息之一，其间没有任何成功的操作：“{after}”。',
  'remark.stalled': '同一消息 {calls, number} 次',
  'remark.stalled-short': '停滞不前',
  'concern.stalled': '几乎相同的话说了 {calls, number} 次，其间什么也没有办成：“{after}”',
  'advice.stalled': '查明卡在了哪里，以及是否本应转由人工处理。',
};
