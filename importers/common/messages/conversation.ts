import type { JsonObject } from '../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../shared/base/step-names.ts';
import { effectOfName } from '../../../shared/model/events/effect.ts';
import type { Citation, Instant, LogEvent } from '../../../shared/model/events/event.ts';
import { withoutAbsent } from '../../../shared/model/events/values.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import {
  type Approval,
  type ChatMessage,
  decoded,
  emptyMessage,
  extendMessage,
  type ToolResult,
} from '../chat-message.ts';
import { applyFoundKeys } from '../confidence/apply-found-keys.ts';
import { OpenCalls } from './open-calls.ts';
import { approvalContent, callContent, type Content, promptContent } from './step-content.ts';

/** A message, or part of one, and where it was read. */
export interface MessagePart {
  message: ChatMessage;
  record: { key: number; options: ReadOptions };
  time?: Instant;
  /** Keys written beside the content, which may state a confidence. */
  attributes?: JsonObject;
}

/** The steps that the next one follows. */
export interface PreviousSteps {
  ids: string[];
  /** The log does not name this link. */
  inferred?: boolean;
}

const REDACTED = /^(?:__REDACTED__|\[REDACTED\]|<redacted>)$/i;

/** Turns messages into steps. An id depends only on what came before, so it holds as a log grows. */
export class Conversation {
  readonly events: LogEvent[] = [];
  private readonly calls = new OpenCalls();
  private readonly finders = new Map<string, LogEvent>();
  private readonly stated = new Map<LogEvent, MessagePart>();
  private readonly replies = new Set<LogEvent>();
  private lastTool: LogEvent | undefined;

  /** Adds one turn. Neighbouring pieces from the assistant are one response. */
  add(id: string, parts: MessagePart[], after: PreviousSteps): PreviousSteps {
    const runs: [MessagePart, ...MessagePart[]][] = [];
    for (const part of parts) {
      const run = runs.at(-1);
      if (run?.[0].message.role === 'assistant' && part.message.role === 'assistant')
        run.push(part);
      else runs.push([part]);
    }
    return runs.reduce((tips, run, index) => {
      const runId = index === 0 ? id : `${id}.${index + 1}`;
      const { role, approval } = run[0].message;
      if (approval) return this.addApproval(runId, approval, run[0], tips);
      if (role === 'assistant') return this.addResponse(runId, run, tips);
      if (role === 'tool') return this.addResults(runId, run[0], tips);
      if (role === 'user' && run[0].message.toolCalls.length > 0)
        return this.addUserCalls(runId, run[0], tips);
      return this.addPrompt(runId, run[0], tips);
    }, after);
  }

  addStep(id: string, content: Content, parts: MessagePart[], after: PreviousSteps): LogEvent {
    const step = withoutAbsent<LogEvent>({
      id,
      status: 'ok',
      start: parts[0]?.time,
      agent: parts[0]?.message.name,
      toAgent: parts[0]?.message.toAgent,
      records: [...new Set(parts.map(({ record }) => record.key))],
      ...content,
    });
    if (after.ids.length > 0) step[after.inferred ? 'inferredParentIds' : 'parentIds'] = after.ids;
    this.events.push(step);
    return step;
  }

  /** `own` are the steps of the agent that answers for the task. */
  finish(own: LogEvent[] = this.events): LogEvent[] {
    const last = own.findLast(
      ({ kind, plumbing: isInternal }) =>
        kind !== 'input' && kind !== 'review' && kind !== 'outcome' && !isInternal,
    );
    if (last?.status === 'ok' && this.replies.has(last)) last.kind = 'output';
    return this.events.map((event) => {
      // Prompts are left alone: a confidence in one is an instruction or an example.
      const part = this.stated.get(event);
      if (!part) return event;
      const { attributes, message, record } = part;
      return applyFoundKeys(event, { attributes, logprobs: message.logprobs }, record.options);
    });
  }

  private addPrompt(id: string, part: MessagePart, after: PreviousSteps): PreviousSteps {
    return { ids: [this.addStep(id, promptContent(part.message), [part], after).id] };
  }

  /** A call that was refused is never written again, so its request stands for it. */
  private addApproval(
    id: string,
    approval: Approval,
    part: MessagePart,
    after: PreviousSteps,
  ): PreviousSteps {
    const { approved, requestId: callId, reason } = approval;
    const result = { callId, output: reason, status: 'error' as const };
    const asked = callId ? this.calls.take(result)?.step : undefined;
    if (asked && !approved) {
      Object.assign(asked, withoutAbsent(callContent({ name: asked.name })));
      this.settle(asked, result, part);
    }
    return { ids: [this.addStep(id, approvalContent(approval), [part], after).id] };
  }

  /** A user may have tools too, as on their own phone. The agent sees neither call nor result. */
  private addUserCalls(id: string, part: MessagePart, after: PreviousSteps): PreviousSteps {
    const tips = part.message.text?.trim() ? this.addPrompt(id, part, after) : after;
    const turn: string[] = [];
    const open = part.message.toolCalls.map(({ id: callId, name: tool, input }, index) => {
      const name = STEP_NAMES.userCall;
      const content: Content = { kind: 'input', name, output: withoutAbsent({ tool, input }) };
      const step = this.addStep(`${id}:call-${index + 1}`, content, [part], tips);
      turn.push(step.id);
      return { step, callId, turn };
    });
    this.calls.openTurn(open);
    return { ids: turn };
  }

