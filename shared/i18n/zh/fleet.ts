import type { fleet as english } from '../en/fleet.ts';

export const fleet: Record<keyof typeof english, string> = {
  'rate.percent': '{share, number, ::percent .0}',
  'rate.tiny': '<0.1%',
  'rate.nearly-all': '>99.9%',
  'rate.interval': '{low, number}–{high, number}%',
  'rate.detail': '{count, number} / {of, number} · {interval}',
  'rate.whole': '{rate}（{count, number} / {of, number}；{interval}）',
  'rate.none': '无法判断',
  'rate.interval-why':
    '依次为计数、分母和 95% 区间。同一任务的各步骤、同一事项的各次运行不视为相互独立。',
  'fleet.filters': '筛选',
  'fleet.since': '开始日期（UTC）',
  'fleet.until': '结束日期（UTC）',
  'fleet.version': '版本',
  'fleet.any-version': '全部版本',
  'fleet.agent': '智能体',
  'fleet.any-agent': '全部智能体',
  'fleet.import': '导入',
  'fleet.any-import': '全部导入',
  'fleet.clear': '清除',
  'fleet.filtered-out': '筛选后没有可显示的内容',
  'fleet.filtered-out-why': '其他任务在此视图中有数据。请放宽或清除筛选条件。',
  'fleet.cli.filtered-out': '筛选后没有可显示的内容。去掉筛选条件后，此视图有数据。',
  'fleet.cli.import': '只统计具有此名称或编号的导入中的任务',
  'fleet.cli.no-import': '没有名称或编号为“{name}”的导入。',
  'fleet.cli.which-import': '有多个导入名为“{name}”，请改用其中一个的编号：{numbers}。',
  'fleet.save-csv': '将“{title}”保存为 CSV',
  'fleet.open-tasks': '打开这些任务：{label}',
  'fleet.none-behind': '这个数字没有对应的任务。',
  'filter.too-wide-to-delete':
    '要按筛选删除，请设置条件或搜索词语。只有空格或标点时不会选中任何任务。',
};
