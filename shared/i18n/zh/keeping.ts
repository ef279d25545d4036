import type { keeping as english } from '../en/keeping.ts';

const CONTENTS =
  '{events, number} 个事件、{notes, number} 条备注和 {conclusions, number} 项其他结论';

export const keeping: Record<keyof typeof english, string> = {
  'workspace.altered':
    '{path} 含有并非由 Inquest 创建的触发器或视图“{name}”，Inquest 不会运行它。请索取未经改动的副本，或用 SQLite 工具将其删除。文件未被改动。',
  'workspace.lacks': '表“{table}”缺失或已被改动',
  'workspace.upgradeFailed':
    '无法将 {path} 升级到格式 {format}（{detail}）。数据没有丢失：{backup} 保存着升级前的工作区，可用写入它的 Inquest 版本打开。',
  'backup.menu': '保存副本…',
  'backup.title': '保存工作区副本',
  'backup.name': '{name} 副本',
  'backup.done': '已将工作区副本保存为 {path}。',
  'backup.failed': '无法将副本保存为 {path}（{detail}）。未做任何改动。',
  'backup.damaged':
    '未保存副本：工作区 {workspace} 似乎已损坏，其副本未通过检查（{detail}）。{path} 处原有的文件保持不变。',
  'backup.not-a-file': '它不是普通文件',
  'backup.same-file': '{path} 就是工作区本身，请为副本另取名称。',
  'backup.in-use': '{path} 正被某个程序打开，或上次未正常关闭。请为副本另取名称。',
  'backup.exists': '{path} 已存在。请另取名称，或加上 --force 将其替换。',
  'backup.help': '保存工作区副本，工作区使用中也可以',
  'backup.help.out': '要写入的文件',
  'backup.help.force': '文件已存在时将其替换',
  'deletion.open-task': '删除当前任务…',
  'deletion.matching': '删除符合筛选条件的任务…',
  'deletion.counting': '正在统计将删除的内容…',
  'deletion.confirm-one': '永久删除“{id}”？',
  'deletion.confirm': '{count, plural, =0 {没有可删除的任务} other {永久删除 # 个任务？}}',
  'deletion.what': `这将从工作区及其搜索索引中抹除 ${CONTENTS}。不再含有任务的导入也会一并删除。此操作无法撤销。`,
  'deletion.out-of-reach':
    '原始日志以及所有副本、备份、报告和导出文件不受影响。重新导入日志会恢复其中的任务，但不会恢复备注。',
  'deletion.go': '永久删除',
  'deletion.working': '正在删除…',
  'deletion.done': '已删除 {count, number} 个任务。',
  'deletion.not-wiped':
    '已删除的文本可能仍留在工作区文件中。Inquest 会在下次打开该工作区时再次尝试抹除。{cause}',
  'deletion.being-read': '另一个程序正在使用该文件。',
  'deletion.partly': '{total, number} 个任务中已删除 {done, number} 个，其余未删除。{cause}',
  'deletion.blanked': '这条记录已随所属任务一并抹除。',
  'deletion.help': '永久删除一个任务及其备注',
  'deletion.help.task': '任务的 ID',
  'deletion.help.namespace': '任务所在的命名空间（多个命名空间含有该 ID 时）',
  'deletion.help.yes': '在终端中不再先行询问',
  'deletion.cli.what': `这将从工作区中抹除“{id}”及其 ${CONTENTS}。此操作无法撤销。`,
  'deletion.cli.ask': '确定删除？[y/N]',
  'deletion.cli.done': `已删除“{id}”及其 ${CONTENTS}。`,
};
