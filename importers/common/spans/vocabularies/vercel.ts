import { decoded, objectOr } from '../../span-values.ts';
import { firstText, total, type Vocabulary } from './vocabulary.ts';

/** The Vercel AI SDK up to version 6. Later versions write the GenAI conventions. */
export const vercel: Vocabulary = (attributes) => {
  const operation = firstText(attributes, 'ai.operationId');
  if (!operation) return {};
  if (operation.startsWith('ai.embed')) return { role: 'plumbing' };
  const agent = firstText(attributes, 'ai.telemetry.functionId');
  if (operation === 'ai.toolCall') {
    return {
      role: 'tool',
      agent,
      name: firstText(attributes, 'ai.toolCall.name'),
      toolCallId: firstText(attributes, 'ai.toolCall.id'),
      input: attributes.get('ai.toolCall.args') ?? attributes.get('ai.toolCall.input'),
      output: attributes.get('ai.toolCall.result') ?? attributes.get('ai.toolCall.output'),
    };
  }

  const result = (key: string) =>
    attributes.get(`ai.response.${key}`) ?? attributes.get(`ai.result.${key}`);
  const { prompt, messages } = objectOr(decoded(attributes.get('ai.prompt')));
  const said = result('object') ?? result('text');
  const calls = result('toolCalls');
  return {
    role: 'model',
    agent,
    name: /\.do[A-Z]/.test(operation) ? firstText(attributes, 'ai.model.id') : operation,
    input: attributes.get('ai.prompt.messages') ?? messages ?? prompt,
    output: calls ? [{ role: 'assistant', content: said ?? null, toolCalls: calls }] : said,
    tokens:
      total(attributes, 'ai.usage.inputTokens', 'ai.usage.outputTokens') ??
      total(attributes, 'ai.usage.promptTokens', 'ai.usage.completionTokens'),
  };
};
