import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { decoded, objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { Template } from '../../../common/coding-runs/user-text.ts';

export const TERMINUS_TEMPLATE: Template = [
  /^You are an AI assistant tasked with solving command-line tasks[^]*?\nTask Description:/,
  /\nCurrent terminal state:/,
];

/** No person is there: after the request, the program writes every user turn. */
export const isTerminus = (name: string | undefined) => name?.startsWith('terminus') === true;

/** The answer to a reply that could not be run. */
export function isComplaint({ content }: JsonObject): boolean {
  return readText(content)?.startsWith('Previous response had parsing errors') === true;
}

/** Asked to keep replies raw, Terminus lists no calls, and they stand in the reply's JSON. */
export function withRawCalls(step: JsonObject): JsonObject {
  const { commands, task_complete } = objectOr(decoded(step.message));
  if (step.tool_calls || !Array.isArray(commands)) return step;
  const calls = objectsIn(commands).map((typed) => ({
    function_name: 'bash_command',
    arguments: typed,
  }));
  if (task_complete === true) calls.push({ function_name: 'mark_task_complete', arguments: {} });
  const tool_calls = calls.map((call, index) => ({ ...call, tool_call_id: `raw-${index + 1}` }));
  return { ...step, tool_calls };
}
