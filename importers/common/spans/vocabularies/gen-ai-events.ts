import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { decoded, objectOr, objectsIn } from '../../span-values.ts';
import type { Attributes, SpanEvent, SpanHints } from '../../span.ts';
import { isMovedContent, movedMessages, unwrapped } from './aws-events.ts';
import {
  firstChoice,
  firstText,
  roleOfType,
  scoreFrom,
  someOf,
  type Vocabulary,
} from './vocabulary.ts';

const MESSAGE_EVENT = /^gen_ai\.(system|developer|user|assistant|tool)\.message$/;
const CHOICE = 'gen_ai.choice';
export const EVALUATION = 'gen_ai.evaluation.result';

/** Some libraries put in a log record's body what the conventions put in its attributes. */
const valueIn = ({ attributes, body }: SpanEvent, key: string) =>
  attributes.get(key) ?? objectOr(body)[key] ?? undefined;
const inputIn = (event: SpanEvent) =>
  valueIn(event, 'gen_ai.input.messages') ?? valueIn(event, 'gen_ai.prompt');
const outputIn = (event: SpanEvent) =>
  valueIn(event, 'gen_ai.output.messages') ?? valueIn(event, 'gen_ai.completion');

export function hasMessages(event: SpanEvent): boolean {
  if (event.name === CHOICE || MESSAGE_EVENT.test(event.name)) return true;
  return (inputIn(event) ?? outputIn(event)) !== undefined || isMovedContent(event);
}

/** A span event has no body, so the message is its attributes, or JSON in one of them. */
function bodyOf({ attributes, body }: SpanEvent): JsonObject {
  const content = decoded(body ?? attributes.get('gen_ai.event.content'));
  if (typeof content === 'string' || Array.isArray(content)) return { content };
  return {
    content: null,
    ...(content === undefined ? Object.fromEntries(attributes) : objectOr(content)),
  };
}

function heardIn(events: SpanEvent[]): JsonObject[] | undefined {
  return someOf(
    events.flatMap((event) => {
      const role = MESSAGE_EVENT.exec(event.name)?.[1];
      if (!role) return movedMessages(event, 'input') ?? [];
      const body = bodyOf(event);
      return { ...body, role, tool_call_id: body.tool_call_id ?? body.id };
    }),
  );
}

function saidIn(events: SpanEvent[]): JsonObject[] | undefined {
  const choices = events.filter(({ name }) => name === CHOICE).map(bodyOf);
  const body = choices.find(({ index }) => !Number(index)) ?? choices[0];
  if (!body) return someOf(events.flatMap((event) => movedMessages(event, 'output') ?? []));
  const { message, content, tool_calls } = body;
  const said = decoded(message);
  const isWhole = Object.keys(objectOr(said)).some((key) =>
    /^(?:role|content|parts|tool_calls)/.test(key),
  );
  const isEmpty = said === undefined || JSON.stringify(said) === '{}';
  const fields = isWhole ? objectOr(said) : { content: isEmpty ? content : message };
  return [{ role: 'assistant', content: null, tool_calls, ...fields }];
}

/** A streamed response has an event for each of its items. */
function outputOf(events: SpanEvent[], attributes: Attributes): Json | undefined {
  const outputs = events.flatMap((event) => {
    const output = firstChoice(outputIn(event), attributes);
    return output === undefined ? [] : [output];
  });
  if (outputs.length < 2) return outputs[0];
  const distinct = new Map(outputs.map((output) => [JSON.stringify(output), output]));
  const messages = [...distinct.values()].flatMap(objectsIn);
  const parts = messages.flatMap((message) => objectsIn(message.parts));
  return parts.length > 0 ? [{ role: 'assistant', parts }] : outputs[0];
}

/** Strands writes blocks with a JSON text around them, and no type in them. */
function withBlocks(messages: JsonObject[] | undefined): JsonObject[] | undefined {
  return messages?.map((message) => {
    const blocks = objectsIn(decoded(message.content));
    const isBlock = (block: JsonObject) =>
      /^(?:text|json|toolUse|toolResult|reasoningContent)$/.test(Object.keys(block).join());
    return blocks.length > 0 && blocks.every(isBlock) ? { ...message, content: blocks } : message;
  });
}

/** On a tool's span, the messages are its arguments and its result. */
function ofTool(events: SpanEvent[], input: Json | undefined, output: Json | undefined): SpanHints {
  const part = objectsIn(objectsIn(decoded(input))[0]?.parts)[0];
  const result = withBlocks(saidIn(events))?.at(-1)?.content ?? undefined;
  const texts = objectsIn(result).map(({ text }) => text);
  const isText = texts.length > 0 && texts.every((text) => typeof text === 'string');
  return {
    input: part?.arguments ?? input ?? heardIn(events)?.at(-1)?.content ?? undefined,
    output: output ?? (isText ? texts.join('\n') : result),
  };
}

/** What the GenAI conventions put in span events and log records: messages and evaluations. */
export const genAiEvents: Vocabulary = (attributes, { events = [] }) => {
  if (events.length === 0) return {};
  const key = 'gen_ai.evaluation';
  const scores = someOf(
    events
      .filter(({ name }) => name === EVALUATION)
      .flatMap((event) =>
        scoreFrom(event.attributes, `${key}.name`, `${key}.score.value`, `${key}.score.label`),
      ),
  );
  const input = events.map(inputIn).find((found) => found !== undefined);
  const output = outputOf(events, attributes);
  const type = firstText(attributes, 'openinference.span.kind', 'traceloop.span.kind');
  const isTool =
    firstText(attributes, 'gen_ai.operation.name') === 'execute_tool' ||
    roleOfType(type) === 'tool';
  if (isTool) return { ...ofTool(events, input, output), scores };

  const opened = (messages: JsonObject[] | undefined) =>
    events.some(isMovedContent) ? unwrapped(withBlocks(messages)) : withBlocks(messages);
  return {
    input: input ?? opened(heardIn(events)),
    output: output ?? opened(saidIn(events)),
    scores,
  };
};
