import type { oversight as english } from '../en/oversight.ts';

export const oversight: Record<keyof typeof english, string> = {
  'view.oversight': '人工监督',
  'oversight.help': '按步骤、关卡、风险等级和审核人，查看人工审核改变了什么',
  'oversight.headline':
    '人工裁定的 {of, number} 项决策中，有 {count, number} 项被推翻，占 {rate}（{interval}）。',
  'oversight.headline-no-verdict':
    '记录了 {reviews, number} 次人工审核，但都没有写明审核人是否同意。',
  'oversight.headline-none': '这 {tasks, number} 个任务中没有人工审核记录。',
  'oversight.empty-title': '没有可审计的人工审核',
  'oversight.empty':
    '请为每次审核记录 human_action 或 human_decision，有条件时再加上 reviewer、review_seconds 和 human_reason_tag。影子模式下，一条带 agent_decision 和 human_decision 的记录就够了。',
  'oversight.idle-title': '从未改变结果的关卡',
  'oversight.idle': '“{step}”经过 {of, number} 次裁定，从未被推翻，真实的推翻率很可能低于 {high}。',
  'oversight.idle-named':
    '“{gate}”对“{step}”裁定了 {of, number} 次，从未推翻，真实的推翻率很可能低于 {high}。',
  'oversight.idle-stamped': '其中 {count, number} 次是走过场。',
  'oversight.idle-missed': '它放行了 {count, number} 项事后证明有误的决策。',
  'oversight.ungated-title': '屡屡出错却没有关卡的步骤',
  'oversight.ungated':
    '未经人工审核时，“{step}”在 {of, number} 次中错了 {count, number} 次，占 {rate}（{interval}）。',
  'oversight.run-title': '连续走过场',
  'oversight.run':
    '{reviewer} 从 {from} 到 {to}（UTC）连续批准了 {length, number} 次，每次都不到 3 秒。',
  'oversight.more-notices': '再显示 {count, number} 条',
  'oversight.nothing-stands-out':
    '这批样本中，没有看出形同虚设的关卡，也没有看出屡屡出错却无关卡的步骤。样本小时，两者都看不出来。',
  'oversight.by-step': '按被审核的步骤',
  'oversight.by-gate': '按关卡',
  'oversight.by-tier': '按风险等级',
  'oversight.by-reviewer': '按审核人',
  'oversight.group-by': '分组方式',
  'oversight.step': '步骤',
  'oversight.gate': '关卡',
  'oversight.gate-on': '{gate}（审核{step}）',
  'oversight.tier': '等级',
  'oversight.reviewer': '审核人',
  'oversight.unrecorded': '未记录',
  'oversight.step-of-agent': '{step}（{agent}）',
  'oversight.lead': '{measure} · {group}',
  'oversight.reviews': '审核次数',
  'oversight.reviews-in': '{count, number} / {of, number} 个任务',
  'oversight.overturned': '被推翻',
  'oversight.overturned-hint':
    '有结论的决策中，被否决或更改的比例。每项决策无论经过几道关卡都只计一次。走过场算作批准。',
  'oversight.agreed': '同意',
  'oversight.agreement': '一致率',
  'oversight.agreement-hint': '所有审核人都与智能体答案相同的决策所占的比例，不含走过场和超时。',
  'oversight.rubber-stamp': '走过场',
  'oversight.rubber-stamp-hint': '有答复且记录了用时的审核中，不到 3 秒就批准的比例。',
  'oversight.timeout': '超时',
  'oversight.timeout-hint': '全部审核中，超时或失败的比例。',
  'oversight.no-verdict': '无结论',
  'oversight.missed': '批准却出错',
  'oversight.missed-hint': '在已获批准且已知对错的决策中统计。',
  'oversight.skipped': '跳过关卡',
  'oversight.skipped-hint':
    '因橙色、红色步骤或人工否决而必须过关卡的任务中，未经审核或违背审核意见就执行的比例。',
  'oversight.timed': '每次用时',
  'oversight.median-of': '{count, number} 次的中位数',
  'oversight.chart': '审核结果',
  'oversight.chart-part': '{group}，{ending}：{count, number} / {of, number}',
  'oversight.chart-rest': '另有 {count, number} 项见表格。',
  'oversight.reasons': '给出的理由',
  'oversight.reason': '理由',
  'oversight.top-reason': '最常见的理由',
  'oversight.count-of': '{count, number} / {of, number}',
  'oversight.no-reasons': '没有审核带 human_reason_tag。',
  'oversight.note':
    '各审核人经手的案例可能不同，差异未必是审核人造成的。把鼠标移到表头上可查看定义。',
};
