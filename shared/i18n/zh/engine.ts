import type { engine as english } from '../en/engine.ts';

export const engine: Record<keyof typeof english, string> = {
  'error.unexpected': '发生意外错误：{detail}',
  'engine.unknownCommand': '没有名为“{name}”的命令。',
  'engine.badInput': '命令“{name}”无法接受此输入：{detail}',
  'engine.closed': '工作区已关闭。',
  'engine.writerStopped': 'Inquest 负责保存更改的组件意外停止（{detail}），请重试。',
  'engine.taskTooLarge':
    '任务“{id}”的事件超过 {events, number} 个，或记录超过 {megabytes, number} MB，无法分析。它的记录仍然保留。如果它其实是多个任务，请改用另一列作为任务 ID，重新读取日志。',
  'engine.taskTooManyValues':
    '任务“{id}”的记录包含的值超过 {most, number} 个，无法分析。这些记录仍然保留。',
  'engine.noSteps': '此任务的记录都没有描述任何步骤。它们保持原样。',
  'engine.analysisFailed': '无法分析此任务（{detail}）。它的记录保持原样。',
  'workspace.newer':
    '{path} 由更新版本的 Inquest 写入（格式为 {found}，当前版本最高支持 {known}）。请升级 Inquest 后再打开。文件未被改动。',
  'workspace.foreign':
    '{path} 不是 Inquest 工作区。如果是日志，请改用导入；否则请选择其他文件。文件未被改动。',
  'workspace.damaged':
    '工作区 {path} 已损坏（{detail}）。请从备份恢复，或新建工作区后重新导入日志。',
  'workspace.full': '{path} 所在的磁盘空间不足，请清理后重试。',
  'workspace.readOnly':
    'Inquest 无权写入 {path} 或它所在的文件夹。请修改权限，或把工作区复制到你自己的文件夹。',
  'workspace.locked': '{path} 正被其他程序锁定。请等该程序完成或将其关闭后重试。',
  'workspace.unreachable':
    '无法打开工作区 {path}（{detail}）。请确认该路径指向一个文件，且你有权写入它所在的文件夹。',
  'workspace.diskError':
    '读写 {path} 时磁盘报错（{detail}）。请确认磁盘已连接且空间充足，然后重试。',
  'workspace.temporary': '临时工作区',
  'engine.file.missing': '{path} 不存在。',
  'engine.file.forbidden': '你没有读取 {path} 的权限。',
  'engine.file.irregular': '{path} 不是普通文件，请先把内容保存为文件。',
  'engine.file.unreadable': '无法读取 {path}（{detail}）。',
  'engine.file.emptyFolder': '文件夹 {path} 中没有文件。',
  'engine.file.isWorkspace': '{path} 是当前打开的工作区，不是日志。',
  'engine.file.noRecords': '{path} 中没有可读取的记录。',
  'engine.file.plainText':
    '{path} 是纯文本。Inquest 可以读取 JSON、JSON Lines、CSV 和 OTLP protobuf；对话请保存为 JSON 消息列表，每条消息带有 role 和 content。',
  'engine.file.notGranted': 'Inquest 已无法访问该文件，请重新选择。',
  'engine.import.missing': '工作区中没有编号为 {id} 的导入。',
  'engine.import.swept': '这次导入停滞过久，已被另一个 Inquest 实例清理。请重新导入这些文件。',
};
