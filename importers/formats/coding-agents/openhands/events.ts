import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import type { AgentRun, Origin } from '../../../common/messages/agent-run.ts';
import {
  decoded,
  emptyMessage,
  objectOr,
  objectsIn,
  type ToolCall,
} from '../../../common/chat-message.ts';
import { readCall } from '../../../common/messages/read-tools.ts';
import { tokensUsed } from '../../../common/messages/usage.ts';
import { resultStatus } from '../../../common/results/result-status.ts';
import { addSummary, addUserTurn, commandSigns } from './turns.ts';

const IDLE_ACTIONS = new Set<unknown>([
  'null',
  'change_agent_state',
  'recall',
  'condensation_request',
]);
/** Arguments that the program adds to every action. */
const BOOKKEEPING =
  /^(?:thought|hidden|blocking|confirmation_state|is_confirmed|security_risk|impl_source)$/;

export function isEvent(value: JsonObject): boolean {
  if (!('source' in value && ('id' in value || 'timestamp' in value))) return false;
  if (typeof value.action === 'string') return 'args' in value;
  return typeof value.observation === 'string' && 'extras' in value;
}

/** The type of an event that holds no step. */
export function idleType({ action, observation, extras }: JsonObject): string | undefined {
  if (IDLE_ACTIONS.has(action)) return readText(action);
  const isChange =
    observation === 'agent_state_changed' && objectOr(extras).agent_state !== 'error';
  return observation === 'null' || isChange ? observation : undefined;
}

/** As the model wrote it, where the log has that; the action's own arguments are a translation. */
function callOf({ id, action, args, tool_call_metadata }: JsonObject): ToolCall {
  const { function_name, tool_call_id, model_response } = objectOr(tool_call_metadata);
  const [choice] = objectsIn(objectOr(model_response).choices);
  const written = objectsIn(objectOr(choice?.message).tool_calls).find(
    (call) => call.id === tool_call_id,
  );
  const own = Object.entries(objectOr(args)).filter(
    ([key]) => action === 'think' || !BOOKKEEPING.test(key),
  );
  return withoutAbsent({
    id: readText(id),
    name: readText(function_name ?? action),
    input: (written && readCall(written).input) ?? Object.fromEntries(own),
  });
}

/** The actions and observations that OpenHands wrote before version 1. */
export class EventReader {
  private readonly run: AgentRun;
  private readonly counted = new Set<unknown>();
  private readonly open = new Set<string | undefined>();

  constructor(run: AgentRun) {
    this.run = run;
  }

  add(event: JsonObject, origin: Origin): void {
    if (typeof event.action !== 'string') return this.addObservation(event, origin);
    this.addAction(event, origin);
    // Each action of a response repeats its usage.
    const response = objectOr(objectOr(event.tool_call_metadata).model_response);
    const tokens = this.counted.has(response.id) ? undefined : tokensUsed(response.usage);
    if (response.id) this.counted.add(response.id);
    this.run.endTurn(readText(response.model), tokens);
  }

  private addAction(event: JsonObject, origin: Origin): void {
    const { run } = this;
    const { action, source } = event;
    const args = objectOr(event.args);
    const text = readText(args.content ?? event.message);
    if (action === 'system') run.addMessage('system', withoutAbsent({ text }), origin);
    else if (action === 'condensation') addSummary(run, args.summary, origin);
    else if (action === 'message' && source === 'user') {
      const attachments = Array.isArray(args.image_urls) ? args.image_urls.map(() => 'image') : [];
      addUserTurn(run, withoutAbsent({ ...emptyMessage('user'), text, attachments }), origin);
    } else if (action === 'message' && source !== 'agent') run.addContext(text, origin);
    else if (action === 'message' || action === 'finish' || action === 'reject') {
      const said = [args.thought, args.final_thought, objectOr(args.outputs).content];
      const answer = [...new Set(said.flatMap((part) => readText(part) ?? []))].join('\n\n');
      run.addMessage('assistant', withoutAbsent({ text: answer || text }), origin);
    } else {
      const call = callOf(event);
      const note = action === 'think' ? undefined : readText(args.thought);
      this.open.add(call.id);
      const role = source === 'user' ? 'user' : 'assistant';
      run.addMessage(role, withoutAbsent({ text: note, toolCalls: [call] }), origin);
    }
  }

  private addObservation(event: JsonObject, origin: Origin): void {
    const { observation, content } = event;
    const extras = objectOr(event.extras);
    const callId = readText(event.cause);
    const answersCall = this.open.delete(callId);
    if (observation === 'agent_state_changed' || (observation === 'error' && !answersCall))
      this.run.addFailure(readText(extras.reason) ?? readText(content), origin);
    else if (observation === 'recall') this.run.addContext(extras, origin);
    else if (observation === 'condense') addSummary(this.run, content, origin);
    else {
      const output = decoded(content);
      const signs = commandSigns(extras);
      const isCommand = 'exit_code' in extras || 'exit_code' in objectOr(extras.metadata);
      const failed =
        observation === 'error' ||
        observation === 'user_rejected' ||
        extras.error === true ||
        (event.success === false && !isCommand);
      const status = resultStatus({ ...signs, failed: failed || undefined, output });
      const name = answersCall ? undefined : readText(observation);
      this.run.addResult(withoutAbsent({ callId, name: callId && name, output, status }), origin);
    }
  }
}
