import type { frameworks as english } from '../en/frameworks.ts';

export const frameworks: Record<keyof typeof english, string> = {
  'frameworks.no-samples':
    '{file} 是 Inspect 日志，但其中没有样本。评测运行时未记录样本，或在第一个样本之前就已停止。',
  'frameworks.not-sample': '这条记录缺少“id”或“messages”，因此不是 Inspect 样本。',
  'frameworks.no-steps': '这条 ATIF 轨迹没有“steps”。',
  'frameworks.no-events': '这个 ADK 会话没有“events”。会话列表不含事件，请按 ID 逐个导出会话。',
  'frameworks.not-adk-event': '这条记录没有“author”，也没有内容，因此不是 ADK 事件。',
  'frameworks.no-thread': '这个 AutoGen 状态中没有消息。',
  'frameworks.not-autogen-message': '这条记录没有“type”，也没有“content”，因此不是 AutoGen 消息。',
  'frameworks.not-bedrock-event': '这条记录是空的，因此不是 Bedrock 智能体的事件。',
  'frameworks.no-request':
    '缺少用户请求。Bedrock 的追踪只在模型的提示词中包含请求，但未能在其中找到。',
  'frameworks.not-dify-event': '这条记录没有“event”，因此不是 Dify 运行的事件。',
  'frameworks.no-run-data':
    '这次 n8n 执行不含节点的运行数据。请通过 n8n 的公开 API 加上“includeData=true”重新获取。',
};
