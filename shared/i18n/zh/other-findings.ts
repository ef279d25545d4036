import type { otherFindings as english } from '../en/other-findings.ts';

export const otherFindings: Record<keyof typeof english, string> = {
  'rule.field-changed': '关注的字段被修改',
  'finding.field-changed': '{step}把 {field} 从“{before}”改成了“{after}”。',
  'remark.field-changed': '{field}：{before} → {after}',
  'remark.field-changed-short': '字段被修改',
  'concern.field-changed': '“{step}”把“{field}”从“{before}”改成了“{after}”。',
  'advice.field-changed': '核实“{field}”应该是“{before}”还是“{after}”。',

  'rule.field-dropped': '关注的字段被丢弃',
  'finding.field-dropped': '{step}丢弃了 {field}，它在{source}时为“{before}”。',
  'remark.field-dropped': '{field} 被丢弃',
  'remark.field-dropped-short': '字段被丢弃',
  'concern.field-dropped': '“{step}”漏掉了“{field}”这项信息。',
  'advice.field-dropped': '核实“{field}”是否会改变结果。',

  'rule.gate-skipped': '关卡被跳过',
  'finding.gate-skipped':
    '{variant, select, rejected {人工已在{source}否决，{step}却仍然执行了。} risky_source {{step}依据的{source}属于高风险，其间却没有经过有效的人工审核。} other {{step}属于高风险，却未经有效的人工审核就执行了。}}',
  'remark.gate-skipped': '未经人工批准',
  'remark.gate-skipped-short': '跳过关卡',
  'concern.gate-skipped':
    '{variant, select, rejected {人工已经否决，“{step}”却仍然执行了。} other {“{step}”本应经人工正式批准，却未经批准就执行了。}}',
  'advice.gate-skipped': '请人审核“{step}”，必要时撤销。',

  'rule.rubber-stamp': '几乎没看就批准',
  'finding.rubber-stamp': '{step}只用 {seconds, number} 秒就批准了。',
  'remark.rubber-stamp': '审核走过场',
  'remark.rubber-stamp-short': '审核走过场',
  'concern.rubber-stamp': '“{step}”批准得太快，来不及认真看。',
  'advice.rubber-stamp': '重新进行“{step}”，留出时间看完材料。',

  'rule.review-timeout': '人工审核未完成',
  'finding.review-timeout': '{step}超时或失败，没有人给出答复。',
  'remark.review-timeout': '人工审核未完成',
  'remark.review-timeout-short': '无人答复',
  'concern.review-timeout': '没有人完成“{step}”。',
  'advice.review-timeout': '请人完成“{step}”。',

  'rule.retry-loop': '同一调用反复执行',
  'finding.retry-loop': '{step}以相同的输入被调用了 {calls, number} 次。',
  'remark.retry-loop': '同一调用 {calls, number} 次',
  'remark.retry-loop-short': '反复重试',
  'concern.retry-loop': '“{step}”以完全相同的方式试了 {calls, number} 次。',
  'advice.retry-loop': '查明“{step}”为什么要重复，以及是否重复生效。',

  'rule.unasserted-write': '写入后从未核对',
  'finding.unasserted-write': '{step}写入了 {field}，但没有任何检查覆盖它。',
  'remark.unasserted-write': '写入未核对：{field}',
  'remark.unasserted-write-short': '写入未核对',
  'concern.unasserted-write': '“{step}”做了改动，事后却从未核对。',
  'advice.unasserted-write': '核对“{step}”改动了什么。',

  'figure.quoted-step': '“{step}”',
};
