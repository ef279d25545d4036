import type { guard as english } from '../en/guard.ts';

export const guard: Record<keyof typeof english, string> = {
  'guard.unknown-format':
    'Inquest 不认识这个文件的格式。若按普通事件读取，大多数记录都会成为空步骤，第一条在第 {line} 行。它们的内容在 {keys} 之下。',
  'guard.unread':
    '这个文件的大部分内容在 Inquest 不读取的键之下，例如 {keys}（第一处在第 {line} 行）。这些内容随各步骤保留，但对话记录和规则看不到它们。',
  'guard.mostly-skipped':
    '这个文件按 {format} 格式读取，但大部分文本不在任何步骤中，例如 {keys}（第一处在第 {line} 行）。对话记录和规则看不到这些文本。',
  'guard.around-list':
    '只读取了这个文件中的一个列表。列表之外的内容占文件的 {share, number, ::percent}，已忽略。',
  'guard.unread-tool': '它看起来是 {tool} 的文件，Inquest 还不能读取这种格式。',
  'guard.mixed': '其中一些记录的格式是 {format}。请把它们另存为单独的文件。',
  'guard.nested': '“{key}”之下的内容，格式是 {format}。请把它另存为单独的文件。',
  'guard.no-content':
    '没有任何步骤带有输入或输出。日志可能没有记录，也可能用了 Inquest 不认识的名称。',

  'guard.misread': '较早版本的 Inquest 误读了“{file}”，它的格式是 {format}。',
  'guard.misread-unknown': '较早版本的 Inquest 把“{file}”当成了普通事件，大部分内容没有读取。',
  'guard.reads-more': '较早版本的 Inquest 略去了“{file}”的部分内容，当前版本也许能够读取。',
};
