import type { JsonObject } from '../../../../shared/base/json.ts';
import { listAt } from '../../../../shared/base/maps.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import type { LogEvent } from '../../../../shared/model/events/event.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { PreviousSteps } from '../../../common/messages/conversation.ts';
import type { Turn } from './turns.ts';

/** The steps of one agent, and those that it ended on. */
export interface Thread {
  steps: LogEvent[];
  tips: PreviousSteps;
  /** Of a sub-agent. */
  first?: Turn;
}

/** The calls that sub-agents name: a stream by the call's id, and a session in its metadata or by an id in its result. */
export class Callers {
  private readonly byCallId = new Map<string | undefined, LogEvent | undefined>();
  private readonly callIds = new Map<string | undefined, string | undefined>();

  constructor(metadata: JsonObject[]) {
    for (const { agentId, toolUseId } of metadata)
      this.callIds.set(readText(agentId), readText(toolUseId));
  }

  note({ entry, pieces: parts }: Turn, steps: LogEvent[]): void {
    const calls = steps.filter(({ id }) => /:call-\d+$/.test(id));
    parts
      .flatMap(({ message }) => message.toolCalls)
      .forEach(({ id }, index) => id && this.byCallId.set(id, calls[index]));
    const agentId = readText(objectOr(entry.toolUseResult).agentId);
    // A sub-agent that is resumed is named again, by a later call.
    if (agentId && !this.callIds.has(agentId))
      this.callIds.set(agentId, parts[0]?.message.toolResults[0]?.callId);
  }

  of({ first }: Thread): LogEvent | undefined {
    const { parent_tool_use_id, agentId } = first?.entry ?? {};
    return this.byCallId.get(readText(parent_tool_use_id) ?? this.callIds.get(readText(agentId)));
  }
}

/**
 * Puts each sub-agent's steps between the turn that briefed it and the call that got its report.
 * Where no id links the two, the brief does: it is the call's `prompt`, word for word.
 */
export function joinSubAgents(events: LogEvent[], subAgents: Thread[], callers: Callers): void {
  const named = new Set(subAgents.map((thread) => callers.of(thread)));
  const calls = new Map<string, LogEvent[]>();
  for (const event of events) {
    const prompt = event.kind === 'tool' ? readText(objectOr(event.input).prompt) : undefined;
    if (prompt && !named.has(event)) listAt(calls, prompt).push(event);
  }

  for (const thread of subAgents) {
    const { steps, tips } = thread;
    const [brief] = steps;
    const own = callers.of(thread);
    const call = named.delete(own) && own ? own : calls.get(readText(brief?.output) ?? '')?.shift();
    const agent = readText(objectOr(call?.input).subagent_type) ?? STEP_NAMES.subAgent;
    for (const step of steps) if (step.kind !== 'input' || call) step.agent = agent;
    if (!brief || !call) continue;

    // One model wrote the brief and another the report, so neither is evidence.
    if (brief.kind === 'input') {
      brief.kind = 'reasoning';
      brief.name = STEP_NAMES.brief;
    }
    // A call that returned while its sub-agent worked on in the background got no report.
    if (call.end && call.end.ms < (steps.at(-1)?.start?.ms ?? 0)) {
      brief.inferredParentIds = [call.id];
      continue;
    }
    const report = steps.at(-1);
    if (report?.name === STEP_NAMES.reply) report.name = STEP_NAMES.report;
    call.kind = 'reasoning';
    delete call.effect;
    const before = call.parentIds ?? call.inferredParentIds;
    if (before) brief.inferredParentIds = before;
    delete call.parentIds;
    call.inferredParentIds = tips.ids;
  }
}
