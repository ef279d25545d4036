import type { pipelineMap as english } from '../en/pipeline-map.ts';

export const pipelineMap: Record<keyof typeof english, string> = {
  'map.start': '开始',
  'map.end': '结束',
  'map.times': '{traffic, number} 次',
  'map.runs': '{runs, number} 次运行',
  'map.not-judged': '不评估',
  'map.part': '{name}，{traffic, number} 次。',
  'map.part-measured': '{name}，{traffic, number} 次。{measure}：{rate}。',

  'map.measure': '着色依据',
  'map.measure.flagged': '信心洗钱',
  'map.measure.failed': '出错',
  'map.measure.wrong': '结果不佳',
  'map.measure.findings': '其他发现',
  'map.figure.flagged': '被标记',
  'map.figure.failed': '出错',
  'map.figure.wrong': '结果不佳的运行',
  'map.figure.findings': '其他发现',

  'map.level.high': '▲ 明显高于总体的 {usual}',
  'map.level.some':
    '{measure, select, flagged {有信心洗钱} failed {有出错} wrong {高于 {usual}，可能是偶然} other {有发现}}',
  'map.level.none': '{measure, select, wrong {不高于 {usual}} other {未发现}}',
  'map.level.unknown': '无法判断',
  'map.wider': '越粗越频繁',

  'map.detail': '显示多少',
  'map.fewer': '少显示一些',
  'map.more': '多显示一些',
  'map.shown':
    '{handOffs, number} / {allHandOffs, number} 处交接 · 占流量的 {share} · {nodes, number} / {allNodes, number} 个步骤',
  'map.shown-steps': '{nodes, number} / {allNodes, number} 个步骤 · 占流量的 {share}',
  'map.keys': '用方向键在步骤和交接之间移动，按 Enter 打开相应的运行。',

  'map.about.flagged': '每张卡片给出该步骤的执行次数，以及可评估时的信心洗钱率。',
  'map.about.failed': '每张卡片给出该步骤的执行次数和出错率。',
  'map.about.wrong':
    '每张卡片给出经过该步骤且结果已知的运行数，以及其中结果不佳的比例；这不说明因果。',
  'map.about.findings': '每张卡片给出该步骤的执行次数，以及出现信心洗钱以外的发现的比例。',
  'map.about.nothing': '每张卡片给出该步骤的执行次数。',
  'map.no-hand-offs': '步骤之间没有交接。',
  'map.looks-through': '图中略去了消息和草稿，箭头指向下一次调用。',
  'map.message-apart': '其中值得注意的单独画出，不带箭头。',
};
