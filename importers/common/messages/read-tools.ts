import type { Citation } from '../../../shared/model/events/event.ts';
import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../shared/model/events/values.ts';
import { resultStatus } from '../results/result-status.ts';
import { decoded, objectOr, objectsIn, type ToolCall, type ToolResult } from '../chat-message.ts';

const TEXT_PARTS = new Set<unknown>(['text', 'input_text', 'output_text']);
const VERCEL_OUTPUT = /^(?:error-)?(?:text|json)$|^content$/;

function callIdOf(part: JsonObject): string | undefined {
  return readText(
    part.tool_call_id ??
      part.tool_use_id ??
      part.toolCallId ??
      part.call_id ??
      part.callId ??
      part.id,
  );
}

/** GenAI wraps the arguments and the result of a provider's own tool in an object that names its type. */
function serverToolData(written: Json | undefined): Json | undefined {
  if (!isJsonObject(written)) return written;
  const data = Object.entries(written).filter(([key]) => key !== 'type');
  return data.length > 0 ? Object.fromEntries(data) : undefined;
}

function serverToolResult(written: Json | undefined): Json | undefined {
  const data = serverToolData(written);
  const [only, ...others] = Object.entries(objectOr(data));
  return only && others.length === 0 && only[0] !== 'error' ? only[1] : data;
}

export function readCall(part: JsonObject): ToolCall {
  // Inspect writes the tool's name under `function`, where OpenAI has an object.
  const call = [part.function, part.custom, part.server_tool_call].find(isJsonObject) ?? part;
  return withoutAbsent({
    id: callIdOf(part),
    name: readText(call.name ?? call.toolName ?? part.name ?? part.function),
    input: decoded(
      call.arguments ??
        call.input ??
        call.args ??
        call.action ??
        serverToolData(part.server_tool_call),
    ),
  });
}

/** A cited passage or a search hit. Both are known by their address, so the two meet. */
export function readSources(list: Json | undefined): Citation[] {
  return objectsIn(list).flatMap((item) => {
    const source = objectOr(item.url_citation ?? item);
    const id = readText(source.url ?? source.file_id ?? source.source);
    const text = readText(source.cited_text ?? source.title ?? source.text ?? source.filename);
    return (id ?? text) ? [withoutAbsent({ id, text })] : [];
  });
}

function isTextPart(part: Json): part is { text: string } {
  return isJsonObject(part) && TEXT_PARTS.has(part.type) && typeof part.text === 'string';
}

function plainResult(content: Json | undefined): Json | undefined {
  const isText = Array.isArray(content) && content.length > 0 && content.every(isTextPart);
  return decoded(isText ? content.map(({ text }) => text).join('\n') : content);
}

/** A call that failed may have an empty result, and its reason beside it. */
function orError(output: Json | undefined, error: Json | undefined): Json | undefined {
  if (!error || (output !== undefined && output !== '')) return output;
  return readText(objectOr(error).message) ?? plainResult(error);
}

export function readResult(part: JsonObject): ToolResult {
  let content =
    part.content ??
    part.output ??
    part.response ??
    part.result ??
    serverToolResult(part.server_tool_call_response);
  let flag = part.is_error ?? part.isError;
  const { type, value } = objectOr(content);
  if (typeof type === 'string' && VERCEL_OUTPUT.test(type) && value !== undefined) {
    if (type.startsWith('error')) flag = true;
    content = value;
  } else if (type === 'execution-denied') {
    flag = true;
    content = objectOr(content).reason;
  }

  const hits = objectsIn(content).filter((item) => readText(item.type)?.endsWith('search_result'));
  const output =
    hits.length > 0
      ? objectsIn(content).map((hit) =>
          withoutAbsent({ ...hit, type: undefined, encrypted_content: undefined }),
        )
      : orError(plainResult(content), part.error);
  return withoutAbsent({
    callId: callIdOf(part),
    name: readText(part.name ?? part.toolName ?? part.tool_name ?? part.function),
    output,
    status: resultStatus({ failed: flag, status: part.status, error: part.error, output }),
    sources: hits.length > 0 ? readSources(hits) : undefined,
  });
}

/** A tool that OpenAI ran itself: one item holds the call and, if it was asked for, the result. */
export function readHostedCall(item: JsonObject, type: string): [ToolCall, ToolResult] {
  const { sources: pages, ...action } = objectOr(item.action);
  const found = item.results ?? pages;
  const input = item.action ? action : (item.arguments ?? item.queries ?? item.code);
  const name = readText(item.name) ?? type.replace(/_call$/, '');
  const result = readResult({ ...item, name, output: item.output ?? item.outputs ?? found });
  const sources = readSources(found);
  return [
    readCall({ id: item.id, name, input }),
    sources.length > 0 ? { ...result, sources } : result,
  ];
}
