import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import type { LogEvent } from '../../../../shared/model/events/event.ts';
import { readInstant } from '../../../../shared/model/events/time.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { emptyMessage, objectOr } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import {
  Conversation,
  type MessagePart,
  type PreviousSteps,
} from '../../../common/messages/conversation.ts';
import { describeCall } from '../../../common/messages/step-content.ts';
import { tokensUsed } from '../../../common/messages/usage.ts';
import type { AssembledTask } from '../../../read/source.ts';
import { markEffects } from '../../../common/coding-runs/finish-run.ts';
import { apartFromTemplate, ISSUE_TEMPLATES } from '../../../common/coding-runs/user-text.ts';
import { messageOf, toolResultsOf } from './step-messages.ts';
import { isComplaint, isTerminus, TERMINUS_TEMPLATE, withRawCalls } from './terminus.ts';
import { refsOf, resultsOf, Trajectories, type Trajectory } from './trajectories.ts';

/** A sub-agent further down is read after the rest. */
const DEEPEST = 20;
const TEMPLATES = [TERMINUS_TEMPLATE, ...ISSUE_TEMPLATES];

interface Thread {
  trajectory: Trajectory;
  prefix: string;
  /** 0 for the agent that answers for the task. */
  depth: number;
  agent: string | undefined;
}

function addUsage(step: LogEvent, metrics: JsonObject, model?: string): void {
  describeCall(step, model, tokensUsed(metrics));
  const cost = readAmount(metrics.cost_usd ?? null);
  if (cost) step.cost = cost;
}

class Session {
  readonly conversation = new Conversation();
  readonly own: LogEvent[] = [];
  private readonly trajectories: Trajectories;
  private readonly added = new Set<Trajectory>();

  constructor(trajectories: Trajectories) {
    this.trajectories = trajectories;
  }

  add(trajectory: Trajectory, after: PreviousSteps, depth: number): PreviousSteps {
    if (this.added.has(trajectory) || depth > DEEPEST) return after;
    const number = this.added.add(trajectory).size;
    const name = readText(objectOr(trajectory.fields.agent).name);
    const agent = depth > 0 ? (name ?? STEP_NAMES.subAgent) : name;
    const thread = { trajectory, prefix: number > 1 ? `${number}/` : '', depth, agent };
    const { events } = this.conversation;
    const before = events.length;
    let tips = after;
    trajectory.steps.forEach((step, index) => {
      // What was copied from an earlier trajectory has been read there.
      if (step.is_copied_context !== true || number === 1) tips = this.addStep(thread, index, tips);
    });

    const last = events.length > before ? events.at(-1) : undefined;
    if (last && depth > 0 && last.name === STEP_NAMES.reply) last.name = STEP_NAMES.report;
    if (last && number === 1 && !trajectory.steps.some(({ metrics }) => metrics)) {
      const totals = objectOr(trajectory.fields.final_metrics);
      addUsage(last, {
        prompt_tokens: totals.total_prompt_tokens,
        completion_tokens: totals.total_completion_tokens,
        cost_usd: totals.total_cost_usd,
      });
    }
    return tips;
  }

  private addStep(thread: Thread, index: number, after: PreviousSteps): PreviousSteps {
    const { trajectory, prefix, depth, agent } = thread;
    const { steps, record, fields } = trajectory;
    const written = steps[index]!;
    const wasRun = isTerminus(agent) && resultsOf(written).some((result) => !isComplaint(result));
    const step = wasRun && written.source === 'agent' ? withRawCalls(written) : written;
    const id = `${prefix}step-${index + 1}`;
    const role = step.source === 'user' || step.source === 'system' ? step.source : 'assistant';
    const message = messageOf(step, role, role === 'assistant' || depth > 0 ? agent : undefined);
    const time = readInstant(step.timestamp ?? null);
    const piece = { message, record, time, attributes: objectOr(step.extra) };

    const previous = steps[index - 1] ?? {};
    const isSummary =
      previous.source === 'system' && resultsOf(previous).flatMap(refsOf).length > 0;
    const parts = role === 'user' ? apartFromTemplate(message, TEMPLATES) : undefined;
    if (parts) message.text = parts.typed;
    else if (role === 'user' && index > 0 && depth === 0 && isTerminus(agent))
      message.injected = !isSummary;
    const start = parts ? this.addContext(`${id}:context`, parts.around, piece, after) : after;

    const { events } = this.conversation;
    const before = events.length;
    const tips = this.conversation.add(id, [piece], start);
    const made = events.slice(before);
    if (depth === 0) for (const event of made) this.own.push(event);
    const [first] = made;
    const model = readText(step.model_name ?? objectOr(fields.agent).model_name);
    if (first && role === 'assistant') addUsage(first, objectOr(step.metrics), model);
    // A model wrote a sub-agent's brief, and the summary that restarts a conversation.
    if (first && role === 'user' && (depth > 0 || isSummary)) {
      first.kind = 'reasoning';
      first.name = isSummary ? STEP_NAMES.summary : STEP_NAMES.brief;
    }
    const ends = this.addResults(thread, step, { id, piece, made }, tips);
    return depth === 0 ? this.addAnswer(`${id}:answer`, piece, made.at(-1), ends) : ends;
  }

