import type { Vocabulary } from './vocabulary.ts';

/** What ADK writes where content is switched off, or does not apply to the span. */
const NOT_RECORDED = new Set<unknown>(['{}', 'N/A', '<not serializable>', '<not specified>']);

export const googleAdk: Vocabulary = (attributes, { name }) => {
  const has = (key: string) => attributes.has(`gcp.vertex.agent.${key}`);
  const get = (key: string) => {
    const value = attributes.get(`gcp.vertex.agent.${key}`);
    return NOT_RECORDED.has(value) ? undefined : value;
  };
  if (has('tool_response') || has('tool_call_args')) {
    // After parallel calls, one more span repeats all their results.
    if (name.includes('(merged')) return { role: 'plumbing' };
    return { role: 'tool', input: get('tool_call_args'), output: get('tool_response') };
  }
  return has('llm_request')
    ? { role: 'model', input: get('llm_request'), output: get('llm_response') }
    : {};
};
