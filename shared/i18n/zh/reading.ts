import type { reading as english } from '../en/reading.ts';

export const reading: Record<keyof typeof english, string> = {
  'reading.empty': '“{file}”中没有记录。',
  'reading.binary':
    '“{file}”不是文本文件，也不是 zip、gzip、Parquet 或 xlsx 文件。如果是其他格式的压缩包，请先解压。',
  'reading.unknown-encoding': '无法识别文本编码“{encoding}”。',
  'reading.unknown-map-key': '映射指定的“{key}”不是事件键。',
  'reading.not-json': '这不是有效的 JSON。',
  'reading.not-object': '这不是 JSON 对象，不能作为事件。',
  'reading.cut-off': '记录不完整，或缺少引号、括号。',
  'reading.too-large': '记录超过单条上限 {megabytes, number} MB 仍未结束。',
  'reading.too-many-values': '记录包含的值超过 {most, number} 个，这是单条记录的上限。',
  'reading.too-deep': '记录的嵌套超过 {levels, number} 层。',
  'reading.row-of-totals': '这一行像是合计行，不是步骤。',
  'reading.no-event-keys': '记录中没有任何事件键。',
  'reading.id-unreadable': '“{key}”为 {value}，但 ID 必须是文本或数字。',
  'reading.confidence-unreadable':
    '“{key}”的值“{value}”不是置信度。请写成数字（如 0.72）或百分数（如“72%”）。',
  'reading.confidence-range':
    '{scale, select, percent {“{key}”为 {value}，不在 0 到 100 之间。} other {“{key}”为 {value}，不在 0 到 1 之间。}}',
  'reading.repaired':
    '{count, plural, =1 {第 {line} 行的记录不是严格的 JSON，已修复。} other {有 # 条记录不是严格的 JSON，已修复，第一条在第 {line} 行。}}',
  'reading.list-unclosed': '文件在列表闭合之前就结束了，后面的记录可能缺失。',
  'reading.odd-value':
    '{count, plural, =1 {无法读取第 {line} 行的“{key}”：“{value}”。该值已保留在步骤的其他键中。} other {有 # 条记录的“{key}”无法读取，第一条在第 {line} 行：“{value}”。这些值已保留在各步骤的其他键中。}}',
  'reading.map-unused': '映射为“{key}”指定了“{path}”，但没有记录在该位置有值。',
  'reading.day-numbers':
    '时间（如第 {line} 行的 {value}）像是电子表格的日期序号，但已按 1970 年以来的秒数读取。请把该列设为日期格式后重新保存。',
  'reading.may-be-refusal':
    '有 {count, number} 次审核的操作是“{value}”之类（第一处在第 {line} 行），按有人看过处理。如果审核人是否决了智能体的步骤，请写成“reject”。',
  'reading.encoding-guessed': '文件不是 UTF-8 编码，已按 {encoding} 读取。',
  'reading.encoding-damaged': '部分字符不是有效的 {encoding}，显示为“�”。',
  'reading.scale-open':
    '{scale, select, percent {无法从文件确定置信度的取值范围，已按百分数读取，即 1 表示 1%。} other {无法从文件确定置信度的取值范围，已按 0 到 1 读取，即 1 表示 100%。}}',
  'reading.dates-open': '第 {line} 行的“{value}”这类日期可能日在前，也可能月在前，已按日在前读取。',
  'reading.tasks-one': '文件没有指明任务。各条记录互有关联，已作为一个任务读取。',
  'reading.tasks-each': '文件没有指明任务，各条记录也互不关联，已分别作为独立任务读取。',
  'reading.task-unknown':
    '{count, plural, =1 {第 {line} 行的记录及其父记录都没有指明任务，已归入任务“{task}”。} other {有 # 条记录及其父记录都没有指明任务，第一条在第 {line} 行，已归入任务“{task}”。}}',
  'reading.unknown-format': '此任务的部分记录是“{format}”格式，当前版本无法读取。',
  'reading.stored-unreadable': '来自“{file}”第 {line} 行的已存记录现已无法读取。',
};
