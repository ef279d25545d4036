import { isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { Format, SplitOutput } from '../../../common/format.ts';
import { LooseTasks } from '../../../common/loose-tasks.ts';
import type { SourceValue } from '../../../read/values.ts';
import { assembleThread, isStep } from './assemble.ts';

const TYPES = /^(?:Text|MultiModal|Handoff|ToolCallSummary)Message$|^ToolCall\w+Event$/;

function isMessage(value: JsonObject): boolean {
  if (typeof value.source !== 'string') return false;
  return 'models_usage' in value || TYPES.test(readText(value.type) ?? '');
}

/** The other agents' states repeat the manager's thread. */
function threadOf({ agent_states }: JsonObject): JsonObject[] {
  const states = Object.values(objectOr(agent_states)).filter(isJsonObject);
  const manager = states.find((state) => 'message_thread' in state) ?? {};
  const thread = objectsIn(manager.message_thread);
  // Magentic-One starts its thread again with each plan, and keeps the request beside it.
  if (!readText(manager.task) || thread[0]?.source === 'user') return thread;
  return [{ source: 'user', type: 'TextMessage', content: manager.task }, ...thread];
}

/** The messages of a saved state or of a result. AutoGen Studio wraps a result once more. */
function runIn(value: JsonObject): JsonObject[] | undefined {
  if (value.type === 'TeamState') return threadOf(value);
  if (value.type === 'AssistantAgentState')
    return objectsIn(objectOr(value.llm_context).messages ?? value.llm_messages);
  const messages = objectsIn(objectOr(value.task_result ?? value).messages);
  return messages.some(isMessage) ? messages : undefined;
}

function addMessage(taskId: string, item: SourceValue, output: SplitOutput): void {
  const { value, line, text } = item;
  const type = readText(value.type);
  if (isStep(value)) output.record({ taskId, line, text, anonymous: true });
  else if (type) output.skip(type);
  else output.reject(item, message('frameworks.not-autogen-message'));
}

/** AutoGen's AgentChat, from 0.4 on. */
export const autogen: Format = {
  name: 'autogen',
  detect: (values) => values.some((value) => isMessage(value) || runIn(value) !== undefined),
  documents: [{ keys: ['type', 'agent_states'] }],
  open(source) {
    const loose = new LooseTasks(source);
    let streamed = false;
    return {
      split(item, output) {
        const run = runIn(item.value);
        // A stream ends with a result that repeats it.
        const repeats = streamed && 'stop_reason' in item.value;
        streamed = !run;
        if (!run) return addMessage(loose.of(item), item, output);
        if (repeats) {
          loose.end();
          return output.skip('TaskResult');
        }
        if (run.length === 0) return output.reject(item, message('frameworks.no-thread'));
        const taskId = loose.next();
        for (const value of run)
          addMessage(taskId, { ...item, value, text: JSON.stringify(value) }, output);
      },
    };
  },
  assemble: assembleThread,
};
