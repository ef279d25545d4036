import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import type { AgentRun, Origin } from '../../../common/messages/agent-run.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { readCall, readResult } from '../../../common/messages/read-tools.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import { addSummary, addUserTurn, commandSigns } from './turns.ts';

type Reader = (run: AgentRun, event: JsonObject, origin: Origin) => void;

const textIn = (parts: JsonObject[]) =>
  readText(parts.flatMap(({ text }) => readText(text) ?? []).join('\n\n'));

const addMessage: Reader = (run, event, origin) => {
  const added = textIn(objectsIn(event.extended_content));
  if (added) run.addContext(added, origin);
  for (const said of readMessages(event.llm_message) ?? []) {
    if (event.source === 'user') addUserTurn(run, said, origin);
    else if (event.source === 'agent') run.add([said], origin);
    else run.addContext(said.text, origin);
  }
  run.endTurn();
};

const addAction: Reader = (run, event, origin) => {
  const { kind: _, ...action } = objectOr(event.action);
  const call = {
    input: action,
    ...readCall(objectOr(event.tool_call)),
    ...withoutAbsent({ id: readText(event.tool_call_id), name: readText(event.tool_name) }),
  };
  const text = textIn(objectsIn(event.thought));
  const reasoning = readText(event.reasoning_content);
  run.addMessage('assistant', withoutAbsent({ text, reasoning }), origin);
  const answer = call.name === 'finish' ? readText(objectOr(call.input).message) : undefined;
  run.addMessage('assistant', answer ? { text: answer } : { toolCalls: [call] }, origin);
};

const addResult: Reader = (run, event, origin) => {
  // Its result repeats the answer.
  if (event.tool_name === 'finish' && event.observation) return run.endTurn();
  const result = objectOr(event.observation);
  const error = event.error ?? event.rejection_reason ?? result.error;
  const content = result.content ?? result.output ?? error ?? event.observation ?? null;
  const { output } = readResult({ content });
  const failed = !event.observation || result.is_error === true || undefined;
  const status = resultStatus({ error, ...commandSigns(result), failed, output });
  const [callId, name] = [readText(event.tool_call_id), readText(event.tool_name)];
  run.addResult(withoutAbsent({ callId, name, output, status }), origin);
};

const addSystemPrompt: Reader = (run, { system_prompt, dynamic_context }, origin) => {
  const text = textIn([objectOr(system_prompt), objectOr(dynamic_context)]);
  run.addMessage('system', withoutAbsent({ text }), origin);
};

/** The events of the SDK that OpenHands is built on from version 1, by `kind`. */
export const SDK_READERS = new Map<unknown, Reader>([
  ['SystemPromptEvent', addSystemPrompt],
  ['MessageEvent', addMessage],
  ['ActionEvent', addAction],
  ['ObservationEvent', addResult],
  ['AgentErrorEvent', addResult],
  ['UserRejectObservation', addResult],
  ['Condensation', (run, { summary }, origin) => addSummary(run, summary, origin)],
  [
    'ConversationErrorEvent',
    (run, { detail, code }, origin) => run.addFailure(readText(detail) ?? readText(code), origin),
  ],
]);

export function isSdkEvent(value: JsonObject): boolean {
  const holdsStep = ['llm_message', 'tool_call_id', 'system_prompt'].some((key) => key in value);
  return SDK_READERS.has(value.kind) && 'source' in value && holdsStep;
}
