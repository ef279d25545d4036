import type { files as english } from '../en/files.ts';

export const files: Record<keyof typeof english, string> = {
  'files.gzip-cut-off': '压缩文件不完整，后面的记录已缺失。',
  'files.gzip-damaged': '“{file}”是 gzip 压缩文件，但已损坏，无法解压。',
  'files.unpacks-too-large':
    '“{file}”解压后超过原大小的 {times, number} 倍，不像是日志。如果你信任该文件，请先自行解压。',
  'files.quote-unclosed': '此行有引号没有闭合，从这里到文件末尾都无法读取。',
  'files.row-unreadable': '此行的引号不成对。',
  'files.row-too-large': '“{file}”第 {line} 行超过 {megabytes, number} MB 仍未结束，可能缺少引号。',
  'files.row-long':
    '此行有 {cells, number} 个单元格，表头却有 {columns, number} 列。文本或含逗号的数字可能需要加引号。',
  'files.row-short': '此行应有 {columns, number} 个单元格，到第 {cells, number} 个就中断了。',
  'files.rows-short':
    '{count, plural, =1 {第 {line} 行的单元格少于表头。} other {有 # 行的单元格少于表头，最早在第 {line} 行。}}末尾几列已按空值处理。',
  'files.id-rounded':
    '“{key}”为 {value}：这个 ID 已被电子表格舍入。请把该列设为文本格式后重新导出。',
  'files.unmapped': '有些列像是换了名称的事件键，未按事件键读取。',
  'files.no-scores': '评分和对数概率适用于追踪数据和对话记录，而此文件是普通事件。',
  'files.mapping-applied': '已按为同类文件保存的选项读取。',
  'files.task-id-reused':
    '任务 ID“{task}”也出现在“{other}”中，看起来属于另一个任务，两者已被合并。',
  'files.version-kept-apart':
    '此文件是“{other}”中的任务在版本 {version} 下的再次运行，其任务已单独保存在命名空间“{namespace}”中。',
  'files.format':
    '{format, select, inquest {普通事件} inquest_task {Inquest 任务文件} otlp {OpenTelemetry（OTLP）} otel_sdk {OpenTelemetry SDK span} jaeger {Jaeger} phoenix {Phoenix} langfuse {Langfuse} langsmith {LangSmith} mlflow {MLflow} openai_agents {OpenAI Agents} chat {对话记录} coding_agent {Claude Code} codex {Codex} gemini_cli {Gemini CLI} gemini_stream {Gemini CLI 流式输出} swe_agent {SWE-agent} mini_swe_agent {mini-swe-agent} openhands {OpenHands} inspect {Inspect} atif {ATIF} google_adk {Google ADK} autogen {AutoGen} bedrock_agents {Bedrock Agents} dify {Dify} n8n {n8n} zipkin {Zipkin} flat_spans {Span 转储} other {{id}}}',
  'files.format-heading': '格式',
};
