import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../chat-message.ts';
import { type Dialect, type PlainMessage, readRole } from './dialect.ts';

const SOURCE = /^source(?:-url|-document)?$/;

const typeOf = (part: JsonObject) => readText(part.type) ?? '';

/** One part holds a call and its result. Version 4 keeps them a level down. */
function invocationIn(part: JsonObject): JsonObject | undefined {
  const type = typeOf(part);
  if (part.toolInvocation) return objectOr(part.toolInvocation);
  if (type === 'dynamic-tool') return part;
  const isTool = type.startsWith('tool-') && 'state' in part;
  return isTool ? { ...part, toolName: type.slice('tool-'.length) } : undefined;
}

function isOwnPart(part: JsonObject): boolean {
  return part.type === 'step-start' || SOURCE.test(typeOf(part)) || Boolean(invocationIn(part));
}

/** Before there were parts, the calls stood beside the text that followed them. */
function partsOf({ parts, content, toolInvocations }: JsonObject): JsonObject[] {
  if (objectsIn(parts).length > 0) return objectsIn(parts);
  if (Array.isArray(content)) return objectsIn(content);
  const calls = objectsIn(toolInvocations).map((toolInvocation) => ({ toolInvocation }));
  return content ? [...calls, { type: 'text', text: content }] : calls;
}

function endingOf(tool: JsonObject): JsonObject | undefined {
  const { state } = tool;
  const { approved, reason } = objectOr(tool.approval);
  if (state === 'output-error') return { is_error: true, content: tool.errorText };
  if (state === 'output-denied' || approved === false) return { status: 'denied', content: reason };
  const content = tool.output ?? tool.result;
  return content === undefined ? undefined : { content };
}

function sourceIn(part: JsonObject): JsonObject {
  const { url, title, sourceId } = objectOr(part.source ?? part);
  return { url: url ?? sourceId, title };
}

/** The model's turns in a message that holds a whole run. Calls that stand together are one turn. */
function turnsIn(parts: JsonObject[]): PlainMessage[] {
  const turns: PlainMessage[] = [];
  let said: Json[] = [];
  let answers: Json[] = [];
  const endTurn = () => {
    if (said.length > 0)
      turns.push({ role: 'assistant', fields: { content: said.concat(answers) } });
    [said, answers] = [[], []];
  };
  for (const part of parts) {
    const tool = invocationIn(part);
    if (!tool && (answers.length > 0 || /^(?:step-start|steering-message)$/.test(typeOf(part))))
      endTurn();
    if (tool) {
      const { toolCallId: id, toolName: name } = tool;
      const { approved, reason, isAutomatic } = objectOr(tool.approval);
      const ending = endingOf(tool);
      if (approved === true && !isAutomatic)
        said.push({ type: 'tool-approval-response', approved, reason });
      said.push({ type: 'tool_use', id, name, input: tool.input ?? tool.args ?? tool.rawInput });
      if (ending) answers.push({ type: 'tool_result', id, name, ...ending });
    } else if (part.type === 'steering-message')
      turns.push({ role: 'user', fields: { content: part.parts } });
    else if (part.type !== 'step-start') said.push(part);
  }
  endTurn();
  return turns;
}

/** The AI SDK's `UIMessage`. Version 4 repeats the text of its parts in `content`. */
export const vercelUi: Dialect = {
  claims: (value) =>
    readRole(value.role ?? null) === 'assistant' &&
    (objectsIn(value.toolInvocations).length > 0 ||
      objectsIn(value.parts ?? value.content).some(isOwnPart)),
  rewrite(value) {
    const parts = partsOf(value);
    const lastText = parts.findLast(({ type }) => type === 'text');
    if (!lastText) return turnsIn(parts);
    const isSource = (part: JsonObject) => SOURCE.test(typeOf(part));
    const cited = { ...lastText, annotations: parts.filter(isSource).map(sourceIn) };
    return turnsIn(
      parts.filter((part) => !isSource(part)).map((part) => (part === lastText ? cited : part)),
    );
  },
};
