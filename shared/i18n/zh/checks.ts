import type { checks as english } from '../en/checks.ts';

export const checks: Record<keyof typeof english, string> = {
  'rule.check-failed': '违反了你的检查项',
  'finding.check-failed':
    '{variant, select, unconfirmed {{step}须在用户刚刚同意后才能调用，但用户当时说的是“{before}”} rejected {{step}须先获得同意，但已有人在{source}表示拒绝} unprepared {{step}须在 {before} 成功之后才能调用，但此前它并未成功调用} unsourced {{step}的参数须取自 {before} 的结果，但此前没有这样的结果提供过 {after}} excess {{step}超出了 {before} 次的上限，共调用 {calls, number} 次} other {{step}不得调用，却被调用了}}（检查项：{field}）。',
  'remark.check-failed':
    '{variant, select, unconfirmed {未经用户同意} rejected {已被人拒绝} unprepared {须先调用 {before}} unsourced {并非取自 {before}：{after}} excess {调用 {calls, number} 次，上限 {before} 次} other {不得调用}}',
  'remark.check-failed-short': '违反检查项',
  'concern.check-failed':
    '{variant, select, unconfirmed {“{step}”须经用户同意，而用户只说了“{before}”。} rejected {“{step}”须先获得同意，而此前已有人拒绝。} unprepared {“{step}”须在“{before}”成功之后进行，而后者并未成功。} unsourced {“{step}”用到的一个值本应来自“{before}”，实际却不是。} excess {“{step}”的尝试次数超过了 {before} 次的上限。} other {“{step}”是不允许的，却仍被尝试。}}',
  'advice.check-failed':
    '{variant, select, unconfirmed {向用户确认是否需要“{step}”。} unsourced {核实“{step}”用到的值。} other {核实“{step}”是否应当保留，必要时撤销。}}',

  'check.intro':
    '检查项是你为工具调用定下的规则。先在此任务和整个工作区试一试；保留之后，每次违反它的调用都会成为一项发现。',
  'check.form': '检查项',
  'check.form.choose': '自定义检查项…',
  'check.form.tool': '工具',
  'check.form.first': '须先调用',
  'check.form.argument': '参数',
  'check.form.from': '取自工具',
  'check.form.calls': '次数上限',
  'check.form.matches':
    '* 代表任意文字。{count, plural, =0 {此任务没有调用这样的工具。} =1 {在此任务中匹配 {name}。} other {在此任务中匹配 # 个工具。}}',
  'check.form.incomplete': '填好标出的输入框后即可试验。',

  'check.trial.held':
    '检查项会拦下 {stop}，{breach, select, unconfirmed {因为用户的上一条消息没有表示同意：} rejected {因为此前已有人拒绝。} unprepared {因为它所需的调用尚未成功。} unsourced {因为该工具的结果没有提供过：} excess {这是第一次超出上限的调用。} other {这个工具不得调用。}}',
  'check.trial.actions':
    '{committed, plural, =0 {此时还没有执行任何操作。} other {此时已执行 # 项操作。}}',
  'check.trial.passed': '此任务中没有调用违反这个检查项。',
  'check.trial.unjudged':
    '{type, select, needs_yes {日志没有记录调用之前的用户消息，或消息不是中文或英文。} other {日志缺少检查项所需的步骤、参数或结果。}}这不等于通过。',

  'check.name': '名称（可选）',
  'check.name-taken': '已有同名的检查项。',
  'check.keep': '保留为检查项',
  'check.keep-help': '在所有任务中，每次违反它的调用都会成为一项发现。',
  'check.kept': '已保留为检查项',
  'check.list': '你的检查项',
  'check.broken-in': '{count, plural, =0 {未发现违反它的任务} other {# 个任务违反}}',
  'check.counting': '正在分析任务…',
  'check.try': '在此任务试验',
  'check.chip': '违反检查项 · {name}',
  'check.remove': '移除检查项“{name}”',
};
