import type { proposals as english } from '../en/proposals.ts';

export const proposals: Record<keyof typeof english, string> = {
  'mcp.cli.help': '作为基于 stdio 的 MCP 服务器，让你自己的模型读取任务',
  'mcp.cli.help.allow-notes': '允许模型添加备注、提议根因，由你决定是否采纳',
  'mcp.cli.stdin': 'MCP 客户端通过 stdin 通信，因此无法从 stdin 读取日志。请指定文件。',
  'mcp.cli.nowhere-to-keep':
    '只读取文件时不会保存任何内容，备注将会丢失。请先导入，或用 --db 指定工作区。',

  'excerpt.no-task': '没有这个 ID 的任务。find_tasks 可以列出任务，也可以按 ID 的一部分查找。',
  'excerpt.which-namespace': '多个任务使用这个 ID。请同时给出命名空间，例如：{namespaces}',
  'excerpt.too-large': '该任务超出大小上限，未做分析。find_tasks 会说明超出了哪一项。',
  'excerpt.no-steps': '该任务有记录，但没有步骤。',
  'excerpt.no-step': '该任务没有第 {number} 步，最后一步是第 {last} 步。',
  'excerpt.no-range': '“to”为 {to}，小于“from”的 {from}。',
  'excerpt.no-part': '日志没有记录第 {number} 步的“{part}”。该步骤有：{parts}',
  'excerpt.offset-needs-part': '“offset”是某一部分内的位置，请同时给出“part”。',
  'excerpt.offset-needs-table': '“offset”是某张表内的位置，请同时给出“table”。',
  'excerpt.hotspots-withheld':
    '这些数据无法按此服务器的要求脱敏，因此不予提供。请使用 find_tasks。',
  'excerpt.no-hotspot': '没有这个名称的行。请调用 hotspots，并原样传入某一行的“hotspot”。',
  'excerpt.nothing-alike':
    '没有同一测试项的其他运行，也没有可能结果正确的相似运行。请用 other_task_id 指定。',

  'proposal.refused': '未保存任何内容。{reasons}',
  'proposal.two-reasons': '{one}{next}',
  'proposal.quote-absent': '第 {number} 步中没有“{quote}”。请原样复制一段连续的文字。',
  'proposal.quote-elsewhere': '第 {number} 步中没有“{quote}”，它在第 {found} 步。',
  'proposal.cause-uncited': '未保存任何内容。请引用你认定为根因的那一步。',
  'proposal.too-many': '未保存任何内容。此任务已有 {count, number} 条提议等待处理。',

  'proposal.title': '模型的提议',
  'proposal.root-cause': '模型提议将此步骤作为根因',
  'proposal.note': '模型的备注',
  'proposal.root-cause-at': '模型提议的根因：{step}',
  'proposal.note-at': '模型的备注：{step}',
  'proposal.checked': '引文确实出自日志，推理未经核实。',
  'proposal.accept': '采纳',
  'proposal.replace': '采纳并替换你的标记',
  'proposal.keep': '保留',
  'proposal.discard': '舍弃',
  'proposal.accepted-quotation': '第 {number} 步：“{quote}”',
  'proposal.accepted-from':
    '{named, select, true {由模型通过 {client} 撰写。} other {由模型撰写。}}',
  'proposal.waiting': '{count, number} 条来自模型的提议',
  'proposal.waiting-short': '{count, number} 条提议',
  'proposal.in-task':
    '{cause, select, true {根因{notes, plural, =0 {} other {，# 条备注}}} other {{notes, number} 条备注}}',
  'proposal.more-tasks': '另有 {count, number} 个任务',
  'edit.proposal-accepted': '已采纳提议。',
  'edit.proposal-discarded': '已舍弃提议。',
};
