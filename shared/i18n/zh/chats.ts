import type { chats as english } from '../en/chats.ts';

export const chats: Record<keyof typeof english, string> = {
  'chats.step.user': '用户消息',
  'chats.step.user-call': '用户自己的工具调用',
  'chats.step.system': '系统提示词',
  'chats.step.thinking': '助手思考',
  'chats.step.note': '助手说明',
  'chats.step.reply': '助手回复',
  'chats.step.calls': '工具调用',
  'chats.step.approved': '调用获批',
  'chats.step.refused': '调用被拒',
  'chats.step.tool': '未命名工具',
  'chats.step.failure': '失败的请求',
  'chats.step.outcome': '最终结果',
  'chats.step.context': '补充的上下文',
  'chats.step.summary': '前文摘要',
  'chats.step.brief': '子智能体的指令',
  'chats.step.report': '子智能体的汇报',
  'chats.sub-agent': '子智能体',
  'chats.no-messages': '这条记录中没有对话消息。',
  'chats.unread':
    '{count, plural, =1 {第 {line} 行的消息列表中有一项无法读作消息，已略去。} other {消息列表中有 # 项无法读作消息，已略去，第一项在第 {line} 行的记录中。}}',
  'chats.no-message': '这条记录的“message”缺少角色或内容。',
  'chats.no-type': '这条记录没有“type”，不是编程智能体的日志条目。',
  'chats.cycle':
    '{count, plural, =1 {第 {line} 行的条目是它自己的祖先，已断开一条连线。} other {有 # 个条目是它们自己的祖先，已各断开一条连线，第一个在第 {line} 行。}}',
};
