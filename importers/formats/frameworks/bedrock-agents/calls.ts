import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import {
  objectOr,
  objectsIn,
  type ToolCall,
  type ToolResult,
} from '../../../common/chat-message.ts';
import { readResult } from '../../../common/messages/read-tools.ts';

function argumentsOf({ parameters, requestBody }: JsonObject): JsonObject {
  const bodies = Object.values(objectOr(objectOr(requestBody).content));
  return Object.fromEntries(
    [parameters, ...bodies]
      .flatMap(objectsIn)
      .map(({ name, value }): [string, Json] => [readText(name) ?? '', value ?? null]),
  );
}

/** Calls have no ids. The results of one round's calls of one sort come in their order. */
function callId(sort: string, { traceId }: JsonObject): string {
  return `${sort} ${readText(traceId)}`;
}

export function readInvocation(invocation: JsonObject): ToolCall | undefined {
  const {
    actionGroupInvocationInput: action,
    knowledgeBaseLookupInput: lookUp,
    codeInterpreterInvocationInput: code,
  } = invocation;
  if (lookUp)
    return { id: callId('lookup', invocation), name: 'knowledge_base_lookup', input: lookUp };
  if (code) return { id: callId('code', invocation), name: 'code_interpreter', input: code };
  if (!isJsonObject(action)) return undefined;
  const route = [readText(action.verb)?.toUpperCase(), readText(action.apiPath)].join(' ');
  const name = readText(action.function) ?? readText(route) ?? readText(action.actionGroupName);
  return { id: callId('action', invocation), name, input: argumentsOf(action) };
}

/** One document gives many passages, so each is known by its text. */
function readPassages({ retrievedReferences }: JsonObject): Pick<ToolResult, 'output' | 'sources'> {
  const output = objectsIn(retrievedReferences).map(({ content, location }) => {
    const { uri, url } = Object.values(objectOr(location)).find(isJsonObject) ?? {};
    return withoutAbsent({ text: objectOr(content).text ?? content, source: uri ?? url });
  });
  const sources = output.flatMap(({ text }) => (typeof text === 'string' ? { text } : []));
  return { output, sources };
}

export function readObservation(observation: JsonObject): ToolResult | undefined {
  const {
    actionGroupInvocationOutput: action,
    knowledgeBaseLookupOutput: found,
    codeInterpreterInvocationOutput: code,
  } = observation;
  if (isJsonObject(found))
    return { callId: callId('lookup', observation), status: 'ok', ...readPassages(found) };
  if (isJsonObject(action))
    return readResult({ call_id: callId('action', observation), content: action.text });
  if (!isJsonObject(code)) return undefined;
  return readResult({
    call_id: callId('code', observation),
    content: code.executionOutput ?? code.files,
    error: code.executionError,
    status: code.executionTimeout === true ? 'timeout' : undefined,
  });
}
