import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import {
  type ChatMessage,
  emptyMessage,
  objectOr,
  objectsIn,
  type Role,
  type ToolResult,
} from '../../../common/chat-message.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { readCall, readResult } from '../../../common/messages/read-tools.ts';
import { resultsOf } from './trajectories.ts';

export function messageOf(step: JsonObject, role: Role, name?: string): ChatMessage {
  const { message: content = '', reasoning_content, metrics } = step;
  const [said = emptyMessage(role)] = readMessages({ role, content, reasoning_content }) ?? [];
  const toolCalls = objectsIn(step.tool_calls).map((call) =>
    readCall({ ...call, name: call.function_name }),
  );
  const { logprobs } = objectOr(metrics);
  const figures = Array.isArray(logprobs) ? logprobs.filter((n) => typeof n === 'number') : [];
  return { ...said, name, toolCalls, ...(figures.length > 0 && { logprobs: figures }) };
}

/** The format has no flag for a failure, so writers put one under `extra`. */
function readOne(result: JsonObject, stepExtra: JsonObject): ToolResult {
  const extra = { ...stepExtra, ...objectOr(result.extra) };
  return readResult({
    call_id: result.source_call_id,
    content: result.content,
    is_error: extra.is_error ?? extra.tool_result_is_error,
  });
}

/** One for each result, and then one more for each further call that a lone result serves. */
export function toolResultsOf(step: JsonObject): ToolResult[] {
  const written = resultsOf(step);
  const stepExtra = written.length === 1 ? objectOr(step.extra) : {};
  const results = written.map((result) => readOne(result, stepExtra));
  const answered = new Set(results.map(({ callId }) => callId));
  const open = objectsIn(step.tool_calls)
    .map(({ tool_call_id }) => readText(tool_call_id))
    .filter((id) => id === undefined || !answered.has(id));
  const loose = results.filter(({ callId }) => callId === undefined);
  loose.forEach((result, index) => (result.callId = open[index]));
  // Terminus types several commands, and then reads the screen once.
  const [only] = loose;
  if (!only || loose.length > 1) return results;
  return results.concat(open.slice(1).map((callId) => ({ ...only, callId })));
}
