import { SCRATCHPAD } from '../../../shared/analysis/steps/speakers.ts';
import { effectOfName, isFinalAnswerName } from '../../../shared/model/events/effect.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import { withoutAbsent } from '../../../shared/model/events/values.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import { type Approval, type ChatMessage, objectOr, type ToolCall } from '../chat-message.ts';

export type Content = Omit<LogEvent, 'id' | 'status'>;
type StepName = Extract<MessageKey, `chats.step.${string}` | 'chats.sub-agent'>;

/** Always in one language: settings and comparisons know a step by its name. */
export function stepName(key: StepName): string {
  return wordsFor('en').text(key);
}

/** Two sorts of tool look nothing up: what the model passes to them is their result. */
export function callContent(call: ToolCall): Content {
  const { name = stepName('chats.step.tool'), input } = call;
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
    return { kind: 'input', name: stepName('chats.step.user'), output, evidence };
  const name = stepName(injected ? 'chats.step.context' : 'chats.step.system');
  return { kind: 'reasoning', name, output, plumbing: true };
}

export function approvalContent({ approved, reason }: Approval): Content {
  const name = stepName(approved ? 'chats.step.approved' : 'chats.step.refused');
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
