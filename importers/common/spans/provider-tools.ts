import { effectOfName } from '../../../shared/model/events/effect.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import { withoutAbsent } from '../../../shared/model/events/values.ts';
import type { ToolCall } from '../chat-message.ts';
import { readMessages } from '../messages/read-messages.ts';
import { resultsIn } from './content.ts';
import type { SpanNode, SpanTree } from './span-tree.ts';

function ranInside({ hints, event: model }: SpanNode, known: Set<unknown>): LogEvent[] {
  const messages = (!hints.withheld && readMessages(hints.output)) || [];
  // With a prompt in it, the output is the whole history.
  if (messages.some(({ role }) => role === 'user')) return [];
  const calls = new Map<unknown, ToolCall>(
    messages.flatMap(({ toolCalls }) => toolCalls).map((call) => [call.id, call]),
  );
  return resultsIn(messages).flatMap(({ callId, output, status, sources }, index) => {
    const call = callId === undefined || known.has(callId) ? undefined : calls.get(callId);
    if (!call) return [];
    known.add(callId);
    const { name, input } = call;
    const { agent, containerId, start, records } = model;
    const id = `${model.id}:call-${index + 1}`;
    const effect = effectOfName(name ?? '');
    const origin = { id, agent, containerId, start, records, parentIds: model.parentIds?.slice() };
    const content = { name, input, output, status, effect, evidence: sources };
    return withoutAbsent<LogEvent>({ ...origin, kind: 'tool', ...content });
  });
}

/** A tool that the provider ran has no span: its call and result are in the model's output. */
export function providerTools({ nodes }: SpanTree): LogEvent[] {
  const known = new Set<unknown>(nodes.map(({ hints }) => hints.toolCallId));
  return nodes.flatMap((node) => {
    const tools = node.role === 'model' ? ranInside(node, known) : [];
    for (const { id } of tools) (node.event.parentIds ??= []).push(id);
    return tools;
  });
}
