import type { toolHotspots as english } from '../en/tool-hotspots.ts';

export const toolHotspots: Record<keyof typeof english, string> = {
  'tools.headline.tool':
    '调用“{name}”{unknown, plural, =0 {} other {且结果已知}}的 {of, number} 次运行中有 {failed, number} 次失败，其余 {ofOthers, number} 次中有 {others, number} 次失败。',
  'tools.headline.error':
    '最常见的错误是“{pattern}”，在 {tasks, number} 次运行中出现 {count, number} 次。',
  'tools.headline.finding': '最常见的发现是“{tool}”处的“{what}”，涉及 {tasks, number} 次运行。',
  'tools.headline.difference': '最常见的差异在“{tool}”：{what}，涉及 {tasks, number} 次运行。',
  'tools.headline.no-errors': '{tools, number} 个工具共调用 {calls, number} 次，没有记录到错误。',
  'tools.no-confidence': '未记录置信度，无法评估信心洗钱。',
  'tools.no-text': '（没有错误信息）',
  'tools.no-text-timeout': '（超时，没有错误信息）',

  'tools.title.laundering': '信心洗钱',
  'tools.title.tools': '工具',
  'tools.title.errors': '错误',
  'tools.title.findings': '其他发现',
  'tools.title.differences': '差异',
  'tools.row.tools': '工具',
  'tools.row.errors': '错误',
  'tools.row.findings': '发现',
  'tools.row.differences': '差异',
  'tools.note.tools':
    '▲ 表示调用它的运行明显比其余运行更常失败。这不说明原因在该工具：可能是较难的任务才用到它。',
  'tools.note.tools-alike':
    '没有哪个工具的运行明显更常失败；即使有差距，也不说明因果。按出错率排序。',
  'tools.note.tools-no-outcomes': '先按数据能支持的最低出错率排序，再按调用次数排序。',
  'tools.note.errors': '按错误信息归类。“…”代表数字、编号等具体的值。',
  'tools.note.findings': '按运行数排序。发现只表示值得一查，并不证明确有错误。',
  'tools.note.differences': '差异是出问题的地方，不一定是起因。结果正确的运行另行计数。',

  'tools.calls': '调用',
  'tools.times': '次数',
  'tools.count': '{count, number}',
  'tools.figure.runs': '运行',
  'tools.figure.errors': '调用出错率',
  'tools.figure.failed': '相关运行失败率',
  'tools.figure.failed-others': '其余运行失败率',
  'tools.figure.ended-well': '结果正确',
  'tools.failed-hint': '只统计结果已知的运行。',
  'tools.runs-hint': '失败或结果未知的运行。',
  'tools.fails-more': '明显高于其余运行',
  'tools.minor': '不参与排名',
  'tools.more-tools': '{names}，另有 {count, number} 个',
  'tools.bracketed': '（{detail}）',
  'tools.name-with-detail': '{name}（{detail}）',
  'tools.with-detail': '{what}：{detail}',
  'tools.difference.expected.changed': '{argument, select, _ {参数} other {{argument} }}与预期不符',
  'tools.difference.expected.extra': '预期之外的调用',
  'tools.difference.expected.missing': '应调用而未调用',
  'tools.difference.passing.changed':
    '{argument, select, _ {参数} other {{argument} }}与成功的运行不同',
  'tools.difference.passing.extra': '比成功的运行多出的调用',
  'tools.difference.passing.missing': '调用次数少于成功的运行',

  'tools.comparison': '{title}：有变化吗？',
  'tools.on-neither-side': '两边都没有出现。',
  'tools.measure': '对比内容',
  'tools.compared.tools': '各比率是该工具出错的调用所占的比例。',
  'tools.compared.errors': '各比率是出现该错误的运行所占的比例。',
  'tools.compared.findings': '各比率是有该发现的运行所占的比例。',
  'tools.compared.differences': '各比率是在有参照的运行中，有该差异且未成功的运行所占的比例。',

  'tools.cli.table': '以 CSV 输出这张表（--csv 默认输出 laundering）',
  'tools.cli.more': '另有 {count, number} 行，可用 --table {table} 查看。',
};
