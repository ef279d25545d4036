import type { redaction as english } from '../en/redaction.ts';

export const redaction: Record<keyof typeof english, string> = {
  'redaction.title': '脱敏',
  'redaction.kind.email': '电子邮箱',
  'redaction.kind.phone': '电话号码',
  'redaction.kind.card': '银行卡号',
  'redaction.kind.national-id': '身份证件号',
  'redaction.kind.field': '指定的字段',
  'redaction.kind.payload': '内容数据',
  'redaction.payloads': '全部内容数据：只保留步骤及其名称和数值',
  'redaction.field': '要移除的字段',
  'redaction.field-hint': '字段名，如 name',
  'redaction.add': '添加',
  'redaction.keep': '保留“{field}”',
  'redaction.preview': '将移除的内容',
  'redaction.none': '不移除任何内容，文件将包含日志中的全部信息。',
  'redaction.nothing-caught': '此任务中没有匹配的内容。',
  'redaction.unmatched': '此任务的数据中没有名为“{field}”的字段。',
  'redaction.unmatched-similar': '此任务的数据中没有名为“{field}”的字段。相近的字段：{similar}。',
  'redaction.unmatched-pattern': '此任务中未找到{kind}。',
  'redaction.counts': '{values, number} 个值，共 {places, number} 处',
  'redaction.nothing-removed': '没有匹配的内容，因此未作任何脱敏，文件内容与日志相同。',
  'redaction.removed': '已移除{kind}：{counts}。',
  'redaction.limits':
    '自由文本中的姓名和地址，只有同时出现在指定字段中才会被移除。发送前请先通读文件。',
  'redaction.help':
    '移除 email、phone、card、national-id、patterns（前四项）或 payloads；多项用英文逗号分隔',
  'redaction.help-field': '移除此字段，以及各处引用的字段值（可重复）',
  'redaction.usage': '请从 {choices} 中选择。',
};
