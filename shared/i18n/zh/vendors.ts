import type { vendors as english } from '../en/vendors.ts';

export const vendors: Record<keyof typeof english, string> = {
  'vendors.no-ids': '记录缺少自身的 ID 或所属追踪的 ID，无法归位。',
  'vendors.no-spans': '这条追踪只导入了评分或概要。再导入它的步骤，两者就会合并。',
  'vendors.langfuse-no-content':
    '这份 Langfuse 导出不含输入和输出，无法得知各步骤查到了什么。下载较大的追踪时会省略这些内容，请改为导出 observations 表。',
  'vendors.no-subject': '这条评分没有说明属于哪条追踪。请带上 subject 字段重新导出评分。',
  'vendors.langsmith-no-content':
    '这些 LangSmith 运行记录不含输入和输出，无法得知各步骤查到了什么。请在所选字段中加入 INPUTS 和 OUTPUTS 后重新导出。',
  'vendors.responses-unrecorded':
    'OpenAI Agents SDK 没有记录 {count, number} 条模型回复的文本，因此看不到其中给出的置信度。要得到文本，请用手册“Tracing products”一页中的追踪处理器记录运行，并保持 trace_include_sensitive_data 开启。',
};
