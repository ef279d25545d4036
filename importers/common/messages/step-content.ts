import { SCRATCHPAD } from '../../../shared/analysis/steps/speakers.ts';
import { STEP_NAMES } from '../../../shared/base/step-names.ts';
import { effectOfName, isFinalAnswerName } from '../../../shared/model/events/effect.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import { withoutAbsent } from '../../../shared/model/events/values.ts';
import { type Approval, type ChatMessage, objectOr, type ToolCall } from '../chat-message.ts';

export type Content = Omit<LogEvent, 'id' | 'status'>;

/** Two sorts of tool look nothing up: what the model passes to them is their result. */
export function callContent(call: ToolCall): Content {
  const { name = STEP_NAMES.tool, input } = call;
  if (call.asksApproval) return { kind: 'escalation', name, input };
  if (isFinalAnswerName(name)) return { kind: 'output', name, output: input };
  if (!SCRATCHPAD.test(name)) return { kind: 'tool', name, input, effect: effectOfName(name) };
  return { kind: 'check', name, input, output: objectOr(input).thought ?? undefined };
}

/** A message that is not the model's, nor a result. */
export function promptContent(message: ChatMessage): Content {
  const { role, text, attachments, citations, injected } = message;
  const output = attachments.length > 0 ? withoutAbsent({ text, attachments }) : text;
  const evidence = citations.length > 0 ? citations : undefined;
  if (role === 'user' && !injected)
    return { kind: 'input', name: STEP_NAMES.user, output, evidence };
  const name = injected ? STEP_NAMES.context : STEP_NAMES.system;
  return { kind: 'reasoning', name, output, plumbing: true };
}

export function approvalContent({ approved, reason }: Approval): Content {
  const name = approved ? STEP_NAMES.approved : STEP_NAMES.refused;
  const review = { action: approved ? 'approve' : 'reject' };
  return { kind: 'review', name, output: reason, review, agent: undefined };
}

/** What is known of a model call goes on one of the steps that it gave, so that it counts once. */
export function describeCall(
  step: LogEvent,
  model: string | undefined,
  tokens: number | undefined,
): void {
  if (tokens !== undefined) step.tokens = tokens;
  if (model !== undefined) step.extra = { ...step.extra, model };
}
