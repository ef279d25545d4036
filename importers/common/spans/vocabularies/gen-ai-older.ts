import type { JsonObject } from '../../../../shared/base/json.ts';
import type { Attributes } from '../../span.ts';
import { firstChoice, firstText, numbered, someOf, total, type Vocabulary } from './vocabulary.ts';

function messagesUnder(
  attributes: Attributes,
  prefix: string,
  role: string,
): JsonObject[] | undefined {
  return someOf(numbered(attributes, prefix))?.map((message) => ({
    role: message.get('role') ?? role,
    content: message.get('content') ?? null,
    finish_reason: message.get('finish_reason'),
    tool_call_id: message.get('tool_call_id'),
    tool_calls: numbered(message, 'tool_calls').map((call) => ({
      id: call.get('id'),
      name: call.get('name') ?? call.get('function.name'),
      arguments: call.get('arguments') ?? call.get('function.arguments'),
    })),
  }));
}

/** The GenAI conventions from before `gen_ai.input.messages`, which many libraries still write. */
export const olderGenAi: Vocabulary = (attributes) => {
  const input =
    messagesUnder(attributes, 'gen_ai.prompt', 'user') ?? attributes.get('gen_ai.prompt');
  const output =
    firstChoice(messagesUnder(attributes, 'gen_ai.completion', 'assistant'), attributes) ??
    attributes.get('gen_ai.completion');
  const model = firstText(attributes, 'gen_ai.request.model', 'gen_ai.response.model');
  return {
    role: (model ?? input ?? output) === undefined ? undefined : 'model',
    name: model,
    input,
    output,
    tokens: total(attributes, 'gen_ai.usage.prompt_tokens', 'gen_ai.usage.completion_tokens'),
  };
};
