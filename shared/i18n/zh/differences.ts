import type { differences as english } from '../en/differences.ts';

const NEAREST =
  '{references, plural, =1 {同一案例中结果正确的那次运行} other {# 次结果正确的运行中最接近的一次}}';
const EVERY =
  '{references, plural, =1 {同一案例中结果正确的那次运行} other {结果正确的 # 次运行都}}';
const THE_RUNS =
  '{references, plural, =1 {同一案例中结果正确的那次运行} other {同一案例中结果正确的 # 次运行}}';

export const differences: Record<keyof typeof english, string> = {
  'difference.changed': `{step}传入的 {field} 是 {got}，{against, select, expected {预期{wanted, plural, other {是}}} other {而${NEAREST}传入的是}} {want}。`,
  'difference.added': `{step}多传入了 {field} {got}，{against, select, expected {预期中没有} other {而${NEAREST}没有传}}。`,
  'difference.omitted': `{step}漏掉了 {field} {want}，{against, select, expected {预期中{wanted, plural, other {有}}} other {而${NEAREST}传了}}。`,
  'difference.extra': `{step}{given, select, true {（{got}）} other {}}{against, select, expected {{further, select, true {多调用了一次，} other {}}不在预期的操作之中} other {在${THE_RUNS}里从未被调用}}。`,
  'difference.missing': `{against, select, expected {预期会调用 {tool}{given, select, true {（{want}）} other {}}，但没有调用} other {少了一次 {tool} 调用，而${EVERY}调用了}}。`,
  'difference.failed': `{against, select, expected {预期{step}会成功} other {${EVERY}成功调用了{step}}}，但这里失败了{count, plural, =1 {} other { # 次}}。`,
  'difference.last-error': '最后的错误是“{error}”。',
  'difference.both-from': '两者都出现在{source}{call, select, true {的结果} other {的内容}}里。',
  'difference.want-from': '这个值出现在{source}{call, select, true {的结果} other {的内容}}里。',
  'difference.more-arguments': '另有 {count, number} 个参数不同。',
  'difference.more-calls': '另有 {count, number} 次调用不同。',
  'difference.none': `它的操作与{against, select, expected {预期} other {${THE_RUNS}}}没有差异，请看它说了什么。`,
  'difference.agree-changed': `${NEAREST}传入的也是 {want}。`,
  'difference.agree-extra': `${EVERY}没有调用它。`,
  'difference.agree-missing': `${EVERY}有这样一次调用。`,
  'difference.title': '{against, select, expected {与预期不同} other {与结果正确的运行不同}}',
  'difference.quiet': '尽管如此，这次运行的结果是正确的。',
  'difference.not-cause': '差异指出的是问题造成后果的地方，起因往往在更早的消息里。',
  'difference.proposed': '智能体在{step}提出了这个做法。',
  'difference.proposed-in': '智能体在这条消息里提出了这个做法：“{text}”',
  'difference.proposed-here': '智能体在这里提出了{step}随后传入的内容。',
  'difference.column': '{against, select, expected {预期} other {正确的运行}}',
  'difference.same': '相同',
  'difference.not-sent': '未传入',
  'difference.nothing': '无',
  'difference.arguments-changed':
    '其他参数（传入 ≠ {against, select, expected {预期} other {那次运行}}）：{text}',
  'difference.arguments-missing':
    '{against, select, expected {预期的参数} other {其中一次运行的参数}}：{text}',
  'difference.compare': '{named, select, true {对比} other {与结果正确的运行对比}}',
  'difference.two-sentences': '{one}{two}',
  'difference.used-parts': '后来用到或本应用到的部分。',
  'difference.step': '第 {number} 步',
  'difference.heading': '有哪些差异',
  'difference.others': '其他差异',
  'difference.ended-here': '运行却在这里走向了结束。',

  'difference.remark.changed':
    '≠ {against, select, expected {预期为} other {正确的运行传入}} {want}',
  'difference.remark.added': '≠ 多传了 {field}',
  'difference.remark.extra':
    '≠ {against, select, expected {不在预期之中} other {正确的运行没有调用}}',
  'difference.remark.missing': '≠ 缺少 {tool}',
  'difference.remark.failed':
    '≠ {against, select, expected {预期会成功} other {在正确的运行中成功了}}',
  'difference.remark.short': '≠ 有差异',

  'difference.list.id': '传入 {got}，{against, select, expected {预期} other {而非}} {want}',
  'difference.list.value': '{field} 为 {got}，而非 {want}',
  'difference.list.field': '{field} {more, plural, =0 {不同} other {及另外 # 个参数不同}}',
  'difference.list.extra': '多出：{name}',
  'difference.list.missing': '缺少：{name}',

  'difference.total':
    '在结果并非正确的任务中，有 {count, number} 个与预期的操作或同一案例中结果正确的运行不同。',
};
