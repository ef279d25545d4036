export const vendors = {
  'vendors.no-ids': 'The record lacks its own id or the id of its trace, so it cannot be placed.',
  'vendors.no-spans':
    'Only scores or a heading of this trace have been imported. Import its steps too, and they will be joined.',
  'vendors.langfuse-no-content':
    'This Langfuse export holds no inputs or outputs, so what each step found cannot be told. Downloads of large traces leave them out; export the observations table instead.',
  'vendors.no-subject':
    'The score does not say which trace it belongs to. Export the scores again with their subject field.',
  'vendors.langsmith-no-content':
    'These LangSmith runs hold no inputs or outputs, so what each step found cannot be told. Export them again with INPUTS and OUTPUTS among the selected fields.',
  'vendors.responses-unrecorded':
    '{count, plural, one {The OpenAI Agents SDK did not record the text of one model response} other {The OpenAI Agents SDK did not record the text of # model responses}}, so any confidence stated there cannot be seen. To get the text, record the run with the trace processor in the manual, under Tracing products, and leave trace_include_sensitive_data on.',
} as const;
