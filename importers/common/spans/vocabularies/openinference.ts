import type { JsonObject } from '../../../../shared/base/json.ts';
import { withoutAbsent } from '../../../../shared/model/events/values.ts';
import { decoded } from '../../span-values.ts';
import type { Attributes } from '../../span.ts';
import {
  argumentsOf,
  firstText,
  numbered,
  roleOfType,
  scoreFrom,
  someOf,
  total,
  type Vocabulary,
} from './vocabulary.ts';

const SCORE_LISTS = ['trace.evaluations', 'trace.annotations', 'evaluations', 'annotations'];

/** The instrumentation of the Claude Agent SDK numbers a message's blocks of text. */
function numberedText(message: Attributes): string | undefined {
  const blocks = [...message.keys()].filter((key) => /^message\.content\.\d+$/.test(key));
  return someOf(blocks.flatMap((key) => firstText(message, key) ?? []))?.join('\n\n');
}

function messagesUnder(
  attributes: Attributes,
  prefix: string,
  role: string,
): JsonObject[] | undefined {
  return someOf(numbered(attributes, prefix))?.map((message) => {
    const parts = numbered(message, 'message.contents');
    const textOf = (isReasoning: boolean) =>
      someOf(
        parts
          .filter((part) => (part.get('message_content.type') === 'reasoning') === isReasoning)
          .flatMap((part) => firstText(part, 'message_content.text') ?? []),
      )?.join('\n\n');
    return {
      role: message.get('message.role') ?? role,
      name: message.get('message.name'),
      content: message.get('message.content') ?? textOf(false) ?? numberedText(message) ?? null,
      reasoning: textOf(true),
      tool_call_id: message.get('message.tool_call_id'),
      tool_calls: numbered(message, 'message.tool_calls').map((call) => ({
        id: call.get('tool_call.id'),
        name: call.get('tool_call.function.name'),
        arguments: call.get('tool_call.function.arguments'),
      })),
    };
  });
}

function documentsUnder(attributes: Attributes, prefix: string): JsonObject[] | undefined {
  return someOf(numbered(attributes, prefix))?.map((document) =>
    withoutAbsent({
      id: document.get('document.id'),
      content: document.get('document.content'),
      score: document.get('document.score'),
      metadata: decoded(document.get('document.metadata')),
    }),
  );
}

export const openInference: Vocabulary = (attributes, span) => {
  const role = roleOfType(firstText(attributes, 'openinference.span.kind'));
  const nameKey = role === 'tool' ? 'tool.name' : role === 'model' ? 'llm.model_name' : undefined;
  const scores = SCORE_LISTS.flatMap((list) => {
    const word = list.slice(list.indexOf('.') + 1, -1);
    return numbered(attributes, list).flatMap((item) =>
      scoreFrom(item, `${word}.name`, `${word}.score`, `${word}.label`),
    );
  });
  const input = attributes.get('input.value');
  return {
    role,
    name: nameKey && firstText(attributes, nameKey),
    agent:
      firstText(attributes, 'agent.name') ??
      (role === 'agent'
        ? (firstText(attributes, 'gen_ai.agent.name', 'graph.node.id') ?? span.name)
        : undefined),
    input:
      messagesUnder(attributes, 'llm.input_messages', 'user') ??
      (role === 'tool' ? argumentsOf(input) : input) ??
      attributes.get('reranker.query'),
    output:
      messagesUnder(attributes, 'llm.output_messages', 'assistant') ??
      documentsUnder(attributes, 'retrieval.documents') ??
      documentsUnder(attributes, 'reranker.output_documents') ??
      attributes.get('output.value'),
    toolCallId: firstText(attributes, 'tool.id', 'tool_call.id'),
    tokens:
      total(attributes, 'llm.token_count.total') ??
      total(attributes, 'llm.token_count.prompt', 'llm.token_count.completion'),
    cost: total(attributes, 'llm.cost.total'),
    scores: someOf(scores),
  };
};
