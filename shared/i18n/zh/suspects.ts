import type { suspects as english } from '../en/suspects.ts';

export const suspects: Record<keyof typeof english, string> = {
  'panel.suspects': '可疑步骤',
  'suspects.for-final': '最终决策 {step} 的上游',
  'suspects.for-run': '这次运行该看哪里',
  'suspects.for-run-so-far': '到目前为止该看哪里',
  'suspects.use-replay': '返回回放所在的位置',
  'suspects.use-run': '回到整次运行',
  'suspects.lit-run': '这次运行中的 {count, number} 个可疑步骤',
  'suspects.none-in-run':
    '没有任何发现、差异或未补救的失败指向某一步。这并不说明运行是对的：一步可能出了错，却在日志里不留痕迹。',
  'suspects.actions': '它做了什么',
  'suspects.for-step': '{step} 的上游',
  'suspects.use-selected': '排查选中的步骤',
  'suspects.use-final': '返回最终决策',
  'suspects.list': '可疑步骤，最可疑的在前',
  'suspects.resting': '{count, plural, =0 {正在排查的步骤} other {# 个步骤以它为依据}}',
  'suspects.error': '{step} 失败{count, plural, =1 {} other {，共 # 次}}。',
  'suspects.timeout': '{step} 超时{count, plural, =1 {} other {，共 # 次}}。',
  'suspects.empty': '{step} 没有查到结果{count, plural, =1 {} other {，共 # 次}}。',
  'suspects.lit': '“{step}”上游的 {count, number} 个可疑步骤及其影响',
  'suspects.none': '这里没有可疑步骤',
  'suspects.none-why':
    '此步骤及其上游没有发现，也没有失败的步骤。但这不能证明它是对的：步骤出错也可能不在日志中留下痕迹。',
  'suspects.elsewhere': '任务的其他位置还有 {count, number} 项发现。',
  'suspects.weakest': '最薄弱的环节',
  'suspects.weakest-is': '{step} 的置信度为 {confidence}，是这条推理链中最低的。',
  'suspects.reliability': '推理链的可靠度',
  'suspects.product': '假设各步骤相互独立，则为 {product}',
  'suspects.tiny': '低于 1%',
  'suspects.assumption':
    '{stated, plural, =1 {这是唯一给出的置信度。} other {这是 # 个置信度的乘积。前后相依的步骤很少真正独立，仅供粗略参考。}}',
  'suspects.unstated':
    '{count, plural, =0 {每个步骤都给出了置信度。} other {# 个步骤未给出置信度，没有计入。}}',
};
