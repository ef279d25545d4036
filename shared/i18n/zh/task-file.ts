import type { taskFile as english } from '../en/task-file.ts';

export const taskFile: Record<keyof typeof english, string> = {
  'report.format.task': 'Inquest 任务文件',
  'report.about.task': '完整的任务及你的备注和结论，供同事导入。',
  'task-file.newer': '“{file}”由较新版本的 Inquest 写成。请更新 Inquest 后再打开。',
  'task-file.damaged': '任务文件“{file}”第 {line} 行的“{place}”已损坏：{detail}',
  'task-file.second-task':
    '一个任务文件只包含一个任务，但“{file}”从第 {line} 行起是另一个任务。请分成各自的文件再导入。',
  'task-file.incomplete':
    '此任务发出时有 {expected, number} 个事件，现读到 {count, number} 个。文件可能被截断或改动过。',
  'task-file.redacted': '发送方已对此任务脱敏。脱敏之处以 [email 1] 这样的占位符标出。',
  'task-file.apart': '你已有标识为“{id}”但事件不同的任务，因此此任务单独存放在“{namespace}”中。',
  'task-file.kept':
    '{what, select, ruling {发送方对 {count, number} 项发现的裁定与你不同。以你的裁定为准。} cause {发送方给出了不同的根因。以你的为准。} outcome {发送方给出了不同的结果。以你的为准。} other {发送方试过另一个关卡。以你的为准。}}',
  'task-file.setting-differs':
    '发送方判定此任务时，“{setting}”为 {theirs}。你的设置为 {ours}，此处采用你的设置。',
  'task-file.list-differs': '发送方的“{setting}”设置与你的不同。此处采用你的设置。',
  'task-file.glossary-differs': '发送方的术语表对 {count, number} 个术语有不同的说法。以你的为准。',
  'task-file.findings-differ':
    '此处的发现与发送方的不同：少了 {missing, number} 项，多了 {added, number} 项。',
  'task-file.only-redactable': '只有 --format task 可以脱敏。未写出任何内容。',
};
