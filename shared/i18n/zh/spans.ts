import type { spans as english } from '../en/spans.ts';

export const spans: Record<keyof typeof english, string> = {
  'spans.no-id': '此 span 缺少有效的 trace ID 或 span ID。',
  'spans.not-a-span': '这条记录中没有 span。',
  'spans.not-a-request': '这条记录不是 OTLP 追踪请求：缺少“resourceSpans”。',
  'spans.annotation-apart': '这是一条与 span 分开的 Phoenix 标注。请在下载 span 时一并包含标注。',
  'spans.undecodable':
    '请求体不是 {encoding, select, json {JSON} other {protobuf}} 格式的 OTLP {signal, select, logs {日志} other {追踪}}请求。追踪数据请发往 /v1/traces，日志请发往 /v1/logs。',
  'spans.damaged-message': '这条消息已损坏，或不是 OTLP 追踪请求，其中的 span 未被读取。',
  'spans.lost-place':
    '这条消息超过 {megabytes, number} MB，或其长度信息已损坏，文件的其余部分未被读取。',
  'spans.unpacks-too-large': '这条消息解压后超过 {megabytes, number} MB，其中的 span 未被读取。',
  'spans.cut-off': '文件在这条消息中途结束，其中的 span 未被读取。',
  'spans.other-signal':
    '这是 OpenTelemetry 数据，但只有指标或普通日志，既没有 span，也没有模型的消息。请改为导出追踪数据。',
  'spans.log-without-span':
    '这条日志记录含有消息或评估，但未指明所属的 span。请在发送它的程序中开启追踪。',
  'spans.messages-without-span':
    '有 {count, number} 个步骤仅来自日志记录，位置可能不准。请一并导入或发送此追踪的 span，两者会自动合并。',
  'spans.evaluations-without-span':
    '有 {count, number} 条评估所属的 span 尚未到达。请一并导入或发送此追踪的 span，两者会自动合并。',
  'spans.messages-cut':
    '有 {count, number} 个 span 的消息在记录时被截断（第一个是 {first}），因此只显示开头部分。请调高追踪库对属性长度的限制。',
  'spans.printed-in-part':
    '控制台省略了 {count, number} 条记录的部分内容（第一条在第 {line} 行），例如工具调用。OTLP 导出器会保留全部内容。',
  'spans.console-followed':
    '{file} 是 JavaScript 控制台导出器的输出，无法跟踪。请导入它，或把 span 发送到接收器。',
  'spans.attributes-only':
    '这里只有 span 的属性，没有 ID 和时间。请导出完整的 span，例如使用 OTLP 格式。',
};
