import type { LogEvent } from '../../../shared/events/event.ts';
import { readText } from '../../../shared/events/values.ts';
import { listAt } from '../../../shared/sets/maps.ts';
import { objectOr } from '../../messages/chat-message.ts';
import type { Tips } from '../../messages/conversation.ts';
import { stepName } from '../../messages/step-content.ts';

/** The steps of one agent, and those that it ended on. */
export interface Thread {
  steps: LogEvent[];
  tips: Tips;
}

/**
 * Puts each sub-agent's steps between the turn that briefed it and the call that got its report.
 * The brief is the call's `prompt`, word for word, and that is the only link that every version writes.
 */
export function joinSubAgents(events: LogEvent[], subAgents: Thread[]): void {
  const calls = new Map<string, LogEvent[]>();
  for (const event of events) {
    const prompt = event.kind === 'tool' ? readText(objectOr(event.input).prompt) : undefined;
    if (prompt) listAt(calls, prompt).push(event);
  }

  for (const { steps, tips } of subAgents) {
    const [brief] = steps;
    const call = calls.get(readText(brief?.output) ?? '')?.shift();
    const agent = readText(objectOr(call?.input).subagent_type) ?? stepName('chats.sub-agent');
    for (const step of steps) if (step.kind !== 'input' || call) step.agent = agent;
    if (!brief || !call) continue;

    // One model wrote the brief and another the report, so neither is evidence.
    brief.kind = 'reasoning';
    brief.name = stepName('chats.step.brief');
    // A call that returned while its sub-agent worked on in the background got no report.
    if (call.end && call.end.ms < (steps.at(-1)?.start?.ms ?? 0)) {
      brief.inferredParentIds = [call.id];
      continue;
    }
    const report = steps.at(-1);
    if (report?.name === stepName('chats.step.reply')) report.name = stepName('chats.step.report');
    call.kind = 'reasoning';
    delete call.effect;
    const before = call.parentIds ?? call.inferredParentIds;
    if (before) brief.inferredParentIds = before;
    delete call.parentIds;
    call.inferredParentIds = tips.ids;
  }
}
