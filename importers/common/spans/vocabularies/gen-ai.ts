import type { SpanRole } from '../../span.ts';
import { firstChoice, firstText, total, type Vocabulary } from './vocabulary.ts';

const ROLES = new Map<string | undefined, SpanRole>([
  ['chat', 'model'],
  ['text_completion', 'model'],
  ['generate_content', 'model'],
  ['embeddings', 'plumbing'],
  ['create_agent', 'plumbing'],
  // One round of the Vercel AI SDK's loop, and of Strands'.
  ['agent_step', 'plumbing'],
  ['execute_event_loop_cycle', 'plumbing'],
  ['retrieval', 'retrieval'],
  ['search_memory', 'retrieval'],
  ['execute_tool', 'tool'],
  ['invoke_agent', 'agent'],
]);

/** OpenTelemetry's GenAI conventions as they stand. */
export const genAi: Vocabulary = (attributes, span) => {
  const get = (key: string) => attributes.get(`gen_ai.${key}`);
  const operation = firstText(attributes, 'gen_ai.operation.name');
  const tool = firstText(attributes, 'gen_ai.tool.name');
  const agent = firstText(attributes, 'gen_ai.agent.name', 'gen_ai.agent.id');
  const model = firstText(attributes, 'gen_ai.request.model', 'gen_ai.response.model');
  const role = ROLES.get(operation) ?? (tool ? 'tool' : operation ? 'step' : undefined);
  const named =
    role === 'tool' ? tool : role === 'agent' ? agent : role === 'model' ? model : undefined;
  // The conventions name a span by its operation and then its subject.
  const subject =
    role !== 'plumbing' && span.name.startsWith(`${operation} `)
      ? span.name.replace(/^\S+ /, '')
      : undefined;
  return {
    role,
    name: named ?? subject,
    agent,
    input: get('tool.call.arguments') ?? get('retrieval.query.text') ?? get('input.messages'),
    output:
      get('tool.call.result') ??
      get('retrieval.documents') ??
      get('memory.records') ??
      (role === 'model' ? firstChoice(get('output.messages'), attributes) : get('output.messages')),
    status: get('tool.status') ?? (role === 'tool' ? attributes.get('tool.status') : undefined),
    toolCallId: firstText(attributes, 'gen_ai.tool.call.id'),
    tokens: total(attributes, 'gen_ai.usage.input_tokens', 'gen_ai.usage.output_tokens'),
    cost: total(attributes, 'gen_ai.usage.cost'),
  };
};
