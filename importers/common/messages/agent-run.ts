import type { Json } from '../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../shared/base/step-names.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import type { AssembledTask } from '../../read/source.ts';
import { type ChatMessage, emptyMessage, type Role, type ToolResult } from '../chat-message.ts';
import { Conversation, type MessagePart, type PreviousSteps } from './conversation.ts';
import { type Content, describeCall } from './step-content.ts';

/** Where and when a message was written. */
export type Origin = Omit<MessagePart, 'message'>;

/** A conversation that a log writes once and in order, as most agents' own logs do. */
export class AgentRun {
  private readonly conversation = new Conversation();
  private tips: PreviousSteps = { ids: [] };
  private turns = 0;
  /** A response may be written in several parts: its reasoning, its text and each call. */
  private response: MessagePart[] = [];

  /** Messages from one assistant in a row are one response, until `endTurn`. */
  add(messages: ChatMessage[], origin: Origin): void {
    for (const message of messages) {
      const piece = { ...origin, message };
      if (message.role !== 'assistant' || message.name !== this.response[0]?.message.name)
        this.endTurn();
      if (message.role === 'assistant') this.response.push(piece);
      else this.addTurn([piece]);
    }
  }

  addMessage(role: Role, fields: Partial<ChatMessage>, origin: Origin): void {
    this.add([{ ...emptyMessage(role), ...fields }], origin);
  }

  addResult(result: ToolResult, origin: Origin): void {
    this.addMessage('tool', { toolResults: [result] }, origin);
  }

  /** Ends the response, if one is open, and puts on it what is known of its model call. */
  endTurn(model?: string, tokens?: number): void {
    const pieces = this.response;
    this.response = [];
    const step = pieces.length > 0 ? this.addTurn(pieces) : undefined;
    if (step) describeCall(step, model, tokens);
  }

  /** Text that the agent's program put in, often in the user's name. It is no evidence from a person. */
  addContext(output: Json | undefined, origin: Origin): LogEvent {
    const name = STEP_NAMES.context;
    return this.addStep({ kind: 'reasoning', name, output, plumbing: true }, origin);
  }

  /** The model call or the run itself failed, which leaves the run without an answer if it is last. */
  addFailure(output: Json | undefined, origin: Origin): LogEvent {
    const name = STEP_NAMES.failure;
    const step = this.addStep({ kind: 'reasoning', name, output }, origin);
    step.status = 'error';
    return step;
  }

  /** A step that is no message, such as a summary or an outcome. */
  addStep(content: Content, origin: Origin): LogEvent {
    this.endTurn();
    const pieces = [{ ...origin, message: emptyMessage('system') }];
    const step = this.conversation.addStep(`m${++this.turns}`, content, pieces, this.tips);
    this.tips = { ids: [step.id] };
    return step;
  }

  finish(): AssembledTask {
    this.endTurn();
    return { events: this.conversation.finish(), warnings: [] };
  }

  private addTurn(pieces: MessagePart[]): LogEvent | undefined {
    const { events } = this.conversation;
    const before = events.length;
    this.tips = this.conversation.add(`m${++this.turns}`, pieces, this.tips);
    return events[before];
  }
}
