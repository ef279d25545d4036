import type { auditReport as english } from '../en/audit-report.ts';

export const auditReport: Record<keyof typeof english, string> = {
  'audit-report.kind': '审计报告',
  'audit-report.title': '信心洗钱热点',
  'audit-report.title-any': '任务在哪里出问题',
  'audit-report.counts': '{tasks, number} 个任务，{steps, number} 个步骤',
  'audit-report.period': '{from} 至 {to}',
  'audit-report.filtered': '本报告使用了筛选条件，详见“范围与局限”。',
  'audit-report.laundering':
    '如果一个步骤没有新证据，却比它所依据的步骤更有把握，或丢掉了它们的疑点，就会被标记为信心洗钱。',
  'audit-report.interval': '（{interval}）',
  'audit-report.intervals': '各比率后括号内的范围是其 95% 区间。',
  'audit-report.pipeline':
    '每个箭头代表一处交接，越粗表示次数越多。▲ 后是该步骤的信心洗钱率，箭头上的数字是该交接的信心洗钱率。虚线表示无法判断。',
  'audit-report.outcomes': '是否影响结果？',
  'audit-report.scope': '范围与局限',
  'audit-report.no-filter': '未使用筛选条件：来源中的所有任务均已计入。',
  'audit-report.filter.since': '任务开始时间不早于',
  'audit-report.filter.until': '任务开始时间早于',
  'audit-report.filter.version': '仅限版本',
  'audit-report.filter.agent': '仅限智能体',
  'audit-report.filter.import': '仅限导入批次',
  'audit-report.filter.task': '仅限任务',
  'audit-report.limit.flags': '规则只依据记录。有充分证据却未记入日志的步骤，同样会被标记。',
  'audit-report.limit.sight':
    '没有记录置信度或保留意见的地方，看不出信心洗钱。这些步骤不计入信心洗钱率，也不算作没有问题。',
  'audit-report.limit.intervals': '区间只考虑了随机波动，没有考虑日志中的任务是如何选出的。',
  'audit-report.limit.outcomes':
    '错误率只涵盖结果已知的步骤。被标记的步骤更常出错，并不能说明原因就是信心洗钱。',
  'audit-report.limit.cause':
    '失败率只涵盖结果已知的运行。带有某个工具、错误或发现的运行更常失败，并不能说明原因就在于此。',
  'audit-report.limit.changes':
    '95% 区间不含零才算明显变化。行数多时，大约每二十行会有一行碰巧显得明显。',
  'audit-report.limit.rulings':
    '在工作区中被驳回的发现不计入，在工作区中标注的结果则计入。两者都不在来源文件中。',
  'audit-report.footer': '依据记录按固定规则得出。由 Inquest 生成于 {time}。',
  'audit-report.holds':
    '报告沿用此视图的筛选条件和分组方式，会列出步骤、智能体、参数、版本和文件的名称。引用的内容只有错误信息，其中的值已隐去，但姓名之类的普通词语可能仍会保留。',
  'audit-report.help': '写出热点审计报告，而非单个任务的报告',
  'audit-report.needs-hotspots': '选项 {option} 须与 --hotspots 一起使用。',
  'audit-report.extension': '审计报告只能写成 .html 或 .md。如需 PDF，请使用窗口。',
};
