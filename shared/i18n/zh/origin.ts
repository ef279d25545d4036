import type { origin as english } from '../en/origin.ts';

export const origin: Record<keyof typeof english, string> = {
  'action.trace-value': '追溯某个值的来源',
  'origin.title': '这个值从哪里来？',
  'origin.placeholder': '点击、选中或输入一个值',
  'origin.trace': '追溯',
  'origin.trace-selection': '追溯“{value}”',
  'origin.close': '停止追溯',
  'origin.later': '回放还没到这一步的结果。',
  'origin.searching': '正在搜索上游步骤…',
  'origin.found': '“{value}”最早出现在 {first}，位于 {step} 的上游。',
  'origin.here':
    '“{value}”最早就出现在这一步：{step}。{upstream, plural, =0 {它没有上游步骤。} other {上游的 # 个步骤中没有这个值。}}',
  'origin.here-perhaps':
    '就日志所见，“{value}”最早就出现在这一步：{step}。上游步骤中都没有这个值。',
  'origin.here-why': '它可能是推算、改写或编造出来的。',
  'origin.nowhere': '日志中，{step} 及其上游步骤都没有出现“{value}”。',
  'origin.unrecorded': '有 {count, number} 个上游步骤的内容未记录，因此无法确定。',
  'origin.unrecorded-earlier': '有 {count, number} 个更早步骤的内容未记录，它可能出现得更早。',
  'origin.in':
    '{part, select, input {在输入中} output {在输出中} evidence {在证据中} fields {在字段中} other {在其他信息中}}',
  'origin.path': '此后的传递路径',
  'origin.holds': '含有此值',
  'origin.between': '{count, number} 个不含此值的步骤',
  'origin.by-chance': '这么短的数字可能只是碰巧相同，请检查后面含有它的步骤。',
  'origin.lit': '“{value}”从“{first}”到“{step}”的路径',
  'origin.supplied': '最先含有它的输入或结果是 {source}。',
  'origin.lit-here': '日志中“{value}”最早出现在“{step}”',
};