  private addContext(
    id: string,
    output: Json | undefined,
    part: MessagePart,
    after: PreviousSteps,
  ): PreviousSteps {
    const name = STEP_NAMES.context;
    const content = { kind: 'reasoning' as const, name, output, plumbing: true };
    return { ids: [this.conversation.addStep(id, content, [part], after).id] };
  }

  /** OpenHands says its last words by calling `finish`. */
  private addAnswer(
    id: string,
    part: MessagePart,
    call: LogEvent | undefined,
    after: PreviousSteps,
  ): PreviousSteps {
    const text = readText(objectOr(call?.input).message);
    if (call?.name !== 'finish' || call.status !== 'ok' || !text) return after;
    const message = { ...emptyMessage('assistant'), name: call.agent, text };
    const tips = this.conversation.add(id, [{ ...part, message }], after);
    this.own.push(this.conversation.events.at(-1)!);
    return tips;
  }

  private addResults(
    { depth, agent }: Thread,
    step: JsonObject,
    { id, piece: part, made }: { id: string; piece: MessagePart; made: LogEvent[] },
    after: PreviousSteps,
  ): PreviousSteps {
    const { toolCalls, role } = part.message;
    const callSteps = made.slice(made.length - toolCalls.length);
    const calls = new Map(toolCalls.map((call, index) => [call.id, callSteps[index]]));
    const results = toolResultsOf(step);
    const reports: string[] = [];
    resultsOf(step).forEach((written, index) => {
      const call = calls.get(results[index]?.callId);
      const start = call ? { ids: call.parentIds ?? [] } : after;
      const ends = refsOf(written).flatMap((ref) => {
        const subAgent = this.trajectories.named(ref);
        const tips = subAgent ? this.add(subAgent, start, depth + 1) : start;
        return tips === start ? [] : tips.ids;
      });
      if (!call || ends.length === 0) for (const end of ends) reports.push(end);
      else {
        // The sub-agent's own look-ups are the evidence, and its report is none.
        Object.assign(call, { kind: 'reasoning', parentIds: ends });
        delete call.effect;
      }
    });

    const toolResults = results.filter(({ callId, output }) => callId ?? output !== undefined);
    const tips = reports.length > 0 && calls.size === 0 ? { ids: reports } : after;
    const origin = { record: part.record };
    if (toolResults.length === 0) return tips;
    if (role === 'system' || (calls.size === 0 && resultsOf(step).every(isComplaint))) {
      const outputs = toolResults.map(({ output }) => output ?? null);
      const output = outputs.length > 1 ? outputs : outputs[0];
      return this.addContext(`${id}:results`, output, part, tips);
    }
    const message = { ...emptyMessage('tool'), name: agent, toolResults };
    const { ids } = this.conversation.add(`${id}:results`, [{ ...origin, message }], tips);
    return { ids: tips === after ? ids.concat(reports) : ids };
  }
}

export function assembleTrajectories(records: ParsedRecord[]): AssembledTask {
  const trajectories = new Trajectories(records);
  const session = new Session(trajectories);
  let tips: PreviousSteps = { ids: [] };
  for (const trajectory of trajectories.main()) tips = session.add(trajectory, tips, 0);
  for (const trajectory of trajectories.all) session.add(trajectory, { ids: [] }, 1);
  const events = session.conversation.finish(session.own);
  markEffects(events);
  return { events, warnings: [] };
}
