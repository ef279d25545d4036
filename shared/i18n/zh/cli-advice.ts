import type { cliAdvice as english } from '../en/cli-advice.ts';

export const cliAdvice: Record<keyof typeof english, string> = {
  'cli.advice.confidence.marks': '如果是百分数，请使用 --scale percent。',
  'cli.advice.confidence.off-scale': '如果文件中的数字是百分数，请使用 --scale percent。',
  'cli.advice.engine.taskTooLarge': '请用 --map task_id=PATH 指定该列。',
  'cli.advice.files.no-scores':
    '--score 和 --logprobs 未被使用。如需把某一列读作置信度，请使用 --map confidence=PATH。',
  'cli.advice.files.task-id-reused': '如需分开，请在导入时用 --namespace 指定单独的命名空间。',
  'cli.advice.files.unmapped': '如需读取，请使用 {flags}',
  'cli.advice.guard.misread': '再次导入即可替换那次读取。',
  'cli.advice.guard.misread-unknown': '再次导入（必要时加上 --map KEY=PATH）即可替换那次读取。',
  'cli.advice.guard.reads-more': '再次导入即可替换那次读取。',
  'cli.advice.guard.unknown-format':
    '请用 --map KEY=PATH 指明各项的位置，或用 --tasks one 或 --tasks each 按原样导入。',
  'cli.advice.guard.unread': '请用 --map KEY=PATH 指明各项的位置。',
  'cli.advice.live.http.host': '也可以在启动“inquest serve”时加上 --allow-host {name}。',
  'cli.advice.reading.confidence-range':
    '{scale, select, percent {} other {如果文件中的数字是百分数，请使用 --scale percent。}}',
  'cli.advice.reading.dates-open': '如果是月在前，请使用 --dates month-first。',
  'cli.advice.reading.encoding-damaged': '如果文件是其他编码，请使用 --encoding。',
  'cli.advice.reading.encoding-guessed': '如有乱码，请使用 --encoding。',
  'cli.advice.reading.map-unused': '请用 --map {key}=PATH 指定其他位置。',
  'cli.advice.reading.no-event-keys': '请用 --map KEY=PATH 指明它们的位置。',
  'cli.advice.reading.scale-open':
    '{scale, select, percent {如果范围是 0 到 1，请使用 --scale unit。} other {如果是百分数，请使用 --scale percent。}}',
  'cli.advice.reading.tasks-each': '如需合为一个任务，请使用 --tasks one。',
  'cli.advice.reading.tasks-one': '如需每条记录一个任务，请使用 --tasks each。',
  'cli.advice.reading.unknown-encoding':
    '请尝试 --encoding utf-8、utf-16le、gb18030 或 windows-1252。',
  'cli.advice.reading.unknown-map-key': '请写成 --map KEY=PATH，事件键在前。',
};