  private addResponse(
    id: string,
    parts: [MessagePart, ...MessagePart[]],
    after: PreviousSteps,
  ): PreviousSteps {
    const whole = emptyMessage('assistant');
    for (const { message } of parts) extendMessage(whole, message);
    const { reasoning, opaque, text, toolCalls } = whole;
    let tips = after;

    if (reasoning ?? opaque) {
      const name = STEP_NAMES.thinking;
      const shown = reasoning ? { output: reasoning } : { withheld: 'opaque' as const };
      const from = parts.filter(({ message }) => message.reasoning ?? message.opaque);
      const step = this.addStep(
        `${id}:thinking`,
        { kind: 'reasoning', name, ...shown },
        from,
        tips,
      );
      this.stated.set(step, { record: parts[0].record, message: emptyMessage('assistant') });
      tips = { ids: [step.id] };
    }
    const isSilent = toolCalls.length === 0 && tips === after;
    if (text?.trim() || isSilent) {
      const from = isSilent ? parts : parts.filter(({ message }) => message.text);
      const name = toolCalls.length > 0 ? STEP_NAMES.note : STEP_NAMES.reply;
      const step = this.addStep(id, { kind: 'reasoning', name, output: decoded(text) }, from, tips);
      if (whole.attachments.length > 0) step.extra = { attachments: whole.attachments };
      this.cite(step, whole.citations);
      this.stated.set(step, { ...(from[0] ?? parts[0]), message: whole });
      if (toolCalls.length === 0) this.replies.add(step);
      tips = { ids: [step.id] };
    }
    return toolCalls.length > 0 ? this.addCalls(id, parts, tips) : tips;
  }

  private addCalls(id: string, parts: MessagePart[], after: PreviousSteps): PreviousSteps {
    const written = parts.flatMap((part) =>
      part.message.toolCalls.map((call) => ({ piece: part, call })),
    );
    let tips = after;
    if (written.length > 1 && after.ids.length > 1) {
      // Many calls after many results meet in one step, not in an edge for each pair.
      const output = written.map(({ call }) => call.name ?? null);
      const name = STEP_NAMES.calls;
      tips = {
        ids: [this.addStep(`${id}:calls`, { kind: 'reasoning', name, output }, parts, after).id],
      };
    }
    const turn: string[] = [];
    const open = written.map(({ piece: part, call }, index) => {
      const step = this.addStep(`${id}:call-${index + 1}`, callContent(call), [part], tips);
      if (step.output !== undefined) this.stated.set(step, part);
      turn.push(step.id);
      return { step, callId: call.id, turn };
    });
    this.calls.openTurn(open);
    return { ids: turn };
  }

  private addResults(id: string, part: MessagePart, after: PreviousSteps): PreviousSteps {
    const turns = new Set<string[]>([after.ids]);
    const strays: string[] = [];
    part.message.toolResults.forEach((result, index) => {
      const call = this.calls.take(result);
      const name = result.name ?? STEP_NAMES.tool;
      const step =
        call?.step ??
        this.addStep(
          `${id}:result-${index + 1}`,
          { kind: 'tool', name, effect: effectOfName(name) },
          [part],
          after,
        );
      if (call) turns.add(call.turn);
      else strays.push(step.id);
      if (step.kind === 'input') step.extra = withoutAbsent({ result: result.output });
      else this.settle(step, result, part);
    });
    if (strays.length > 0) turns.delete(after.ids);
    else if (turns.size === 1) return { ids: after.ids };
    return { ids: [...new Set([...turns, strays].flat())] };
  }

  private settle(step: LogEvent, { output, status, sources }: ToolResult, part: MessagePart): void {
    const failed = status !== 'ok';
    if (typeof output === 'string' && REDACTED.test(output)) step.withheld = 'redacted';
    else if (output !== undefined && (step.output === undefined || failed)) step.output = output;
    if (failed) step.status = status;
    if (part.time) step.end = part.time;
    if (!step.records?.includes(part.record.key)) step.records?.push(part.record.key);
    if (sources?.length) step.evidence = sources;
    for (const { id } of sources ?? []) if (id) this.finders.set(id, step);
    this.stated.set(step, part);
    this.lastTool = step;
  }

  private cite(step: LogEvent, citations: Citation[]): void {
    if (citations.length === 0) return;
    step.evidence = [...new Map(citations.map((item) => [JSON.stringify(item), item])).values()];
    const parents = new Set(step.parentIds);
    for (const citation of step.evidence) {
      const finder = citation.id ? this.finders.get(citation.id) : undefined;
      const search = this.lastTool;
      if (finder) parents.add(finder.id);
      // OpenAI leaves out what its own search found; the citations are the only record of it.
      else if (search?.name?.endsWith('_search') && search.output === undefined)
        (search.evidence ??= []).push(citation);
    }
    if (parents.size > 0) step.parentIds = [...parents];
  }
}
