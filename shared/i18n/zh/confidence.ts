import type { confidence as english } from '../en/confidence.ts';

export const confidence: Record<keyof typeof english, string> = {
  'confidence.marks':
    '文件中的置信度都是不超过 10 的纯数字，可能是 5 分制或 10 分制的评分，因此大于 1 的值未被采用。',
  'confidence.off-scale':
    '{count, plural, =1 {“{where}”中的置信度 {value} 不在 0 到 1 之间，未被采用。} other {有 # 个置信度不在 0 到 1 之间，未被采用，第一个是“{where}”中的 {value}。}}',
  'confidence.unreadable':
    '{count, plural, =1 {“{where}”的值“{value}”不是置信度，未被采用。} other {有 # 个值不是置信度，未被采用，第一个是“{where}”中的“{value}”。}}请写成数字（如 0.72）或百分数（如“72%”）。',
  'confidence.add-title': '添加置信度和证据',
  'confidence.add-keys': '为每个事件加上这些键。',
  'confidence.add-attributes': '在每个步骤的 span 上设置这些属性。',
  'confidence.add-metadata': '在每个被追踪的步骤中加入这些元数据。',
  'confidence.add-span': '用自定义 span 记录每个步骤的结果。',
  'confidence.add-prompt': '把这几行加到智能体的指令中。',
  'confidence.copy': '复制',
  'confidence.copied': '已复制',
  'confidence.copy-failed': '复制失败，请选中这几行后手动复制。',
};
