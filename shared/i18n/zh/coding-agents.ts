import type { codingAgents as english } from '../en/coding-agents.ts';

export const codingAgents: Record<keyof typeof english, string> = {
  'chats.step.submission': '提交的结果',
  'chats.step.interruption': '本轮被中断',
  'chats.step.agent-message': '智能体之间的消息',

  'coding-agents.no-trajectory': '这条记录没有“trajectory”，因此不是 SWE-agent 的一次运行。',
  'coding-agents.no-event':
    '这条记录没有“action”、“observation”或“kind”，因此不是 OpenHands 的事件。',
  'coding-agents.lone-event':
    '{file} 只含一个 OpenHands 事件。请把它所在的“events”文件夹中的文件合并成一个文件，再导入。',
};
